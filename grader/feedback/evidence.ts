import type { ObservedCalls } from "../checks/call-set";
import { answerIn, prepareCall } from "../checks/calls";
import type { Trace } from "../checks/trace";
import type { SourceFile } from "../common/source-file";
import { type Call, variableFor } from "../failures/call";
import type { Mistake, Reproduction } from "../failures/mistake";
import { reproduce } from "../failures/reproduce";
import { excerptAround, excerptOf } from "../languages/excerpt";
import type { Program } from "../languages/language";
import type { Evidence, Excerpt } from "../results/results";
import type { Session } from "../runner/session";
import { MAIN, type Signature } from "../types/signature";
import { Handle } from "../types/wire";
import { functionsUsedBy } from "./functions-used";

/** Adds the calls to paste, where to paste them, what they printed, and the student's source. */
export function withEvidence(mistake: Mistake, trace: Trace, session: Session): Mistake {
  const { program } = session;
  const method = methodOf(mistake, trace, session);
  const steps = stepsOf(mistake.advice.reproduction, session);
  const call = steps ? reproduce(steps, program) : mistake.evidence.call;
  return mistake.with({
    evidence: {
      ...(steps && { call, printed: printedBy(steps.at(-1)!, trace.bodyCalls) }),
      ...(call && readyToPaste(call, [...(method ? [method] : []), ...trace.methods], session)),
      source: excerptFor(mistake.evidence, method, program),
      functions: method && functionsUsedBy(method, program),
    },
  });
}

/** The method that a failure is about, if we can tell. */
export function methodOf(
  { advice, origin }: Mistake,
  { methods }: Trace,
  session: Session,
): Signature | undefined {
  const steps = stepsOf(advice.reproduction, session);
  const [only] = methods.size === 1 ? methods : [];
  return origin.method ?? steps?.at(-1)?.signature ?? only;
}

function readyToPaste(
  statements: string,
  methods: readonly Signature[],
  { program, assignment }: Session,
): Pick<Evidence, "call" | "paste"> {
  const fileOf = (signature: Signature): SourceFile | undefined =>
    program.sources.find(({ path }) => path === program.guessDeclaration(signature)?.location.file);
  const [main] = assignment.signatures
    .filter(({ name }) => name === MAIN)
    .flatMap((each) => fileOf(each) ?? []);
  // Prefer the file of a class that the calls create, since its parent's file could not import it.
  const constructors = methods.filter(({ kind }) => kind === "constructor");
  const file =
    main ?? [...constructors, ...methods].flatMap((each) => fileOf(each) ?? []).at(0) ?? program.sources[0];
  const others = [...program.sources, ...assignment.provided].filter((each) => each !== file);
  const { text, place } = program.notation.paste(statements, {
    file,
    others,
    hasRequiredMain: main !== undefined,
  });
  return { call: text, paste: place && { file: file.path, place } };
}

/** Resolves the calls that a spec passed to `fail`. */
function stepsOf(
  reproduction: Reproduction | undefined,
  { assignment: { signatures } }: Session,
): Call[] | undefined {
  let object: { handle: Handle; module: string } | undefined;
  let objects = 0;
  const steps = (reproduction?.calls ?? []).map(([name, ...args]): Call => {
    const signature = signatures.find(
      (each) => each.name === name && (each.kind !== "instance" || each.module === object?.module),
    );
    if (!signature)
      throw new Error(
        `\`calls\` names ${name}, which is not a required method, or has no object to be called on`,
      );
    const call = prepareCall(signature, args);
    if (signature.kind !== "constructor")
      return { ...call, on: signature.kind === "instance" ? object!.handle : undefined };
    object = { handle: new Handle(0, variableFor(name, ++objects)), module: name };
    return { ...call, made: object.handle };
  });
  return steps.length > 0 ? steps : undefined;
}

function printedBy({ signature, args }: Call, bodyCalls: readonly ObservedCalls[]): string | undefined {
  const wanted = JSON.stringify(args);
  for (const { calls, observed } of bodyCalls.filter((each) => each.signature === signature)) {
    if (!observed.results?.some(({ printed }) => printed)) continue;
    const index = calls.findIndex((call) => JSON.stringify(call.args) === wanted);
    if (index >= 0) return answerIn(observed, index)?.printed;
  }
  return undefined;
}

function excerptFor(
  { location }: Evidence,
  method: Signature | undefined,
  program: Program,
): Excerpt | undefined {
  const declaration = method && program.guessDeclaration(method);
  const place = location ?? declaration?.location;
  const file = program.sources.find(({ path }) => path === place?.file);
  if (!file) return undefined;
  return location ? excerptAround(file, location.line) : excerptOf(file, place!.line, declaration!.lastLine);
}
