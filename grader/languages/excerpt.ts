import type { SourceFile } from "../common/source-file";
import { count, cut, splitLines } from "../common/words";
import type { Excerpt } from "../results/results";

const CONTEXT = { before: 6, after: 3 };
const MOST_LINES = 60;
const LONGEST_LINE = 200;

export function excerptAround(file: SourceFile, line: number): Excerpt {
  return { ...excerptOf(file, Math.max(1, line - CONTEXT.before), line + CONTEXT.after), failingLine: line };
}

export function excerptOf(file: SourceFile, firstLine: number, lastLine: number): Excerpt {
  const lines = splitLines(file.text.replace(/\r?\n$/, "")).slice(firstLine - 1, lastLine);
  const rest = lines.splice(MOST_LINES);
  const kept = lines.map((line) => cut(line, LONGEST_LINE));
  if (rest.length > 0) kept.push(`… [${count(rest.length, "more line")} cut]`);
  return { file: file.path, firstLine, lines: kept };
}

/** For a compiler's message, which begins with a file and a line. */
export function excerptNamedIn(message: string, files: readonly SourceFile[]): Excerpt | undefined {
  const file = files.find(({ path }) => message.startsWith(`${path}:`));
  const line = file && parseInt(message.slice(file.path.length + 1));
  return line ? excerptAround(file, line) : undefined;
}
