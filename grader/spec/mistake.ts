import { stripVTControlCharacters } from "node:util";
import { messageOf } from "../common/faults";
import { cut } from "../common/words";
import type { Evidence, Failure, Hint } from "../results/results";
import type { Detail, Reproduction } from "./api";
import { boundFigure } from "./figures";

const LONGEST_MESSAGE = 4000;

/** The student's code did the wrong thing. */
export class Mistake extends Error {
  constructor(
    message: string,
    readonly evidence: Evidence = {},
    readonly leads: { hint?: Hint; reproduction?: Reproduction } = {},
  ) {
    super(message);
  }
}

export function fail(message: string, ...details: Detail[]): never {
  const given = details.filter((detail) => detail !== undefined);
  throw new Mistake(
    message,
    { figures: given.filter((detail) => "lines" in detail) },
    {
      hint: given.find((detail) => "hint" in detail),
      reproduction: given.find((detail) => "calls" in detail),
    },
  );
}

/** The failure that an error from a check stands for, or undefined if the student is not to blame for it. */
export function failureFrom(error: unknown): Failure | undefined {
  if (!(error instanceof Mistake)) return isAssertion(error) ? { message: textOf(error) } : undefined;
  const { figures = [], location, printed } = error.evidence;
  const evidence: Evidence = {
    ...(figures.length > 0 && { figures: figures.map(boundFigure) }),
    ...(location && { location }),
    ...(printed && { printed: cut(printed, 1100) }),
  };
  return {
    message: textOf(error),
    ...error.leads.hint,
    ...(Object.keys(evidence).length > 0 && { evidence }),
  };
}

function isAssertion(error: unknown): boolean {
  return /^(JestAssertionError|AssertionError)$/.test((Object(error) as object).constructor.name);
}

function textOf(error: unknown): string {
  const message = messageOf(error);
  return cut(error instanceof Mistake ? message : stripVTControlCharacters(message), LONGEST_MESSAGE);
}
