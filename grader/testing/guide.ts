import { readFileSync } from "node:fs";
import path from "node:path";
import { type Run, type RunOptions, start } from "./command";
import { ROOT } from "./workspace";

export type Step = { command: string } | { file: string; text: string };

/**
 * The steps under a heading of docs/instructor/first-assignment.md. There, a file's name comes just before its
 * text.
 */
export function stepsUnder(heading: string): Step[] {
  const guide = readFileSync(path.join(ROOT, "docs/instructor/first-assignment.md"), "utf8");
  const section = guide.split(/^## /m).find((each) => each.startsWith(heading))!;
  return [...section.matchAll(/(?:`([^`\n]+)`:\n\n)?^```(\w+)\n([^]*?)^```$/gm)].flatMap(
    ([, file, kind, text]): Step[] =>
      kind === "sh"
        ? text
            .trim()
            .split("\n")
            .map((command) => ({ command }))
        : [{ file, text }],
  );
}

export function commandsUnder(heading: string): string[] {
  return stepsUnder(heading).flatMap((step) => ("command" in step ? step.command : []));
}

/** Runs a line as a user would type it, and expects it to succeed. */
export async function shell(line: string, options: RunOptions): Promise<Run> {
  const run = await start("/bin/sh", ["-c", line], options).ended;
  if (run.code !== 0) throw new Error(`${line}\nExit ${run.code}: ${run.stdout}${run.stderr}`);
  return run;
}
