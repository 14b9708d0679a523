import type { Program } from "../languages/language";
import type { Notation } from "../languages/notation";
import { isArrayOfArrays, isCollection, scalar, type ValueType } from "../types/value-type";
import type { Handle } from "../types/wire";
import { argumentsOf, isDrawn, type Shown } from "./show-call";

export interface Step extends Shown {
  /** The object that the call gave. */
  made?: Handle;
  /** It threw, and the check went on. */
  threw?: boolean;
  shouldThrow?: boolean;
  showing?: { printsArguments: boolean };
}

const INDENT = "  ";
const LONGEST_LOOP = 8;
/** Cut short it would not compile, or would make another call. So past this there is none. */
const MOST = { lines: 150, characters: 20_000 };

/**
 * Statements that make these calls and print what the last one gave. They stand in a block, so that their
 * variables clash with none of the student's that follow.
 */
export function reproduce(steps: readonly Step[], program: Program): string | undefined {
  const { notation } = program;
  const last = steps[steps.length - 1];
  // No statement can give a command line, input or random numbers.
  const { commandLine, input, random = [] } = last.setup ?? {};
  if (commandLine || input || random.length > 0) return undefined;
  const { kind, parameters, returns } = last.signature;
  const arrays = parameters.filter(({ type }) => isCollection(type));
  const changed = (last.showing?.printsArguments ?? returns.kind === "void") ? arrays : [];
  const isNamed = (value: unknown, type: ValueType): boolean =>
    isDrawn(value, type) || (changed.length > 0 && isCollection(type));

  const earlier = steps.slice(0, -1).map((step) => {
    const text = statement(step, callText(step, program), notation);
    return step.threw ? notation.attempt(text) : text;
  });
  const variables = parameters.flatMap(({ name, type }, index) =>
    isNamed(last.args[index], type) ? variable(name, type, last.args[index], notation) : [],
  );
  const call = callText(last, program, isNamed);
  const final = statement(last, call, notation);
  const gives = returns.kind !== "void" && kind !== "constructor" && !last.made;
  const lines = [
    ...(gives || variables.length > 0
      ? [...folded(earlier, notation), ...variables, gives ? notation.print(call, returns) : final]
      : folded([...earlier, final], notation)),
    ...changed.map(({ name, type }) => notation.print(name, type)),
    ...(last.shouldThrow && !gives ? [notation.print('"Nothing was thrown."', scalar("String"))] : []),
  ];
  const declares = variables.length > 0 || steps.some(({ made }) => made);
  const text = (declares ? ["{", ...lines.map((line) => INDENT + line), "}"] : lines).join("\n");
  return lines.length <= MOST.lines && text.length <= MOST.characters ? text : undefined;
}

function callText(
  step: Step,
  program: Program,
  isNamed: (value: unknown, type: ValueType) => boolean = () => false,
): string {
  const { signature, on } = step;
  const prefix = signature.kind === "static" ? (program.guessDeclaration(signature)?.prefix ?? "") : "";
  const callee = signature.kind === "constructor" ? "new " : on ? `${on.name}.` : prefix;
  return `${callee}${signature.name}(${argumentsOf(step, program.notation, isNamed)})`;
}

function statement({ made, signature }: Step, call: string, notation: Notation): string {
  return made ? `${notation.declare(made.name, signature.returns)} ${call};` : `${call};`;
}

function variable(name: string, type: ValueType, value: unknown, notation: Notation): string[] {
  const head = notation.declare(name, type);
  if (!isArrayOfArrays(type)) return [`${head} ${notation.value(value, type)};`];
  const { open, rows, close } = notation.rows(value as unknown[], type);
  if (rows.length < 2 || !isDrawn(value, type)) return [`${head} ${open}${rows.join(", ")}${close};`];
  return [`${head} ${open}`, ...rows.map((row) => `${INDENT}${row},`), `${close};`];
}

/** Puts a loop in place of statements that repeat. */
function folded(statements: readonly string[], notation: Notation): string[] {
  const lines: string[] = [];
  for (let start = 0; start < statements.length;) {
    const { length, times } = repetitionAt(statements, start);
    const body = statements.slice(start, start + length);
    if (times === 1) lines.push(...body);
    else if (length === 1) lines.push(`${notation.repeat(times)} ${body[0]}`);
    else lines.push(`${notation.repeat(times)} {`, ...body.map((line) => INDENT + line), "}");
    start += length * times;
  }
  return lines;
}

function repetitionAt(statements: readonly string[], start: number): { length: number; times: number } {
  for (let length = 1; length <= LONGEST_LOOP; length++) {
    let end = start + length;
    while (end < statements.length && statements[end] === statements[end - length]) end++;
    const times = Math.floor((end - start) / length);
    if (times > 2) return { length, times };
  }
  return { length: 1, times: 1 };
}
