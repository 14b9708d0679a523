import { appendFileSync, copyFileSync, cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { zipSync } from "fflate";
import { bundlePath, packageRoot } from "../common/installation";
import type { Results } from "../results/results";
import type { BenchSubmission } from "./data/class";
import { type Command, time, type Timed } from "./measure";
import { DATA, expectVerdicts, filesOf, layOut } from "./submissions";

/** The runs of `grade` that the benchmark times. Each starts from a cold cache, and must get its verdicts right. */
export class GradeRuns {
  private kit?: Promise<string>;

  constructor(
    private readonly scratch: string,
    private readonly cores: number,
  ) {}

  async folders(
    submissions: readonly BenchSubmission[],
    { assignment, onStart }: { assignment?: string; onStart?: (pid: number) => void } = {},
  ): Promise<number> {
    const { folder, options } = layOut(this.scratch, submissions);
    const args = ["class/*", "--jobs", String(this.cores)];
    if (assignment) args.push("--assignment", assignment);
    const { seconds } = await timeGrade(args, options, onStart);
    expectReport(folder, submissions);
    return seconds;
  }

  /** The seconds of a first run, and of a second after one submission has changed. */
  async rerun(submissions: readonly BenchSubmission[]): Promise<[first: number, second: number]> {
    const { folder, options } = layOut(this.scratch, submissions);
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
    const { folder, options } = layOut(this.scratch, [...submissions.slice(2), ...copies]);
    const { seconds } = await timeGrade(["similar", "class/*"], options);
    const { pairs } = JSON.parse(readFileSync(path.join(folder, "grade-report/similarity.json"), "utf8")) as {
      pairs: { ids: string[]; similarity: number }[];
    };
    if (String(pairs[0].ids) !== "copy,original") throw new Error("`grade similar` missed the copy.");
    return seconds;
  }

  /** The same files as one Canvas zip. Every third student has submitted twice, so their files are renamed. */
  async canvasZip(submissions: readonly BenchSubmission[]): Promise<number> {
    const { folder, options } = layOut(this.scratch, []);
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
    const { folder, options } = layOut(this.scratch, []);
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
    const options = { ...layOut(this.scratch, []).options, cwd };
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
    const { folder, options } = layOut(this.scratch, []);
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
    const { options } = layOut(this.scratch, []);
    const { seconds, succeeded } = await timeGrade(["verify", assignment], options);
    if (!succeeded[0]) throw new Error(`\`grade verify ${assignment}\` found a weakness, or could not run.`);
    return seconds;
  }
}

function timeGrade(
  args: string[],
  options: Command["options"],
  onStart?: (pid: number) => void,
): Promise<Timed> {
  return time([{ file: process.execPath, args: [bundlePath("grade"), ...args], options }], 1, onStart);
}

function expectReport(folder: string, submissions: readonly BenchSubmission[]): void {
  const results = JSON.parse(readFileSync(path.join(folder, "grade-report/results.json"), "utf8")) as Results;
  const rows = new Map(results.submissions.map((row) => [row.id, row]));
  expectVerdicts("grade", submissions, ({ id }) => {
    const row = rows.get(id);
    return row?.status === "graded" ? row.score === row.maxScore : undefined;
  });
}
