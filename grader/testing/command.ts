import { type ChildProcess, spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { CheckResult, Results, SubmissionResult } from "../results/results";
import { COURSE, type Files, folderWith, ROOT } from "./workspace";

export const GRADE = path.join(ROOT, "dist/grade.js");

export interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

export interface Run {
  code: number | null;
  stdout: string;
  stderr: string;
}

export function start(
  command: string,
  args: string[],
  { cwd = folderWith(), env }: RunOptions = {},
): { process: ChildProcess; ended: Promise<Run> } {
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, GITHUB_ACTIONS: undefined, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text: string) => (output[name] += text));
  }
  const ended = new Promise<Run>((resolve, reject) => {
    child.on("error", reject).on("close", (code) => resolve({ code, ...output }));
  });
  return { process: child, ended };
}

/** Runs the real command, in an empty folder unless another is given. */
export function grade(args: string[], options?: RunOptions): Promise<Run> {
  // Extra certificates slow every start of Node.
  const env = { NODE_EXTRA_CA_CERTS: undefined, ...options?.env };
  return start(process.execPath, [GRADE, ...args], { ...options, env }).ended;
}

export interface Graded extends Run {
  out: string;
  results: Results;
  /** One submission's row. */
  of: (id: string) => SubmissionResult;
}

/** Runs the real command and reads its report. */
export async function gradeToReport(args: string[], options?: RunOptions): Promise<Graded> {
  const out = path.join(folderWith(), "report");
  const run = await grade([...args, "--out", out], options);
  const file = path.join(out, "results.json");
  if (!existsSync(file)) throw new Error(`No report was written. Exit ${run.code}: ${run.stderr}`);
  const results = JSON.parse(readFileSync(file, "utf8")) as Results;
  const of = (id: string): SubmissionResult => {
    const found = results.submissions.find((submission) => submission.id === id);
    if (!found) throw new Error(`No row for ${id}`);
    return found;
  };
  return { ...run, out, results, of };
}

/** Grades a class made of these files, each top-level entry a submission, on the fixture course by default. */
export function gradeClass(
  files: Files,
  flags: string[] = ["--assignment", COURSE],
  options?: RunOptions,
): Promise<Graded> {
  return gradeToReport([path.join(folderWith(files), "*"), ...flags], options);
}

export function failedIds({ checks }: SubmissionResult): string[] {
  return checks.filter(({ status }) => status === "failed").map(({ id }) => id);
}

/** The names of the hints that it got, each once. */
export function misconceptionsOf({ checks }: SubmissionResult): string[] {
  return [...new Set(checks.flatMap(({ misconception }) => misconception ?? []))];
}

export function checkOf({ checks }: SubmissionResult, id: string): CheckResult {
  const found = checks.find((check) => check.id === id);
  if (!found) throw new Error(`No check ${id}`);
  return found;
}
