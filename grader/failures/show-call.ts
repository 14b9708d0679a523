import { quote } from "../common/words";
import type { Notation } from "../languages/notation";
import type { CaseSetup } from "../sandbox/protocol";
import { show } from "../types/show";
import type { Signature } from "../types/signature";
import { involves, isCharGrid, type ValueType } from "../types/value-type";
import { Handle } from "../types/wire";

const LONGEST_INLINE = 40;

/** Grids and long values stand in a call under their parameter's name, and are drawn whole below it. */
export function isDrawn(value: unknown, type: ValueType): boolean {
  return isCharGrid(type) || show(value).length > LONGEST_INLINE;
}

export interface Shown {
  signature: Signature;
  args: readonly unknown[];
  on?: Handle;
  setup?: CaseSetup;
}

/** A call for a message, in the student's language. */
export function showCall(call: Shown, notation: Notation): string {
  const { signature, on, setup } = call;
  const words = setup?.commandLine;
  if (words) return words.length > 0 ? `The program, run with ${words.map(quote).join(" ")}` : "The program";
  // Java takes half a line to make an empty list.
  const briefly = {
    value: (value: unknown, type: ValueType) =>
      involves(type, "list", "map") ? show(value) : notation.value(value, type),
  };
  const callee = signature.kind === "constructor" ? "new " : on ? `${on.name}.` : "";
  return `${callee}${signature.name}(${argumentsOf(call, briefly, isDrawn)})`;
}

export function argumentsOf(
  { signature: { parameters }, args }: Shown,
  notation: Pick<Notation, "value">,
  isNamed: (value: unknown, type: ValueType) => boolean,
): string {
  const texts = parameters.map(({ name, type }, index) => {
    const value = args[index];
    return value instanceof Handle ? show(value) : isNamed(value, type) ? name : notation.value(value, type);
  });
  return texts.join(", ");
}

/** Such as counter, and counter2 for the second. */
export function variableFor(className: string, number: number): string {
  return className[0].toLowerCase() + className.slice(1) + (number > 1 ? number : "");
}
