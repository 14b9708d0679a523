import { stripVTControlCharacters } from "node:util";
import type { Signature } from "../types/signature";
import { messageOf } from "../common/faults";
import { cut } from "../common/words";
import type { Evidence, Failure, Hint, SourceLocation } from "../results/results";
import type { CallWatch } from "../sandbox/protocol";
import type { Detail, Reproduction } from "../checks/api";
import { boundFigure } from "./figures";
import type { Observed } from "../runner/session";
import type { Step } from "./reproduce";

const IS_MISTAKE: unique symbol = Symbol.for("plumbline.mistake");
const LONGEST_MESSAGE = 4000;
/** Jest's `toThrow` ends its message with the source and the stack of the error. */
const JEST_STACK = /\n\n +(>? *\d+ \||at )[^]*/;

/** What is known of a mistake's cause. */
export interface Diagnostics {
  hint?: Hint;
  /** A hint that is true but vague, for when no misconception matches. */
  fallbackHint?: Hint;
  method?: Signature;
  /** The method is missing, or its module did not load. */
  wasNotCalled?: boolean;
  /** The call ended its guest, as at a limit. Every further try might cost as much again. */
  endedGuest?: boolean;
  reproduction?: Reproduction;
  /** A spec's HelperTests, which are not type-checked. */
  helpers?: object;
  failing?: FailingCall;
  /** The student's line at which the call threw or exited. */
  thrownAt?: SourceLocation;
  /** What went wrong, where the message says it in words that depend on the language. */
  way?: string;
  symptom?: string;
  /** With partial credit, the part of the cases that is right. */
  share?: number;
}

/** The call that a check failed on, with what it takes to try it again. */
export interface FailingCall {
  call: Step;
  /** The calls before it, since the modules were loaded. */
  earlier: readonly Step[];
  watch: CallWatch;
  /** Whether the check would accept this observation of the call alone. */
  passes(observed: Observed): boolean;
}

/** The student's code did the wrong thing. */
export class Mistake extends Error {
  readonly [IS_MISTAKE] = true;

  /** A spec's `fail` uses another copy of this class, inside Jest's sandbox. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return IS_MISTAKE in Object(value);
  }

  constructor(
    message: string,
    readonly evidence: Evidence = {},
    readonly diagnostics: Diagnostics = {},
  ) {
    super(message);
  }

  with(diagnostics: Diagnostics): Mistake {
    return new Mistake(this.message, this.evidence, { ...this.diagnostics, ...diagnostics });
  }
}

/** What a body's call rejects with where the student's code threw. A spec sees their name and message, and none of our words. */
export class StudentException extends Error {
  readonly #mistake: Mistake;

  constructor({ error, kinds }: { error: string; kinds: string[] }, mistake: Mistake) {
    // Only JavaScript can throw what is not an exception, such as a string, which comes in quotes.
    super(kinds.length > 0 ? error.replace(/^[^]*?(: |$)/, "") : error.replace(/^(['"`])([^]*)\1$/, "$2"));
    Object.defineProperty(this, "name", { value: kinds.at(0) ?? "Error" });
    this.stack = "";
    this.#mistake = mistake;
  }

  get mistake(): Mistake {
    return this.#mistake;
  }
}

/** Fails the check in your own words, with figures to draw, a hint and the calls that show it. */
export function fail(message: string, ...details: Detail[]): never {
  const given = details.filter((detail) => detail !== undefined);
  const hint = given.find((detail) => "hint" in detail);
  throw new Mistake(
    message,
    { figures: given.filter((detail) => "lines" in detail) },
    {
      hint: hint && checked(hint),
      reproduction: given.find((detail) => "calls" in detail),
      helpers: given.find((detail) => "helpers" in detail)?.helpers,
    },
  );
}

/** Adds your hint to a failure that a call or an `expect` threw, for you to throw again. Any other error is left as it is. */
export function withHint(error: unknown, hint: Hint | undefined, tests?: { helpers: object }): unknown {
  const mistake = asMistake(error);
  if (!mistake || !(hint ?? tests)) return error;
  return mistake.with({ ...(hint && { hint: checked(hint) }), ...(tests && { helpers: tests.helpers }) });
}

function checked({ misconception, hint }: Hint): Hint {
  if (typeof misconception === "string" && typeof hint === "string") return { misconception, hint };
  throw new Error("a hint is { misconception: its name, hint: its text }");
}

/** A failed `expect` is a mistake too. Any other error is not the student's. */
export function asMistake(error: unknown): Mistake | undefined {
  if (error instanceof Mistake) return error;
  // A StudentException, from either copy of this file.
  const { mistake } = Object(error) as Partial<StudentException>;
  if (mistake instanceof Mistake) return mistake;
  if (!isFailedExpect(error)) return undefined;
  const message = stripVTControlCharacters(messageOf(error));
  return new Mistake(
    /^expect\(.*\.toThrow/m.test(message) ? message.replace(JEST_STACK, "").trimEnd() : message,
  );
}

export function isFailedExpect(error: unknown): boolean {
  return /^(JestAssertionError|AssertionError)$/.test((Object(error) as object).constructor.name);
}

/** The failure that an error from a check stands for, or undefined if the student is not to blame for it. */
export function failureFrom(error: unknown): (Failure & Pick<Diagnostics, "share">) | undefined {
  const mistake = asMistake(error);
  if (!mistake) return undefined;
  const { call, figures = [], location, printed, source, paste, unwritten } = mistake.evidence;
  const { hint, symptom, share } = mistake.diagnostics;
  const evidence: Evidence = {
    ...(call && { call }),
    ...(call && paste && { paste }),
    ...(unwritten && { unwritten }),
    ...(figures.length > 0 && { figures: figures.map(boundFigure) }),
    ...(location && { location }),
    ...(printed && { printed: cut(printed, 1100) }),
    ...(source && { source }),
  };
  return {
    message: cut(mistake.message, LONGEST_MESSAGE),
    ...hint,
    ...(symptom && { symptom }),
    ...(share && { share }),
    ...(Object.keys(evidence).length > 0 && { evidence }),
  };
}
