import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { DEFAULT_LIMITS } from "../assignment/limits";
import { packageRoot } from "../common/installation";
import { findJava } from "../languages/java/jdk";
import { findPython } from "../languages/python/compiler";
import { NODE_PROBE } from "../languages/typescript/launch";
import { confine, type Confinement } from "../sandbox/confine";
import { JAVASCRIPT } from "../suites/jest/config";
import type { BenchSubmission } from "./data/class";
import { type Command, time } from "./measure";
import { DATA, expectVerdicts, layOut } from "./submissions";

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

/** What `grade` is compared with. Each starts from a cold cache, and must get its verdicts right. */
export class Baselines {
  constructor(
    private readonly scratch: string,
    private readonly cores: number,
  ) {}

  /** One Jest run for each submission. They share a cache, so only the first compiles the suite. */
  async plainJest(
    submissions: readonly BenchSubmission[],
    { checksTypes }: { checksTypes: boolean },
  ): Promise<number> {
    const { folder, options } = layOut(this.scratch, submissions);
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
    const { folder, options } = layOut(this.scratch, submissions);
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
    const { folder, options } = layOut(this.scratch, submissions);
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
    const { folder, options } = layOut(this.scratch, submissions);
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
    const { folder, options } = layOut(this.scratch, submissions);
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
}
