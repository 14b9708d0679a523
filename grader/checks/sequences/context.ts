import type { Signature } from "../../types/signature";
import type { ValueType } from "../../types/value-type";
import type { Handle } from "../../types/wire";
import type { SpecialValue } from "../cases/variations";
import type { Dice } from "../dice";
import type { Catalogue } from "./catalogue";
import type { Choice } from "./values";

/** What all the sequences of one check are built from. */
export interface BuildContext {
  catalogue: Catalogue;
  dice: Dice;
  /** The keys of the members that change nothing. */
  queries: ReadonlySet<string>;
  /** Whether to change each array after it has gone in or come out. */
  copies?: boolean;
  specialValues?: readonly SpecialValue[];
}

/** An object, function or array that a step has made. */
export interface Variable {
  handle: Handle;
  type: ValueType;
  /** Where the step that made it is declared. */
  module: string;
}

/** Adds steps to a sequence. */
export interface StepWriter {
  /** Adds the call and whatever its arguments need. Returns the object that it gives, if any. */
  call(signature: Signature, on?: Variable, choice?: Choice): Variable | undefined;
  /** Another object with the same history, so that equal objects come up. */
  twinOf(original: Variable): Variable;
}
