import {
  appendFileSync,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { zipSync } from "fflate";
import { DEFAULT_LIMITS } from "../assignment/limits";
import { bundlePath, packageRoot } from "../common/installation";
import { findJava } from "../languages/java/jdk";
import { NODE_PROBE } from "../languages/typescript/launch";
import type { Results } from "../results/results";
import { confine, type Confinement } from "../sandbox/confine";
import { JAVASCRIPT } from "../suites/jest/config";
import type { BenchSubmission } from "./data/class";
import { type Command, time, type Timed } from "./measure";
import { findPython } from "../languages/python/compiler";

const DATA = path.join(packageRoot, "grader/bench/data");
const JEST = [require.resolve("jest/bin/jest"), "--runInBand"];
const JUNIT_FOLDER = "/usr/share/java";
export const JUNIT_CONSOLE = path.join(JUNIT_FOLDER, "junit-platform-console-standalone.jar");
const JUNIT_JARS = [
  ...["console", "launcher", "engine", "commons", "reporting"].map((part) => `junit-platform-${part}`),
  ...["junit-jupiter-api", "junit-jupiter-engine", "opentest4j", "apiguardian-api", "picocli"],
];

/** Names of classes in data/junit. */
export interface JUnitSuite {
  tests: string;
  helpers?: string[];
  /** Whether javac compiles the tests with each submission, as `grade` must when they are the checks. */
  isCompiledEachTime?: boolean;
}

/** The ways of grading that the benchmark compares. Each starts from a cold cache, and must get its verdicts right. */
export class Contenders {
  private kit?: Promise<string>;

  constructor(
    private readonly scratch: string,
    private readonly cores: number,
  ) {}

  async plumbline(
    submissions: readonly BenchSubmission[],
    { assignment, onStart }: { assignment?: string; onStart?: (pid: number) => void } = {},
  ): Promise<number> {
    const { folder, options } = this.layOut(submissions);
    const args = ["class/*", "--jobs", String(this.cores)];
    if (assignment) args.push("--assignment", assignment);
    const { seconds } = await timeGrade(args, options, onStart);
    expectReport(folder, submissions);
    return seconds;
  }

  /** The seconds of a first run, and of a second after one submission has changed. */
  async rerun(submissions: readonly BenchSubmission[]): Promise<[first: number, second: number]> {
    const { folder, options } = this.layOut(submissions);
    const first = await timeGrade(["class/*"], options);
    const [[name]] = filesOf(submissions[0]);
    appendFileSync(path.join(folder, "class", submissions[0].id, name), "\n// Changed.\n");
    const second = await timeGrade(["class/*"], options);
    expectReport(folder, submissions);
    return [first.seconds, second.seconds];
  }

  /** The class is made of common parts, so two submissions are given one with code of its own. They must be found. */
  async similar(submissions: readonly BenchSubmission[]): Promise<number> {
    const own = readFileSync(path.join(packageRoot, "reference/life/Life.ts"), "utf8");
    const copies = ["copy", "original"].map((id) => ({
      ...submissions[0],
      id,
      source: submissions[0].source + own,
    }));
    const { folder, options } = this.layOut([...submissions.slice(2), ...copies]);
    const { seconds } = await timeGrade(["similar", "class/*"], options);
    const { pairs } = JSON.parse(readFileSync(path.join(folder, "grade-report/similarity.json"), "utf8")) as {
      pairs: { ids: string[]; similarity: number }[];
    };
    if (String(pairs[0].ids) !== "copy,original") throw new Error("`grade similar` missed the copy.");
    return seconds;
  }

  /** The same files as one Canvas zip. Every third student has submitted twice, so their files are renamed. */
  async plumblineOnCanvas(submissions: readonly BenchSubmission[]): Promise<number> {
    const { folder, options } = this.layOut([]);
    const numbered = submissions.map((each, index) => ({ ...each, id: String(100_000 + index) }));
    const entries = numbered.flatMap((submission, index) =>
      filesOf(submission).map(([name, bytes], at) => {
        const uploaded = index % 3 === 2 ? name.replace(".", "-1.") : name;
        return [`student${index}_${submission.id}_${5_000_000 + 2 * index + at}_${uploaded}`, bytes] as const;
      }),
    );
    writeFileSync(path.join(folder, "submissions.zip"), zipSync(Object.fromEntries(entries)));
    const { seconds } = await timeGrade(["submissions.zip", "--jobs", String(this.cores)], options);
    expectReport(folder, numbered);
    return seconds;
  }

  /** Runs `grade init --from` on a folder or some files in data/, in a new course, and returns the assignment's folder. */
  async initAssignment(name: string, ...given: string[]): Promise<string> {
    const { folder, options } = this.layOut([]);
    const file =
      given.length === 1 ? path.join(DATA, given[0]) : mkdtempSync(path.join(this.scratch, "project-"));
    if (given.length > 1)
      for (const each of given) copyFileSync(path.resolve(DATA, each), path.join(file, path.basename(each)));
    await execa(process.execPath, [bundlePath("grade"), "init", name, "--from", file], options);
    return path.join(folder, "specs", name);
  }

  /** The seconds of a self-check in an installed kit, and of a recheck under --watch, from the save to its report. */
  async selfCheck(submission: BenchSubmission): Promise<[once: number, again: number]> {
    const cwd = await (this.kit ??= this.installKit());
    const options = { ...this.layOut([]).options, cwd };
    const save = (mark: string): void =>
      writeFileSync(path.join(cwd, "src", submission.file), `${submission.source}\n// ${mark}\n`);
    const args = ["checks/grade.cjs", "src", "--assignment", ".", "--min-score", "100"];
    save("First");
    const { seconds, succeeded } = await time([{ file: process.execPath, args, options }], 1);
    if (!succeeded[0]) throw new Error("The kit misjudged a correct solution.");

    const watching = execa(process.execPath, [...args, "--watch"], { cwd, env: options.env, reject: false });
    let savedAt;
    for await (const line of watching) {
      if (!line.startsWith("Waiting for")) continue;
      if (savedAt) {
        const again = (performance.now() - savedAt) / 1000;
        watching.kill("SIGINT");
        return [seconds, again];
      }
      savedAt = performance.now();
      save("Second");
    }
    throw new Error("--watch ended.");
  }

  private async installKit(): Promise<string> {
    const { folder, options } = this.layOut([]);
    for (const part of ["specs/swimsim", "reference/swimsim", "fixtures/provided", "fixtures/starters"])
      cpSync(path.join(packageRoot, part), path.join(folder, part), { recursive: true });
    await execa(
      process.execPath,
      [bundlePath("grade"), "kit", "specs/swimsim", "--language", "typescript", "--out", "kit"],
      options,
    );
    await execa("npm", ["install"], { cwd: path.join(folder, "kit") });
    return path.join(folder, "kit");
  }

  async verify(assignment: string): Promise<number> {
    const { options } = this.layOut([]);
    const { seconds, succeeded } = await timeGrade(["verify", assignment], options);
    if (!succeeded[0]) throw new Error(`\`grade verify ${assignment}\` found a weakness, or could not run.`);
    return seconds;
  }

  /** One Jest run for each submission. They share a cache, so only the first compiles the suite. */
  async plainJest(
    submissions: readonly BenchSubmission[],
    { checksTypes }: { checksTypes: boolean },
  ): Promise<number> {
    const { folder, options } = this.layOut(submissions);
    const tsconfig = path.join(folder, "tsconfig.json");
    const typeRoots = [path.join(packageRoot, "node_modules/@types")];
    const compilerOptions = {
      target: "es2022",
      module: "commonjs",
      types: ["node", "jest"],
      typeRoots,
      skipLibCheck: true,
    };
    const suite = path.join(DATA, "plain-suite.ts");
    const rootDir = path.parse(suite).root;
    writeFileSync(
      tsconfig,
      JSON.stringify({
        compilerOptions: { ...compilerOptions, rootDir, isolatedModules: !checksTypes },
        files: [suite],
      }),
    );
    const config = {
      rootDir: path.dirname(suite),
      testRegex: "plain-suite\\.ts$",
      transform: { "\\.ts$": [require.resolve("ts-jest"), { tsconfig }] },
      cacheDirectory: path.join(folder, "cache"),
      watchman: false,
    };
    const commands = submissions.map(({ id }) => ({
      file: process.execPath,
      args: [...JEST, "--config", JSON.stringify(config)],
      options: { ...options, env: { ...options.env, SUBMISSION: path.join(folder, "class", id) } },
    }));
    return this.timeBaseline("plain Jest", submissions, commands);
  }

  /** One Jest run for each submission, with the tests beside it. Babel turns the imports into `require`. */
  async plainSuite(submissions: readonly BenchSubmission[], testFile: string): Promise<number> {
    const { folder, options } = this.layOut(submissions);
    const config = { transform: JAVASCRIPT, cacheDirectory: path.join(folder, "cache"), watchman: false };
    const commands = submissions.map(({ id }) => {
      const rootDir = path.join(folder, "class", id);
      copyFileSync(path.join(DATA, testFile), path.join(rootDir, path.basename(testFile)));
      return {
        file: process.execPath,
        args: [...JEST, "--config", JSON.stringify({ ...config, rootDir })],
        options,
      };
    });
    return this.timeBaseline("plain Jest", submissions, commands);
  }

  /** This repository's own Jest, on the assignment's specs, once for each submission. They share a cache. */
  async plainSpecs(submissions: readonly BenchSubmission[], assignment: string): Promise<number> {
    const { folder, options } = this.layOut(submissions);
    const commands = submissions.map(({ id }) => ({
      file: process.execPath,
      args: [...JEST, "--selectProjects", "specs", "--", `specs/${assignment}`],
      options: {
        cwd: packageRoot,
        env: { ...options.env, PLUMBLINE_SUBMISSION: path.join(folder, "class", id) },
      },
    }));
    return this.timeBaseline("plain Jest", submissions, commands);
  }

  /** javac and then JUnit for each submission. By default the suite is compiled once, before the clock starts. */
  async plainJUnit(
    submissions: readonly BenchSubmission[],
    { tests, helpers = [], isCompiledEachTime }: JUnitSuite,
  ): Promise<number> {
    if (!existsSync(path.join(JUNIT_FOLDER, "junit-platform-console.jar")))
      throw new Error(`The Java baseline needs Debian's package junit5, in ${JUNIT_FOLDER}.`);
    const { folder, options } = this.layOut(submissions);
    const java = findJava();
    const javac = path.join(path.dirname(java), "javac");
    const jars = JUNIT_JARS.map((name) => path.join(JUNIT_FOLDER, `${name}.jar`)).join(":");
    const suite = path.join(folder, "suite");
    const sources = [tests, ...helpers].map((name) => path.join(DATA, "junit", `${name}.java`));
    const correct = submissions.find(({ isCorrect }) => isCorrect)!;
    // javac reads a correct solution for its types, but none of its classes may end up beside the suite.
    const solution = ["-sourcepath", path.join(folder, "class", correct.id), "-implicit:none"];
    await execa(javac, ["-cp", jars, ...solution, "-d", suite, ...sources]);

    const script = `"$1" -d out ${isCompiledEachTime ? '-cp "$4" "$7"' : '-cp "$3"'} "$5" && "$2" -cp "out:$3:$4" org.junit.platform.console.ConsoleLauncher -c "$6" --disable-banner --details=none`;
    const commands = submissions.map(({ id, file }) => {
      const cwd = path.join(folder, "class", id);
      return {
        file: "sh",
        args: ["-c", script, "sh", javac, java, suite, jars, file, tests, sources[0]],
        options: { ...options, cwd },
      };
    });
    return this.timeBaseline("JUnit", submissions, commands);
  }

  /** One pytest run for each submission, with no plugins. They share the suite's compiled form. */
  async plainPytest(submissions: readonly BenchSubmission[]): Promise<number> {
    const python = findPython();
    if ((await execa(python, ["-m", "pytest", "--version"], { reject: false })).failed)
      throw new Error(`The Python baseline needs pytest, installed for ${python}.`);
    const { folder, options } = this.layOut(submissions);
    const suite = path.join(folder, "plain_suite.py");
    copyFileSync(path.join(DATA, "plain_suite.py"), suite);
    const commands = submissions.map(({ id }) => ({
      file: python,
      args: ["-m", "pytest", "--quiet", "-p", "no:cacheprovider", suite],
      options: {
        ...options,
        env: {
          ...options.env,
          PYTHONPATH: path.join(folder, "class", id),
          PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1",
        },
      },
    }));
    return this.timeBaseline("pytest", submissions, commands);
  }

  /** The lower bound: sandboxed Node processes that only start and exit. */
  async floor(count: number, confinement: Confinement): Promise<number> {
    const commands = new Array<Command>(count).fill(confine(NODE_PROBE, confinement, DEFAULT_LIMITS));
    const { seconds, succeeded } = await time(commands, this.cores);
    if (succeeded.includes(false)) throw new Error("A confined Node did not start.");
    return seconds;
  }

  /** There is one command for each submission, which must succeed only if that submission is correct. */
  private async timeBaseline(
    name: string,
    submissions: readonly BenchSubmission[],
    commands: readonly Command[],
  ): Promise<number> {
    const { seconds, succeeded } = await time(commands, this.cores);
    expectVerdicts(name, submissions, (_, index) => succeeded[index]);
    return seconds;
  }

  private layOut(submissions: readonly BenchSubmission[]): { folder: string; options: Command["options"] } {
    const folder = mkdtempSync(path.join(this.scratch, "run-"));
    for (const submission of submissions) {
      const own = path.join(folder, "class", submission.id);
      mkdirSync(own, { recursive: true });
      for (const [name, bytes] of filesOf(submission)) writeFileSync(path.join(own, name), bytes);
    }
    // Extra certificates slow down every start of Node, which would be unfair to the baseline.
    return {
      folder,
      options: { cwd: folder, env: { ...process.env, TMPDIR: folder, NODE_EXTRA_CA_CERTS: undefined } },
    };
  }
}

function timeGrade(
  args: string[],
  options: Command["options"],
  onStart?: (pid: number) => void,
): Promise<Timed> {
  return time([{ file: process.execPath, args: [bundlePath("grade"), ...args], options }], 1, onStart);
}

function filesOf({ file, source, standsAlone }: BenchSubmission): [name: string, bytes: Buffer][] {
  if (standsAlone) return [[file, Buffer.from(source)]];
  const utility = `Utility${path.extname(file)}`;
  return [
    [file, Buffer.from(source)],
    [utility, readFileSync(path.join(packageRoot, "fixtures/provided", utility))],
  ];
}

function expectReport(folder: string, submissions: readonly BenchSubmission[]): void {
  const results = JSON.parse(readFileSync(path.join(folder, "grade-report/results.json"), "utf8")) as Results;
  const rows = new Map(results.submissions.map((row) => [row.id, row]));
  expectVerdicts("grade", submissions, ({ id }) => {
    const row = rows.get(id);
    return row?.status === "graded" ? row.score === row.maxScore : undefined;
  });
}

function expectVerdicts(
  who: string,
  submissions: readonly BenchSubmission[],
  passed: (submission: BenchSubmission, index: number) => boolean | undefined,
): void {
  const misjudged = submissions.find((each, index) => passed(each, index) !== each.isCorrect);
  if (misjudged) throw new Error(`${who} misjudged ${misjudged.id}, so its time means nothing.`);
}
