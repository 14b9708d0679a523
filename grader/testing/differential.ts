// Runs ordinary console programs at a terminal and in a guest, and expects no difference.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { ARGS, INPUT } from "../../fixtures/tests/conformance/specs/console/given";
import { once } from "../common/once";
import { asSeen } from "../compare/text";
import type { SubmissionResult } from "../results/results";
import { checkOf, gradeToReport, start } from "./command";
import { testNeeding } from "./needs";
import { type Files, folderWith, ROOT } from "./workspace";
import { readFiles } from "../kit/files";

const COURSE = path.join(ROOT, "fixtures/tests/conformance");
/** Ctrl-D, as often as a program may ask. */
const END_OF_INPUT = "\u0004".repeat(20);

const hasTerminal = spawnSync("script", ["-qe", "-E", "never", "-c", "true", "/dev/null"]).status === 0;

/** How to run a language's programs without the grader. */
export interface PlainRuntime {
  /** In fixtures/tests/conformance/programs. It holds a file for each program, which is run as Main, or a folder. */
  folder: string;
  /** What the machine must have, and whether it does. */
  needs?: [what: string, isPresent: boolean];
  /** The environment variables that make `grade` use this runtime. */
  env?: NodeJS.ProcessEnv;
  /** Compiles them. `root` holds a folder for each program. */
  prepare?(root: string, names: string[]): unknown;
  /** A bash command for the program's folder, with "$@" for its arguments. */
  command(name: string, folder: string): string;
  /** The uncaught exception that the runtime reported, if any, worded as in our messages. */
  uncaughtIn(stderr: string): string | undefined;
}

/** What a program printed, and then its exit status or its uncaught exception. */
type Behaviour = { printed: string } & ({ status: number } | { threw: string } | { failed?: string });

/** Declares a test for each program. Each must print less than 3,000 characters, or 1,000 if it throws. */
export function testAgainst(runtime: PlainRuntime): void {
  const programs = programsIn(path.join(COURSE, "programs", runtime.folder));
  const names = Object.keys(programs);
  const files = Object.fromEntries<Files[string]>(
    names.flatMap((name) => Object.entries(programs[name]).map(([file, text]) => [`${name}/${file}`, text])),
  );

  const graded = once(() =>
    gradeToReport([path.join(folderWith(files), "*"), "--assignment", path.join(COURSE, "specs/console")], {
      env: runtime.env,
    }),
  );
  const prepared = once(async () => {
    const root = folderWith(files);
    await runtime.prepare?.(root, names);
    return root;
  });

  const [what, isPresent] = runtime.needs ?? ["Node", true];
  const test = testNeeding(`${what}, and util-linux's script`, isPresent && hasTerminal);
  for (const name of names) {
    test(name, async () => {
      const inGuest = behaviourOf((await graded()).of(name));
      const plain = await runAtTerminal(runtime, name, path.join(await prepared(), name));
      expect(plain.printed).not.toBe("");
      expect(inGuest).toEqual(plain);
    });
  }
}

function programsIn(folder: string): Record<string, Files> {
  const entries = readdirSync(folder, { withFileTypes: true }).map((entry): [string, Files] => {
    const file = path.join(folder, entry.name);
    const { name, ext } = path.parse(file);
    return [
      name,
      entry.isDirectory() ? Object.fromEntries(readFiles(file)) : { [`Main${ext}`]: readFileSync(file) },
    ];
  });
  return Object.fromEntries(entries);
}

/** The terminal does not echo, and gives one line to each read. */
async function runAtTerminal(runtime: PlainRuntime, name: string, cwd: string): Promise<Behaviour> {
  const args = ARGS.map((word) => `'${word}'`).join(" ");
  const command = `set -o pipefail -- ${args}; stty cols 80 rows 24; { ${runtime.command(name, cwd)}; } 2>stderr.txt`;
  const env = { SHELL: "/bin/bash", TZ: "UTC", LC_ALL: "C.UTF-8", NODE_EXTRA_CA_CERTS: undefined };
  const run = start("script", ["-qe", "-E", "never", "-c", command, "/dev/null"], { cwd, env });
  run.process.stdin!.on("error", () => undefined).write(`${INPUT.join("\n")}\n${END_OF_INPUT}`);
  const { code, stdout } = await run.ended;

  // The terminal has put a carriage return before each line feed.
  const printed = asSeen(stdout.replaceAll("\r\n", "\n"));
  const stderr = readFileSync(path.join(cwd, "stderr.txt"), "utf8");
  const threw = code === 0 ? undefined : runtime.uncaughtIn(stderr);
  return threw === undefined ? { printed, status: code! } : { printed, threw };
}

function behaviourOf(row: SubmissionResult): Behaviour {
  if (row.status !== "graded") return { printed: "", failed: row.message };
  const { message = "", evidence } = checkOf(row, "run");
  const ended = /^[^\n]*?: ended (\{.*\})$/s.exec(message)?.[1];
  if (ended) return { status: 0, ...(JSON.parse(ended) as { printed: string }) };
  const printed = asSeen(evidence?.printed ?? "");
  const threw = /^[^\n]*? threw(?: at \S+?:\d+)?: (.*)/.exec(message)?.[1];
  return threw === undefined ? { printed, failed: message } : { printed, threw };
}
