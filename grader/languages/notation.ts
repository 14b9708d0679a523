import type { Signature } from "../types/signature";
import type { ValueType } from "../types/value-type";
import type { SourceFile } from "../common/source-file";
import type { Wording } from "../types/show";

/** How a student of one language would write a few statements. */
export interface Notation extends Wording {
  /** An expression for a value of a required type. */
  value: (value: unknown, type: ValueType) => string;
  /** Set if statements end without a semicolon, and blocks have no braces. */
  usesIndentation?: true;
  /** An array of arrays, as the lines between `open` and `close`. */
  rows(value: unknown[], type: ValueType): { open: string; rows: string[]; close: string };
  /** The use of a member that is not an ordinary call, such as a field. Undefined if it is written as a call. */
  access(signature: Signature, owner: string, args: string[]): string | undefined;
  /** What follows the class's name in a constructor call, such as "<Integer>". */
  typeArguments(type: ValueType): string;
  /** What precedes a new variable's value, such as "const size =". */
  declare(name: string, type: ValueType): string;
  print(expression: string, type: ValueType): string;
  /** A statement whose exception is expected. */
  attempt(statement: string): string;
  /** The head of a loop. */
  repeat(times: number): string;
  /** The statements with any imports that they need, and where to put them if not at the start of main. */
  paste(statements: string, destination: Destination): { text: string; place?: "end" | "new-main" };
}

export interface Destination {
  file: SourceFile;
  /** The student's other files, and the provided ones. */
  others: readonly SourceFile[];
  hasRequiredMain: boolean;
}
