import { quote } from "../common/words";
import type { Notation } from "../languages/notation";
import type { Figure } from "../results/results";
import type { CaseSetup } from "../sandbox/protocol";
import { show } from "../types/show";
import type { Signature } from "../types/signature";
import { involves, isCharGrid, type ValueType } from "../types/value-type";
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
  /** Once the call has run: the new object that it returned. */
  made?: Handle;
  /** Once the call has run: whether it threw. */
  threw?: boolean;
}

/** A message shows a grid or a long value by its parameter's name, and draws it in full below. */
export function isDrawn(value: unknown, type: ValueType): boolean {
  return isCharGrid(type) || show(value).length > MAX_INLINE_LENGTH;
}

/** The text of a call for a message, in the student's language. */
export function showCall(call: Call, notation: Notation): string {
  const words = call.setup?.commandLine;
  if (words) return words.length > 0 ? `The program, run with ${words.map(quote).join(" ")}` : "The program";
  // Java's notation for lists and maps is too long for a message.
  const brief = {
    value: (value: unknown, type: ValueType) =>
      involves(type, "list", "map") ? show(value) : notation.value(value, type),
  };
  return callText(call, brief, isDrawn);
}

/** `isNamed` chooses the arguments to write as their parameter's name. `staticPrefix` goes before a static method. */
export function callText(
  { signature: { kind, name, parameters }, args, on }: Call,
  notation: Pick<Notation, "value">,
  isNamed: (value: unknown, type: ValueType) => boolean,
  staticPrefix = "",
): string {
  const texts = parameters.map((parameter, index) => {
    const value = args[index];
    if (value instanceof Handle) return show(value);
    return isNamed(value, parameter.type) ? parameter.name : notation.value(value, parameter.type);
  });
  const prefix = { constructor: "new ", instance: on ? `${on.name}.` : "", static: staticPrefix }[kind];
  return `${prefix}${name}(${texts.join(", ")})`;
}

/** A variable name for an object: counter for the first Counter, and counter2 for the second. */
export function variableFor(className: string, number: number): string {
  return className[0].toLowerCase() + className.slice(1) + (number > 1 ? number : "");
}
