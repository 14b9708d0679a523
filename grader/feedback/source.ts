// Guesses about a method from the student's source text. They are only for feedback, never for a score.

import { fingerprintOfCode } from "../assignment/kit";
import type { SourceFile } from "../common/source-file";
import { splitLines } from "../common/words";
import { codeOf } from "../languages/code-of";
import type { Program } from "../languages/language";
import type { SourceLocation } from "../results/results";
import type { Session } from "../runner/session";
import { MAIN, type Signature } from "../types/signature";
import { snakeCase } from "../common/snake-case";

const MAX_STUB_LENGTH = 2000;
const ONLY_THROWS =
  /^(super\([^;]*;\s*)?(throw|raise)\s*((new\s+)?[\w.]+(\(\s*("…?"\s*,?\s*)?\))?|"…")\s*;?$/;
const DOES_NOTHING =
  /^(pass|\.\.\.|return\s*(-1|0|0\.0|[fF]alse|null|None|undefined|""|\[\]|new \w+(\[\d?\])+)?\s*;?)?$/;
/** What follows a Python function's header and its docstring. */
const INDENTED_BODY = /^\s*def [^]*?\)\s*(?:->[^:]+)?:\s*(?:"…")?([^]*)$/;
const TO_DO = /\bTODO\b|your code (goes )?here/i;
const PLACEHOLDER =
  /implement(?!s)|written|\btodo\b|\byet\b|\bstub\b|(remove|replace|delete) (this|me)|your code|Unsupported/i;

export function isInside({ file, line }: SourceLocation, method: Signature, program: Program): boolean {
  const declaration = program.guessDeclaration(method);
  return (
    declaration?.location.file === file && declaration.location.line <= line && line <= declaration.lastLine
  );
}

/** For `main`, a call anywhere else in the program counts. */
export function callsMethod(caller: Signature, helper: Signature, program: Program): boolean {
  const callsIn = (text = ""): number =>
    codeOf(text).split(new RegExp(`\\b(?:${helper.name}|${snakeCase(helper.name)})\\s*\\(`)).length - 1;
  if (caller.name !== MAIN) return callsIn(sourceOf(caller, program)?.text) > 0;
  const everywhere = callsIn(program.sources.map(({ text }) => text).join("\n"));
  return everywhere > callsIn(sourceOf(helper, program)?.text);
}

/**
 * How we know that a method is still a stub, or undefined if it is not one:
 * - "throws": it only throws, and either says that it is unfinished or is in an untouched starter;
 * - "untouched": it does nothing, and is in an untouched starter;
 * - "marked": it does nothing, and has a TODO comment.
 */
export function stubOf(
  method: Signature,
  { program, assignment }: Session,
): "throws" | "marked" | "untouched" | undefined {
  const source = sourceOf(method, program);
  if (!source) return undefined;
  const text = source.text.slice(0, MAX_STUB_LENGTH);
  const name = method.kind === "constructor" ? `(?:constructor|${method.name})` : method.name;
  const declaration = new RegExp(
    `\\b${name}(?:\\s*=\\s*(?:function\\s*)?|\\s*)\\([^()]*\\)[^{};]*\\{([^{}]*)\\}`,
  );
  const body = (program.notation.usesIndentation ? INDENTED_BODY : declaration)
    .exec(codeOf(text))?.[1]
    .trim();
  if (body === undefined) return undefined;
  const isUntouched = assignment.starterFingerprints.includes(fingerprintOfCode(source.file.text));
  if (ONLY_THROWS.test(body)) return isUntouched || PLACEHOLDER.test(text) ? "throws" : undefined;
  if (method.kind === "constructor" || !DOES_NOTHING.test(body)) return undefined;
  if (isUntouched) return "untouched";
  return TO_DO.test(text) ? "marked" : undefined;
}

export function sourceOf(
  method: Signature,
  program: Program,
): { file: SourceFile; text: string } | undefined {
  const declaration = program.guessDeclaration(method);
  const file = program.sources.find(({ path }) => path === declaration?.location.file);
  if (!declaration || !file) return undefined;
  return {
    file,
    text: splitLines(file.text)
      .slice(declaration.location.line - 1, declaration.lastLine)
      .join("\n"),
  };
}
