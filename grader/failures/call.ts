import { quote } from "../common/words";
import type { Notation } from "../languages/notation";
import type { Figure } from "../results/results";
import type { CaseSetup } from "../sandbox/protocol";
import { show } from "../types/show";
import type { Signature } from "../types/signature";
import { elementType, involves, isCharGrid, type Parameter, type ValueType } from "../types/value-type";
import { Handle, type Wire } from "../types/wire";

const MAX_INLINE_LENGTH = 40;

/** One call of a student's method or constructor. */
export interface Call {
  signature: Signature;
  args: readonly unknown[];
  /** The arguments, encoded for the guest. */
  wire: Wire[];
  /** The object that an instance method is called on. */
  on?: Handle;
  setup?: CaseSetup;
  shouldThrow?: boolean;
  /** Whether the code to paste prints the arguments afterwards. Default: only for a void method. */
  printsArguments?: boolean;
  /** The check's own way to draw the arguments. */
  draw?: (args: unknown[]) => Figure[];
  /** False for a case that a spec lists itself. */
  isGenerated?: boolean;
  /** Once the call has run: the new object that it returned. */
  made?: Handle;
  /** Once the call has run: whether it threw. */
  threw?: boolean;
}

/** A message shows a grid or a long value by its parameter's name, and draws it in full below. */
export function isDrawn(value: unknown, type: ValueType): boolean {
  if (value instanceof Handle || type.kind === "function") return false;
  return (isCharGrid(type) && value !== null) || show(value).length > MAX_INLINE_LENGTH;
}

/** The text of a call for a message, in the student's language. */
export function showCall(call: Call, notation: Notation): string {
  const words = call.setup?.commandLine;
  if (words) return words.length > 0 ? `The program, run with ${words.map(quote).join(" ")}` : "The program";
  // Java's notation for lists and maps is too long for a message.
  const brief: Notation = {
    ...notation,
    value: (value, type) =>
      !notation.show && involves(type, "list", "set", "map", "dictionary")
        ? show(value)
        : notation.value(value, type),
  };
  return callText(call, brief, isDrawn);
}

/** `isNamed` chooses the arguments to write as their parameter's name. `staticPrefix` goes before a static method. */
export function callText(
  { signature, args, on }: Call,
  notation: Notation,
  isNamed: (value: unknown, type: ValueType) => boolean,
  staticPrefix = "",
): string {
  const { kind, name, parameters, returns } = signature;
  const isAbsent = ({ isOptional, isRest }: Parameter, at: number): boolean =>
    isRest ? (args[at] as unknown[]).length === 0 : isOptional === true && args[at] === undefined;
  const count = parameters.findLastIndex((parameter, at) => !isAbsent(parameter, at)) + 1;
  const texts = parameters.slice(0, count).flatMap(({ name, type, isRest }, index) => {
    const value = args[index];
    if (value instanceof Handle) return show(value);
    if (isRest && Array.isArray(value)) return value.map((each) => notation.value(each, elementType(type)!));
    return isNamed(value, type) ? name : notation.value(value, type);
  });
  const owner = kind === "static" ? staticPrefix : on ? `${on.name}.` : "";
  const callee = kind === "constructor" ? `new ${name}${notation.typeArguments(returns)}` : owner + name;
  return notation.access(signature, owner, texts) ?? `${callee}(${texts.join(", ")})`;
}

/** A variable name for an object: counter for the first Counter, and counter2 for the second. */
export function variableFor(className: string, number: number): string {
  return className[0].toLowerCase() + className.slice(1) + (number > 1 ? number : "");
}
