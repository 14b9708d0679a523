import { deriveSeed } from "../common/hash";
import { needsNoObject, type Signature, signaturesNamed } from "../types/signature";
import type { AnyMethods, CaseOptions, Method, Script, SequenceOptions } from "./api";
import { type Body, runBody } from "./body/run-body";
import { CaseCheck } from "./cases/case-check";
import type { Check, CheckContext, SourcePosition } from "./check";
import { SequenceCheck } from "./sequences/sequence-check";
import type { CheckRun } from "./trace";
import { explainAmbiguousName, explainUnknownMethod } from "./unknown-method";
import { MATCHING, validateMatching } from "../compare/match-text";

type Options = (CaseOptions<Method> | SequenceOptions) & { calls?: string; script?: Script<AnyMethods> };

/** The arguments of a spec's call of `check`. */
export interface CheckArguments {
  id: string;
  title: string;
  options: Options;
  body?: Body;
}

type Kind = "body" | "cases" | "sequences" | "script";

const COMPARING = ["draws", "tolerance", ...MATCHING, "anyOrder"];
/** Besides `points` and `hidden`. */
const OPTIONS: Record<Kind, string[]> = {
  body: [],
  cases: [
    ...["calls", "given", "specialValues", "precondition", "edgeCases", "compares", ...COMPARING],
    ...["throws", "partialCredit", "alsoAccept", "mixAnswers", "rule", "draw"],
  ],
  sequences: [
    "calls",
    "methods",
    "except",
    "given",
    "specialValues",
    "copies",
    "files",
    "input",
    ...COMPARING,
  ],
  script: ["script", "files", "input", ...COMPARING],
};

export function checkFromSpec(declaration: CheckArguments, declaredAt: SourcePosition[]): Check {
  const { id, title, options } = declaration;
  return {
    id,
    title,
    points: options?.points,
    hidden: options?.hidden ? true : undefined,
    declaredAt,
    prepare(context) {
      validate(declaration, context);
      return prepareRun(declaration, context);
    },
  };
}

export function prepareRun(declaration: Omit<CheckArguments, "title">, context: CheckContext): CheckRun {
  const { id, options, body } = declaration;
  if (body) return (session, trace) => runBody(body, deriveSeed(context.seed, id, "samples"), session, trace);
  const check =
    kindOf(declaration, context) === "cases"
      ? new CaseCheck(id, functionsNamed(options.calls, context)[0], options as CaseOptions<Method>, context)
      : new SequenceCheck(id, options as SequenceOptions, context);
  return (session, trace) => check.run(session, trace);
}

/** A function of plain data is called on cases. Whatever involves objects needs sequences of calls. */
function kindOf(
  { options: { calls, script }, body }: Omit<CheckArguments, "title">,
  context: CheckContext,
): Kind {
  if (body) return "body";
  if (script) return "script";
  const { signatures, types, modules } = context.assignment;
  const functions = functionsNamed(calls, context);
  if (functions.length > 1) throw new Error(explainAmbiguousName(calls!, functions, signatures));
  if (functions.length === 1) return needsNoObject(functions[0]) ? "cases" : "sequences";
  if ([...types.map(({ name }) => name), ...modules].includes(calls!)) return "sequences";
  throw new Error(explainUnknownMethod(calls, signatures));
}

function functionsNamed(name: string | undefined, { assignment }: CheckContext): Signature[] {
  return signaturesNamed(name ?? "", assignment.signatures).filter(({ kind }) => kind === "static");
}

/** Specs are not type-checked when they grade, and a misspelt option must not be ignored. */
function validate({ id, title, options, body }: Partial<CheckArguments>, context: CheckContext): void {
  if (typeof id !== "string" || !/^\w[\w.-]*$/.test(id))
    throw new Error("an id is letters, digits, dots and dashes");
  if (typeof title !== "string") throw new Error("its title must follow its id");
  if (!options || !Number.isFinite(options.points) || options.points < 0)
    throw new Error("it needs `points`, 0 or more");
  const known = ["points", "hidden", ...OPTIONS[kindOf({ id, options, body }, context)]];
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown) throw new Error(`it has no option \`${unknown}\`, only ${known.join(", ")}`);
  validateMatching(options);
}
