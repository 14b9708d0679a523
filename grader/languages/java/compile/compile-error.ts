// javac's errors, worded for a student.

import { cut, splitLines } from "../../../common/words";
import { explainIllegalCharacter, MERGE_CONFLICT } from "../../illegal-character";
import type { CompileError } from "./compiler";
import { lineAt, outlineOf } from "./outline";

const NOT_FOUND =
  /^compiler\.err\.(doesnt\.exist|cant\.resolve|package\.not\.visible|import\.module\.not\.found)/;
/** Students do not choose javac's flags. */
const ADVICE_ON_FLAGS = /^\(use (-source|--enable-preview)/;

export function isNotFound({ code }: CompileError): boolean {
  return NOT_FOUND.test(code);
}

/** The file, the line and javac's own message. */
export function describe({ source, line, message }: CompileError): string {
  const [first, ...rest] = splitLines(message).map((each) => each.trim().replace(/\s+/g, " "));
  const details = rest.filter((each) => !ADVICE_ON_FLAGS.test(each));
  const text = (details.length > 0 ? `${first} (${details.join("; ")})` : first).replaceAll("java.lang.", "");
  return `${source.path}:${Math.max(line, 1)}: ${cut(text, 400)}`;
}

/** Like `describe`, but names the real cause if javac reports only a symptom of it. */
export function explain(error: CompileError, javaVersion: number): string {
  return (
    mergeConflictIn(error) ??
    illegalCharacterAt(error) ??
    `${describe(error)}. The assignment uses Java ${javaVersion}.`
  );
}

function mergeConflictIn({ source }: CompileError): string | undefined {
  const inCode = new Set(outlineOf(source).tokens.map(({ start }) => start));
  const marker = [...source.text.matchAll(/^(<{7}|={7}|>{7})(?!\S)/gm)].find(({ index }) =>
    inCode.has(index),
  );
  return marker && `${source.path}:${lineAt(source, marker.index)}: ${MERGE_CONFLICT}`;
}

function illegalCharacterAt(error: CompileError): string | undefined {
  const offset = offsetOfIllegalCharacter(error);
  const explanation = offset === undefined ? undefined : explainIllegalCharacter(error.source.text, offset);
  return explanation && `${error.source.path}:${error.line}: ${explanation}`;
}

function offsetOfIllegalCharacter({ source, line, offset, code }: CompileError): number | undefined {
  if (code === "compiler.err.illegal.char") return offset;
  // A string that opens with a straight quote may close with a curly one.
  if (/^compiler\.err\.unclosed\.(str|char)\.lit/.test(code)) {
    const curly = splitLines(source.text.slice(offset))[0].search(/[“”‘’\ufffd](?!\p{L})/u);
    return curly < 0 ? undefined : offset + curly;
  }
  // From Windows-1252, a curly quote or a dash arrives as U+FFFD, which `withLegalNames` hides from javac.
  return outlineOf(source).tokens.find(
    (token) => !token.is("string_fragment") && token.text.startsWith("\ufffd") && token.line === line,
  )?.start;
}
