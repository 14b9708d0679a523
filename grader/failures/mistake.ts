import { stripVTControlCharacters } from "node:util";
import { messageOf } from "../common/faults";
import { cut } from "../common/words";
import type { Evidence, Failure, Hint, SourceLocation } from "../results/results";
import type { Observed } from "../runner/session";
import type { CallWatch } from "../sandbox/protocol";
import type { Signature } from "../types/signature";
import type { Call } from "./call";
import { truncateFigure } from "./figures";

const IS_MISTAKE: unique symbol = Symbol.for("plumbline.mistake");
const MAX_MESSAGE_LENGTH = 4000;
const MAX_PRINTED_LENGTH = 1100;
/** Jest's `toThrow` ends its message with the source and the stack of the error. */
const JEST_STACK = /\n\n +(>? *\d+ \||at )[^]*/;

/** What a check, or a spec's `fail`, offers to help the student. */
export interface Advice {
  hint?: Hint;
  /** A vaguer hint, used only if no misconception matches. */
  fallbackHint?: Hint;
  reproduction?: Reproduction;
  /** A spec's HelperTests, which are not type-checked. */
  helpers?: object;
}

/** The calls that show a failure, each a name and its arguments. A method is called on the most recently created object. */
export interface Reproduction {
  calls: readonly (readonly [name: string, ...args: unknown[]])[];
}

/** Where and how the mistake happened. Feedback uses this to look for its cause, and it is never shown. */
export interface Origin {
  method?: Signature;
  /** The method is missing, or its module did not load. */
  wasNotCalled?: boolean;
  /** The call ended its guest, for example at a time limit, so repeating it would be slow. */
  endedGuest?: boolean;
  /** The student's line at which the call threw or exited. */
  thrownAt?: SourceLocation;
  failing?: FailingCall;
  /** Looks for a shorter way to make the same kind of mistake. */
  simplify?: () => Promise<Mistake>;
  /** What went wrong, in the same words for every language, so that similar failures can be grouped. Default: the message. */
  summary?: string;
}

/** The call that failed a check, and what is needed to repeat it. */
export interface FailingCall {
  call: Call;
  /** The calls before it, since the modules were loaded. */
  earlier: readonly Call[];
  watch: CallWatch;
  /** Whether the check would accept this observation of the call. */
  passes(observed: Observed): boolean;
}

export interface MistakeDetails {
  /** What the student sees below the message. */
  evidence?: Evidence;
  advice?: Advice;
  origin?: Origin;
  /** With partial credit, the fraction of the cases that passed. */
  share?: number;
  /** Equal for similar failures that have no hint, so that the class's report can group them. */
  symptom?: string;
}

/** The student's code did the wrong thing. */
export class Mistake extends Error {
  readonly [IS_MISTAKE] = true;
  readonly evidence: Evidence;
  readonly advice: Advice;
  readonly origin: Origin;
  readonly share?: number;
  readonly symptom?: string;

  /** A spec's `fail` uses another copy of this class, inside Jest's sandbox. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return IS_MISTAKE in Object(value);
  }

  constructor(
    message: string,
    { evidence = {}, advice = {}, origin = {}, share, symptom }: MistakeDetails = {},
  ) {
    super(message);
    this.evidence = evidence;
    this.advice = advice;
    this.origin = origin;
    this.share = share;
    this.symptom = symptom;
  }

  /** A copy with some changes. The fields of `evidence`, `advice` and `origin` are merged into the existing ones. */
  with(changes: MistakeDetails & { message?: string }): Mistake {
    return new Mistake(changes.message ?? this.message, {
      evidence: { ...this.evidence, ...changes.evidence },
      advice: { ...this.advice, ...changes.advice },
      origin: { ...this.origin, ...changes.origin },
      share: changes.share ?? this.share,
      symptom: changes.symptom ?? this.symptom,
    });
  }

  /** A copy with another line at the end of its message. */
  withLine(line: string): Mistake {
    return this.with({ message: `${this.message}\n${line}` });
  }
}

/** What a body's call rejects with when the student's code throws. A spec sees only the student's name and message. */
export class StudentException extends Error {
  readonly #mistake: Mistake;

  constructor({ error, kinds }: { error: string; kinds: string[] }, mistake: Mistake) {
    // An exception arrives as "Name: message". JavaScript can also throw a plain string, which arrives in quotes.
    super(kinds.length > 0 ? error.replace(/^[^]*?(: |$)/, "") : error.replace(/^(['"`])([^]*)\1$/, "$2"));
    Object.defineProperty(this, "name", { value: kinds.at(0) ?? "Error" });
    this.stack = "";
    this.#mistake = mistake;
  }

  get mistake(): Mistake {
    return this.#mistake;
  }
}

/** A failed `expect` and a StudentException are mistakes too. Any other error is not the student's fault. */
export function asMistake(error: unknown): Mistake | undefined {
  if (error instanceof Mistake) return error;
  // `instanceof` would miss a StudentException from the other copy of this file.
  const { mistake } = Object(error) as Partial<StudentException>;
  if (mistake instanceof Mistake) return mistake;
  if (!isFailedExpect(error)) return undefined;
  const message = stripVTControlCharacters(messageOf(error));
  const isFromToThrow = /^expect\(.*\.toThrow/m.test(message);
  return new Mistake(isFromToThrow ? message.replace(JEST_STACK, "").trimEnd() : message);
}

export function isFailedExpect(error: unknown): boolean {
  const thrown = Object(error) as object;
  // A bundler may rename Jest's class, so it is known by its field.
  return Object.hasOwn(thrown, "matcherResult") || thrown.constructor?.name === "AssertionError";
}

/** Converts a check's error to the failure in the results, or to undefined if it is not the student's fault. */
export function failureFrom(error: unknown): (Failure & Pick<Mistake, "share">) | undefined {
  const mistake = asMistake(error);
  if (!mistake) return undefined;
  const { call, figures = [], location, printed, source, paste, unwritten, functions } = mistake.evidence;
  const { advice, symptom, share } = mistake;
  const evidence: Evidence = {
    ...(call && { call }),
    ...(call && paste && { paste }),
    ...(unwritten && { unwritten }),
    ...(figures.length > 0 && { figures: figures.map(truncateFigure) }),
    ...(location && { location }),
    ...(printed && { printed: cut(printed, MAX_PRINTED_LENGTH) }),
    ...(source && { source }),
    ...(functions && { functions }),
  };
  return {
    message: cut(mistake.message, MAX_MESSAGE_LENGTH),
    ...advice.hint,
    ...(symptom && { symptom }),
    ...(share && { share }),
    ...(Object.keys(evidence).length > 0 && { evidence }),
  };
}
