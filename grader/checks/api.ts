// The types that a spec's author sees. docs/reference/writing-assignments.md explains them.

import type { Arbitrary } from "fast-check";
import type { Matching } from "../compare/match-text";
import type { Reproduction } from "../failures/mistake";
import type { Figure, Hint } from "../results/results";

export interface Method {
  args: unknown[];
  /** The same arguments, by name. */
  parameters: Record<string, unknown>;
  returns: unknown;
  /** For a class, a module or a function that uses objects: what its sequences may call. */
  members?: Record<string, Method>;
}

export type AnyMethods = Record<string, Method>;

export interface Check<Methods extends AnyMethods> {
  /** Calls one method on many cases, and compares each result with the reference's or tests it with a rule. */
  <Name extends keyof Methods>(
    id: string,
    title: string,
    options: { calls: Name } & CaseOptions<Methods[Name], Name>,
  ): void;
  /** Makes the same generated sequences of calls on the student's objects and on the reference's. */
  <Name extends NamesWithObjects<Methods>>(
    id: string,
    title: string,
    options: { calls: Name } & SequenceOptions<MembersOf<Methods[Name]>>,
  ): void;
  /** Runs your script on the reference, and then repeats its calls on the student's code. */
  (id: string, title: string, options: { script: Script<Methods> } & ScriptOptions): void;
  /** Runs a function of your own, which can use Jest's `expect`. */
  (id: string, title: string, options: CheckOptions, body: (tools: Tools<Methods>) => Promise<void>): void;
}

type NamesWithObjects<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends { members: object } | { returns: { batch: object } }
    ? Name
    : never;
}[keyof Methods];

type MembersOf<M> = M extends { members: infer Members extends AnyMethods } ? Members : AnyMethods;

/** Arbitraries for some parameters, by name. */
type ByParameter<M extends Method> = { [P in keyof M["parameters"]]?: Arbitrary<M["parameters"][P]> };

export type Aspect = "returned" | "arguments" | "printed" | "files";

/** The name of an exception's class, or of one that it extends. In a language without one, any but a crash will do. */
export type Throws = string | { java?: string; typescript?: string; python?: string };

/** A string, or its lines. */
export type Text = string | readonly (string | number)[];

export type Case<M extends Method, Name = never> = M["args"] | CaseWithSetup<M, Name>;

/** A case that gets freshly loaded modules. For `main` it runs the whole program. */
export interface CaseWithSetup<M extends Method, Name = never> {
  /** For `main`, its command line. */
  args?: "main" extends Name ? string[] : M["args"];
  /** The text on its standard input. */
  input?: Text;
  /** The files in its private folder, by name. */
  files?: Record<string, Text>;
  /** Its first random numbers, each from 0 up to 1. */
  random?: readonly number[];
}

export interface CheckOptions {
  points: number;
  /** The check counts towards the score, but students are shown only its title and verdict. */
  hidden?: boolean;
}

export interface Comparing extends Matching {
  /**
   * The allowed error: absolute or relative for doubles, and absolute for numbers in a text whose spacing is not
   * "exact". By default it is 1e-9, a very small number must be right to three digits, and 2.50 must keep its zero.
   */
  tolerance?: number;
  /** Whether the elements of a returned array or list may come in any order. */
  anyOrder?: boolean;
}

export interface ScriptOptions
  extends CheckOptions, Comparing, Pick<CaseWithSetup<Method>, "files" | "input"> {
  /** How many times to run a script, by default 10, or how many random sequences to generate, by default 15. */
  draws?: number;
}

export interface SequenceOptions<Members extends AnyMethods = AnyMethods>
  extends ScriptOptions, Pick<CaseOptions<Method>, "specialValues"> {
  /** The members to call. Default: all but `main` and `hashCode`. Write "Other.name" for those of another class. */
  methods?: readonly (keyof Members & string)[];
  /** The members not to call. */
  except?: readonly (keyof Members & string)[];
  /** Generates the arguments of some members. */
  given?: { [Name in keyof Members]?: ByParameter<Members[Name]> };
  /** Whether arrays and lists that go in or come out must be copies. */
  copies?: boolean;
}

export type Script<Methods extends AnyMethods> = (
  tools: Pick<Tools<Methods>, "student" | "sample" | "observe">,
) => Promise<void>;

