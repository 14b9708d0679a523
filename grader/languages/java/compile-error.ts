// javac's errors, worded for a student.

import { cut, splitLines } from "../../common/words";
import { explainIllegalCharacter, MERGE_CONFLICT } from "../illegal-character";
import type { CompileError } from "./compiler";
import { outlineOf } from "./outline";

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

/** The same, or the cause where javac reports only its effect. */
export function explain(error: CompileError, javaVersion: number): string {
  return (
    mergeConflictIn(error) ??
    illegalCharacterAt(error) ??
    `${describe(error)}. The assignment uses Java ${javaVersion}.`
  );
}

function mergeConflictIn({ source }: CompileError): string | undefined {
  const inCode = new Set(outlineOf(source).tokens.map(({ offset }) => offset));
  const marker = [...source.text.matchAll(/^(<{7}|={7}|>{7})(?!\S)/gm)].find(({ index }) =>
    inCode.has(index),
  );
  return (
    marker && `${source.path}:${splitLines(source.text.slice(0, marker.index)).length}: ${MERGE_CONFLICT}`
  );
}

function illegalCharacterAt({ source, line, offset, code }: CompileError): string | undefined {
  // A string that opens with a straight quote may close with a curly one.
  const isUnclosed = /^compiler\.err\.unclosed\.(str|char)\.lit/.test(code);
  const curly = isUnclosed ? splitLines(source.text.slice(offset))[0].search(/[“”‘’](?!\p{L})/u) : -1;
  if (curly < 0 && code !== "compiler.err.illegal.char") return undefined;
  const explanation = explainIllegalCharacter(source.text, offset + Math.max(curly, 0));
  return explanation && `${source.path}:${line}: ${explanation}`;
}
