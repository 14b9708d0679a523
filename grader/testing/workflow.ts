import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { type Run, type RunOptions, start } from "./command";
import { testNeeding } from "./needs";
import { folderWith } from "./workspace";

export const testWithActionlint = testNeeding(
  "actionlint",
  spawnSync("actionlint", ["-version"]).status === 0,
);

export interface Workflow {
  on: unknown;
  permissions: unknown;
  jobs: Record<string, { steps: { uses?: string; run?: string; with?: Record<string, unknown> }[] }>;
}

export function readWorkflow(file: string): Workflow {
  return parse(readFileSync(file, "utf8")) as Workflow;
}

export function actionlint(...files: string[]): Promise<Run> {
  return start("actionlint", files).ended;
}

/** The environment that GitHub's runner gives a step in this repository, and a way to read the step's summary. */
export function underActions(cwd: string): RunOptions & { summary: () => string } {
  const file = path.join(folderWith({ summary: "" }), "summary");
  const env = { CI: "true", GITHUB_ACTIONS: "true", GITHUB_WORKSPACE: cwd, GITHUB_STEP_SUMMARY: file };
  return { cwd, env, summary: () => readFileSync(file, "utf8") };
}

export interface Command {
  name: string;
  properties: Record<string, string>;
  message: string;
}

/** The workflow commands that the runner would obey in a step's output, in either syntax. */
export function commandsIn(output: string): Command[] {
  const unescaped = (text: string): string => text.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent);
  const commands: Command[] = [];
  let resumeAt: string | undefined;
  for (const line of output.split(/\r\n|\r|\n/)) {
    const [, name, list = "", message] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/s.exec(line) ?? /##\[([\w-]+)(?: (.*?))?\](.*)$/s.exec(line) ?? [];
    if (!name) continue;
    if (resumeAt) resumeAt = name === resumeAt ? undefined : resumeAt;
    else if (name === "stop-commands") resumeAt = message;
    else {
      const pairs = [...list.matchAll(/(\w+)=([^,]*)/g)].map(
        ([, key, value]) => [key, unescaped(value)] as const,
      );
      commands.push({ name, properties: Object.fromEntries(pairs), message: unescaped(message) });
    }
  }
  if (resumeAt) throw new Error("Commands were stopped, and never resumed.");
  return commands;
}
