import { deriveSeed } from "../common/hash";
import { needsNoObject } from "../types/signature";
import type { CaseOptions, Method } from "./api";
import { type Body, runBody } from "./body/run-body";
import { CaseCheck } from "./cases/case-check";
import type { Check, CheckContext, SourcePosition } from "./check";
import type { CheckRun } from "./trace";
import { explainUnknownMethod } from "./unknown-method";

type Options = CaseOptions<Method> & { calls?: string };

/** The arguments of a spec's call of `check`. */
export interface CheckArguments {
  id: string;
  title: string;
  options: Options;
  body?: Body;
}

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

export function checkFromSpec(declaration: CheckArguments, declaredAt: SourcePosition[]): Check {
  const { id, title, options } = declaration;
  return {
    id,
    title,
    points: options?.points,
    hidden: options?.hidden ? true : undefined,
    declaredAt,
    prepare(context) {
      validate(declaration);
      return prepareRun(declaration, context);
    },
  };
}

/** There are two kinds of check: a body, and one method called on many cases. */
export function prepareRun(
  { id, options, body }: Omit<CheckArguments, "title">,
  context: CheckContext,
): CheckRun {
  if (body) return (session, trace) => runBody(body, deriveSeed(context.seed, id, "samples"), session, trace);
  const { signatures } = context.assignment;
  const signature = signatures.find((each) => each.name === options.calls && needsNoObject(each));
  if (!signature) throw new Error(explainUnknownMethod(options.calls, signatures));
  const check = new CaseCheck(id, signature, options, context);
  return (session, trace) => check.run(session, trace);
}

/** Specs are not type-checked when they grade, and a misspelt option must not be ignored. */
function validate({ id, title, options, body }: Partial<CheckArguments>): void {
  if (typeof id !== "string" || !/^\w[\w.-]*$/.test(id))
    throw new Error("an id is letters, digits, dots and dashes");
  if (typeof title !== "string") throw new Error("its title must follow its id");
  if (!options || !Number.isFinite(options.points) || options.points < 0)
    throw new Error("it needs `points`, 0 or more");
  const known: readonly string[] = body ? CHECK_OPTIONS : CASE_OPTIONS;
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown) throw new Error(`it has no option \`${unknown}\`, only ${known.join(", ")}`);
}
