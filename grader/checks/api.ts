// The types that a spec's author sees. docs/reference/writing-assignments.md explains them.

import type { Arbitrary } from "fast-check";
import type { Figure, Hint } from "../results/results";

export interface Method {
  args: unknown[];
  /** The same by name. */
  parameters: Record<string, unknown>;
  returns: unknown;
}

export type AnyMethods = Record<string, Method>;

export interface Check<Methods extends AnyMethods> {
  /** Calls one method on many cases, and compares it with the reference or holds it to a rule. */
  <Name extends keyof Methods>(
    id: string,
    title: string,
    options: { calls: Name } & CaseOptions<Methods[Name], Name>,
  ): void;
  /** Runs a body of ordinary Jest. */
  (id: string, title: string, options: CheckOptions, body: (tools: Tools<Methods>) => Promise<void>): void;
}

export type Aspect = "returned" | "arguments" | "printed" | "files";

/** What must agree in two texts: every character, the words of each line, or just the words. */
export type Spacing = "exact" | "lines" | "words";

/** The name of an exception's class, or of one that it extends. */
export type Throws = string | { java: string; typescript: string };

/** A string, or its lines. */
export type Text = string | readonly (string | number)[];

export type Case<M extends Method, Name = never> = M["args"] | CaseWithSetup<M, Name>;

/** A case that gets freshly loaded modules. For `main` it runs the whole program. */
export interface CaseWithSetup<M extends Method, Name = never> {
  /** For `main`, its command line. */
  args?: "main" extends Name ? string[] : M["args"];
  /** What is typed. */
  input?: Text;
  /** What its private folder holds, by name. */
  files?: Record<string, Text>;
  /** Its first random numbers, each from 0 up to 1. */
  random?: readonly number[];
}

export interface CheckOptions {
  points: number;
  /** It counts, but students are shown only its title and verdict. */
  hidden?: boolean;
}

export interface CaseOptions<M extends Method, Name = never> extends CheckOptions {
  /** The cases to draw, or the values for some parameters by name. Default: from the declared types. */
  given?: Arbitrary<Case<M, Name>> | { [P in keyof M["parameters"]]?: Arbitrary<M["parameters"][P]> };
  /** How many to draw. Default: 50, or none where there are only `edgeCases`. */
  draws?: number;
  /** Cases to try whatever the seed. */
  edgeCases?: readonly Case<M, Name>[];
  /** Default: the returned value; for a void method its arguments afterwards; for a program what it printed. */
  compares?: Aspect | readonly Aspect[];
  /** For doubles, absolute and relative. For numbers in a text whose spacing is not "exact", absolute. Default: 1e-9, three digits of a small number, and the zeros of 2.50. */
  tolerance?: number;
  /** Default: "lines" for a program, and otherwise "exact". */
  spacing?: Spacing;
  /** Where the reference throws this, so must the student. */
  throws?: Throws;
  /** Each case that is right earns its share of the points. */
  partialCredit?: boolean;
  /** Folders in the reference's alternatives/, whose answers are right too. */
  alsoAccept?: readonly string[];
  /** Lets each element of an array follow a different accepted answer. */
  mixAnswers?: boolean;
  /** Judges each case in place of the reference, with `expect` or `fail`. `everyCall` helps to choose a hint. */
  rule?: (call: SeenCall<M>, everyCall: () => SeenCall<M>[]) => void;
  /** Draws a failing case's arguments, in place of the usual figures. */
  draw?: (args: M["args"]) => Figure[];
}

export interface SeenCall<M extends Method> {
  args: M["args"];
  returned: M["returns"];
  argsAfter: M["args"];
  /** Whether two rows of an argument have become one array. */
  sharesRows: boolean;
  input: string;
  printed: string;
  /** What its folder holds afterwards, where the check `compares` files. */
  files: Record<string, string | undefined>;
  /** A whole program's exit status. */
  status: number;
}

type ArgumentsOf<M> = M extends { args: infer Args extends unknown[] } ? Args : never;
type ResultOf<M> = M extends { returns: infer Returns } ? Returns : never;

export type Singles<Methods> = {
  [Name in keyof Methods]: (...args: ArgumentsOf<Methods[Name]>) => Promise<ResultOf<Methods[Name]>>;
};

export type Batches<Methods> = {
  [Name in keyof Methods]: (
    argumentLists: readonly ArgumentsOf<Methods[Name]>[],
  ) => Promise<ResultOf<Methods[Name]>[]>;
};

export interface Tools<Methods extends AnyMethods> {
  /** The static methods and the constructors. A call that throws, or returns another type than it should, fails the check. */
  student: Singles<Methods>;
  /** The same, for many argument lists at once. It is much quicker than as many single calls. */
  batch: Batches<Methods>;
  /** Values that change with the seed, and are the same for every student. */
  sample: <Value>(arbitrary: Arbitrary<Value>, count: number) => Value[];
  /** Fails unless every required method but `main` is declared as the manifest says. */
  expectSignatures: () => Promise<void>;
  /** Fails unless the call, which is not awaited itself, throws that exception. */
  expectThrows: (call: Promise<unknown>, throws: Throws) => Promise<void>;
  /** Runs `main` in a freshly loaded and seeded module, until it ends or has paused `pauses` times. */
  runMain: (options: MainOptions) => Promise<MainRun>;
}

/** What may follow the message of a `fail`. Of several hints the first counts. */
export type Detail = Figure | Hint | Reproduction | { helpers: object } | undefined;

/**
 * For each method that could have caused a failure of its caller, a test of just what that caller needs: a body, or
 * cases and a rule. The method is blamed if it fails both this and a check of its own.
 */
export interface HelperTests<Methods extends AnyMethods = AnyMethods> {
  helpers: { [Name in keyof Methods]?: HelperTest<Methods, Name> };
}

export type HelperTest<Methods extends AnyMethods, Name extends keyof Methods> =
  | ((tools: Tools<Methods>) => Promise<void>)
  | (Pick<CaseOptions<Methods[Name]>, "edgeCases" | "compares"> &
      Required<Pick<CaseOptions<Methods[Name]>, "rule">>);

/** The calls that show a failure, each a name and its arguments. A method is called on the object made last. */
export interface Reproduction {
  calls: readonly (readonly [name: string, ...args: unknown[]])[];
}

export interface MainOptions {
  pauses: number;
  /** To see whether it ends, lets it go on unwatched until this pause, unless its source shows that it cannot. */
  outlasts?: number;
}

export interface MainRun {
  /** What it printed before each of the watched `pauses`, and then before its end if that came first. */
  printed: string[];
  pauses: number;
  ended: boolean;
}
