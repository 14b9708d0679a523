import type { SourceFile } from "../common/source-file";
import { count, cut, splitLines } from "../common/words";
import type { Excerpt } from "../results/results";

const CONTEXT = { before: 6, after: 3 };
const MAX_LINES = 60;
const MAX_CONFLICT_LINES = 500;
const MAX_LINE_LENGTH = 200;

/** The lines around a line. If a merge conflict is at or near it, the whole conflict is included. */
export function excerptAround(file: SourceFile, line: number): Excerpt {
  const [first, last] = [Math.max(1, line - CONTEXT.before), line + CONTEXT.after];
  const conflict = conflictsIn(file).find(({ start, end }) => start <= last && line <= end);
  const excerpt = conflict
    ? excerptOf(file, Math.min(first, conflict.start), Math.max(last, conflict.end), MAX_CONFLICT_LINES)
    : excerptOf(file, first, last);
  return { ...excerpt, failingLine: line };
}

function conflictsIn({ text }: SourceFile): { start: number; end: number }[] {
  const conflicts: { start: number; end: number }[] = [];
  let start: number | undefined;
  splitLines(text).forEach((line, index) => {
    if (/^\s*<{7}/.test(line)) start = index + 1;
    // The student may have deleted the first marker, and left the others.
    if (/^\s*={7}\s*$/.test(line)) start ??= index + 1;
    if (!/^\s*>{7}/.test(line) || start === undefined) return;
    conflicts.push({ start, end: index + 1 });
    start = undefined;
  });
  return conflicts;
}

export function excerptOf(
  file: SourceFile,
  firstLine: number,
  lastLine: number,
  maxLines = MAX_LINES,
): Excerpt {
  const lines = splitLines(file.text.replace(/\r?\n$/, "")).slice(firstLine - 1, lastLine);
  const rest = lines.splice(maxLines);
  const kept = lines.map((line) => cut(line, MAX_LINE_LENGTH));
  if (rest.length > 0) kept.push(`… [${count(rest.length, "more line")} cut]`);
  return { file: file.path, firstLine, lines: kept };
}

/** The excerpt for a compiler message that begins with "file:line". */
export function excerptNamedIn(message: string, files: readonly SourceFile[]): Excerpt | undefined {
  const file = files.find(({ path }) => message.startsWith(`${path}:`));
  const line = file && parseInt(message.slice(file.path.length + 1));
  return line ? excerptAround(file, line) : undefined;
}
