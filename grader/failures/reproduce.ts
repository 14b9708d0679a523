import type { Program } from "../languages/language";
import type { Notation } from "../languages/notation";
import { isArrayOfArrays, isCollection, scalar, type ValueType } from "../types/value-type";
import { Handle } from "../types/wire";
import { type Call, callText, isDrawn } from "./call";

const INDENT = "  ";
const MAX_LOOP_STATEMENTS = 8;
/** Longer code is left out altogether, since shortened code would not compile, or would make a different call. */
const MAX_LINES = 150;
const MAX_CHARACTERS = 20_000;

/**
 * Code for the student to paste, which makes these calls and prints the result of the last one. Any variables
 * are declared in a block, so that they cannot clash with the student's.
 */
export function reproduce(steps: readonly Call[], program: Program): string | undefined {
  const { notation } = program;
  const last = steps[steps.length - 1];
  // Pasted code cannot supply a command line, input or random numbers.
  const { commandLine, input, random = [] } = last.setup ?? {};
  if (commandLine || input || random.length > 0) return undefined;
  const { kind, parameters, returns } = last.signature;
  const collections = parameters.filter(
    ({ type, isRest }, at) => isCollection(type) && !isRest && isData(last.args[at]),
  );
  const printedArguments = (last.printsArguments ?? returns.kind === "void") ? collections : [];
  const isNamed = (value: unknown, type: ValueType): boolean =>
    isData(value) && (isDrawn(value, type) || (printedArguments.length > 0 && isCollection(type)));

  const earlier = steps.slice(0, -1).map((step) => {
    const text = statement(step, codeFor(step, program), notation);
    return step.threw ? notation.attempt(text) : text;
  });
  const variables = parameters.flatMap(({ name, type, isRest }, index) =>
    !isRest && isNamed(last.args[index], type) ? declareVariable(name, type, last.args[index], notation) : [],
  );
  const call = codeFor(last, program, isNamed);
  const printsResult = returns.kind !== "void" && kind !== "constructor" && !last.made;
  const final = printsResult ? notation.print(call, returns) : statement(last, call, notation);
  // A plain last statement may become part of a loop.
  const isPlain = !printsResult && variables.length === 0;
  const lines = isPlain
    ? foldLoops([...earlier, final], notation)
    : [...foldLoops(earlier, notation), ...variables, final];
  lines.push(...printedArguments.map(({ name, type }) => notation.print(name, type)));
  if (last.shouldThrow && !printsResult)
    lines.push(notation.print('"Nothing was thrown."', scalar("String")));

  const needsBlock = !notation.usesIndentation && (variables.length > 0 || steps.some(({ made }) => made));
  const text = (needsBlock ? ["{", ...lines.map((line) => INDENT + line), "}"] : lines).join("\n");
  return lines.length <= MAX_LINES && text.length <= MAX_CHARACTERS ? text : undefined;
}

/** An object already has a variable, and an absent value needs none. */
function isData(value: unknown): boolean {
  return value !== undefined && value !== null && !(value instanceof Handle);
}

function codeFor(
  call: Call,
  program: Program,
  isNamed: (value: unknown, type: ValueType) => boolean = () => false,
): string {
  const { signature } = call;
  const declaration = signature.kind === "static" ? program.guessDeclaration(signature) : undefined;
  return callText(call, program.notation, isNamed, declaration?.prefix);
}

function statement({ made, signature }: Call, call: string, notation: Notation): string {
  if (made) return `${notation.declare(made.name, signature.returns)} ${call}${endOf(notation)}`;
  // Java does not allow a field on its own as a statement.
  const isRead = signature.access === "get" || signature.access === "get-element";
  return isRead ? notation.print(call, signature.returns) : call + endOf(notation);
}

function endOf({ usesIndentation }: Notation): string {
  return usesIndentation ? "" : ";";
}

function declareVariable(name: string, type: ValueType, value: unknown, notation: Notation): string[] {
  const head = notation.declare(name, type);
  if (!isArrayOfArrays(type)) return [`${head} ${notation.value(value, type)}${endOf(notation)}`];
  const { open, rows, close } = notation.rows(value as unknown[], type);
  if (rows.length < 2 || !isDrawn(value, type))
    return [`${head} ${open}${rows.join(", ")}${close}${endOf(notation)}`];
  return [`${head} ${open}`, ...rows.map((row) => `${INDENT}${row},`), close + endOf(notation)];
}

/** Replaces repeated statements with a loop. */
function foldLoops(statements: readonly string[], notation: Notation): string[] {
  const lines: string[] = [];
  for (let start = 0; start < statements.length;) {
    const { length, times } = repetitionAt(statements, start);
    const body = statements.slice(start, start + length);
    if (times === 1) lines.push(...body);
    else if (notation.usesIndentation)
      lines.push(notation.repeat(times), ...body.map((line) => line.replace(/^/gm, INDENT)));
    else if (length === 1) lines.push(`${notation.repeat(times)} ${body[0]}`);
    else lines.push(`${notation.repeat(times)} {`, ...body.map((line) => INDENT + line), "}");
    start += length * times;
  }
  return lines;
}

/** The shortest run of statements at `start` that occurs three or more times in a row. */
function repetitionAt(statements: readonly string[], start: number): { length: number; times: number } {
  for (let length = 1; length <= MAX_LOOP_STATEMENTS; length++) {
    let end = start + length;
    while (end < statements.length && statements[end] === statements[end - length]) end++;
    const times = Math.floor((end - start) / length);
    if (times > 2) return { length, times };
  }
  return { length: 1, times: 1 };
}
