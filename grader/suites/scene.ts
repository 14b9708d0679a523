import { readFileSync } from "node:fs";
import path from "node:path";
import { decodeText } from "../common/decode";
import { cut, splitLines } from "../common/words";
import type { Mistake } from "../failures/mistake";

export interface Scene {
  /** The line in the test file. */
  line?: number;
  /** The test's last calls of the student's code, as statements. */
  calls: string[];
}

export function withScene(mistake: Mistake, { line, calls }: Scene, file: string): Mistake {
  const source = line && splitLines(decodeText(readFileSync(file))).at(line - 1);
  const paragraphs = [
    mistake.message,
    source && `In the test, at ${path.basename(file)}:${line}:\n  ${cut(source.trim(), 200)}`,
    calls.length > 0 && `Its calls of your code:\n${calls.map((call) => `  ${cut(call, 300)}`).join("\n")}`,
  ];
  return mistake.with({
    message: paragraphs.filter(Boolean).join("\n\n"),
    origin: { summary: mistake.message },
  });
}
