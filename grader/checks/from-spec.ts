import * as fc from "fast-check";
import { messageOf } from "../common/faults";
import type { SpecApi } from "../jest/doorway";
import { examinationFor, type Options } from "./examination";
import { Feedback } from "../feedback/feedback";
import type { Host } from "../runner/session";
import { fail, withHint } from "../failures/mistake";
import type { Body } from "./body/run-body";

const CHECK_OPTIONS: readonly (keyof Options)[] = ["points", "hidden"];
const CASE_OPTIONS: readonly (keyof Options)[] = [
  ...CHECK_OPTIONS,
  "calls",
  "given",
  "draws",
  "edgeCases",
  "compares",
  "tolerance",
  "spacing",
  "throws",
  "partialCredit",
  "alsoAccept",
  "mixAnswers",
  "rule",
  "draw",
];

export function createSpecApi(host: Host): SpecApi {
  const ids = new Set<string>();
  const feedback = new Feedback(host);
  const check = (id: string, title: string, options: Options, body?: Body): void => {
    try {
      validate(id, title, options, body);
      if (ids.has(id)) throw new Error("another check has the same id");
      ids.add(id);
      const { points, hidden } = options;
      host.declare({
        id,
        title,
        points,
        hidden: hidden ? true : undefined,
        run: feedback.around(id, examinationFor(id, options, body, host)),
      });
    } catch (error) {
      throw new Error(`check "${id}": ${messageOf(error)}`, { cause: error });
    }
  };
  return { check, fail, withHint, fc };
}

/** Specs are not type-checked when they grade, and a misspelt option must not be ignored. */
function validate(id: unknown, title: unknown, options: Options | undefined, body: Body | undefined): void {
  if (typeof id !== "string" || !/^\w[\w.-]*$/.test(id))
    throw new Error("an id is letters, digits, dots and dashes");
  if (typeof title !== "string") throw new Error("its title must follow its id");
  if (!options || !Number.isFinite(options.points) || options.points < 0)
    throw new Error("it needs `points`, 0 or more");
  const known: readonly string[] = body ? CHECK_OPTIONS : CASE_OPTIONS;
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown) throw new Error(`it has no option \`${unknown}\`, only ${known.join(", ")}`);
}
