import { stripVTControlCharacters } from "node:util";
import type { Signature } from "../assignment/signature";
import { messageOf } from "../common/faults";
import { cut } from "../common/words";
import type { Evidence, Failure, Hint } from "../results/results";
import type { Detail, Reproduction } from "./api";
import { boundFigure } from "./figures";

const LONGEST_MESSAGE = 4000;

/** What is known of a mistake's cause. */
export interface Leads {
  hint?: Hint;
  /** A hint that is true but vague, for when no misconception matches. */
  lastResort?: Hint;
  method?: Signature;
  /** The method is missing, or its module did not load. */
  wasNotCalled?: boolean;
  reproduction?: Reproduction;
  /** What went wrong, where the message says it in words that depend on the language. */
  way?: string;
  symptom?: string;
  /** With partial credit, the part of the cases that is right. */
  share?: number;
}

/** The student's code did the wrong thing. */
export class Mistake extends Error {
  constructor(
    message: string,
    readonly evidence: Evidence = {},
    readonly leads: Leads = {},
  ) {
    super(message);
  }
}

export function fail(message: string, ...details: Detail[]): never {
  const given = details.filter((detail) => detail !== undefined);
  const hint = given.find((detail) => "hint" in detail);
  throw new Mistake(
    message,
    { figures: given.filter((detail) => "lines" in detail) },
    { hint: hint && checked(hint), reproduction: given.find((detail) => "calls" in detail) },
  );
}

export function withHint(error: unknown, hint: Hint | undefined): unknown {
  const mistake = asMistake(error);
  if (!mistake || !hint) return error;
  return new Mistake(mistake.message, mistake.evidence, { ...mistake.leads, hint: checked(hint) });
}

function checked({ misconception, hint }: Hint): Hint {
  if (typeof misconception === "string" && typeof hint === "string") return { misconception, hint };
  throw new Error("a hint is { misconception: its name, hint: its text }");
}

/** A failed `expect` is a mistake too. Any other error is not the student's. */
export function asMistake(error: unknown): Mistake | undefined {
  if (error instanceof Mistake) return error;
  const isAssertion = /^(JestAssertionError|AssertionError)$/.test(
    (Object(error) as object).constructor.name,
  );
  return isAssertion ? new Mistake(stripVTControlCharacters(messageOf(error))) : undefined;
}

/** The failure that an error from a check stands for, or undefined if the student is not to blame for it. */
export function failureFrom(error: unknown): (Failure & Pick<Leads, "share">) | undefined {
  const mistake = asMistake(error);
  if (!mistake) return undefined;
  const { call, figures = [], location, printed, source } = mistake.evidence;
  const { hint, symptom, share } = mistake.leads;
  const evidence: Evidence = {
    ...(call && { call }),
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