export interface CaseOptions<M extends Method, Name = never> extends CheckOptions, Comparing {
  /** Generates whole cases, or the values of some parameters by name. Default: generated from the declared types. */
  given?: Arbitrary<Case<M, Name>> | ByParameter<M>;
  /** Numbers and words that generated arguments should often be, or be next to, such as a pass mark. */
  specialValues?: readonly (string | number)[];
  /** Only generated cases that pass this test are used. */
  precondition?: (args: M["parameters"]) => boolean;
  /** How many cases to generate. Default: 50, or none if there are only `edgeCases`. */
  draws?: number;
  /** Cases that are tried with every seed. */
  edgeCases?: readonly Case<M, Name>[];
  /** Default: the returned value; for a void method its arguments afterwards; for a program what it printed. */
  compares?: Aspect | readonly Aspect[];
  /** On the cases where the reference throws this exception, the student's code must throw it too. */
  throws?: Throws;
  /** Each case that is right earns its share of the points. */
  partialCredit?: boolean;
  /** Folders in the reference's alternatives/, whose answers are right too. */
  alsoAccept?: readonly string[];
  /** Lets each element of an array match a different accepted answer. */
  mixAnswers?: boolean;
  /** Tests each case with `expect` or `fail`, instead of comparing with the reference. `everyCall` gives all the cases' results, to help you choose a hint. */
  rule?: (call: SeenCall<M>, everyCall: () => SeenCall<M>[]) => void;
  /** Draws a failing case's arguments, instead of the usual figures. */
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
  /** The files in its folder afterwards, if the check `compares` files. */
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
  /** The static methods and the constructors. A call that throws, or returns the wrong type, fails the check. */
  student: Singles<Methods>;
  /** The same, for many argument lists at once. This is much faster than making the calls one at a time. */
  batch: Batches<Methods>;
  /** Values that change with the seed, and are the same for every student. */
  sample: <Value>(arbitrary: Arbitrary<Value>, count: number) => Value[];
  /** Fails unless every required method but `main` is declared as the manifest says. */
  expectSignatures: () => Promise<void>;
  /** Fails unless the call throws that exception, with a message that contains or matches `message`. Do not await the call. */
  expectThrows: (call: Promise<unknown>, throws: Throws, message?: string | RegExp) => Promise<void>;
  /** Runs calls, and gives what they printed too: `await observe(() => stack.show())`. */
  observe: <Returned>(calls: () => Promise<Returned>) => Promise<Observation<Returned>>;
  /** Runs `main` in a freshly loaded and seeded module, until it ends or has paused `pauses` times. */
  runMain: (options: MainOptions) => Promise<MainRun>;
}

export interface Observation<Returned = unknown> {
  returned: Returned;
  printed: string;
  /** The last call's arguments afterwards. For a PrintStream, the text that was written to it. */
  argsAfter: unknown[];
}

/** A proxy for a student's object that has these members. */
export type ObjectWith<Members> = Singles<Members> & { batch: Batches<Members> };

/** What `fail` accepts after its message. If there are several hints, the first is used. */
export type Detail = Figure | Hint | Reproduction | { helpers: object } | undefined;

/**
 * Tests of the helper methods that may have caused a failure. Each tests only what the caller needs, with a body or
 * with cases and a rule. A helper is blamed if it fails both this test and a check of its own.
 */
export interface HelperTests<Methods extends AnyMethods = AnyMethods> {
  helpers: { [Name in keyof Methods]?: HelperTest<Methods, Name> };
}

export type HelperTest<Methods extends AnyMethods, Name extends keyof Methods> =
  | ((tools: Tools<Methods>) => Promise<void>)
  | (Pick<CaseOptions<Methods[Name]>, "edgeCases" | "compares"> &
      Required<Pick<CaseOptions<Methods[Name]>, "rule">>);

export interface MainOptions {
  pauses: number;
  /** Lets the program continue until this pause, without recording its output, to see whether it ends. */
  outlasts?: number;
  /** Whose `main` to run, if several modules have one. */
  module?: string;
}

export interface MainRun {
  /** What it printed before each of the first `pauses` pauses. If it ended earlier, the last entry is its final output. */
  printed: string[];
  pauses: number;
  ended: boolean;
}
