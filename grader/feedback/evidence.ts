import type { Reproduction } from "../checks/api";
import { answerIn, prepareCall } from "../checks/calls";
import type { ObservedCalls, Trace } from "../checks/trace";
import type { SourceFile } from "../common/source-file";
import { Mistake } from "../failures/mistake";
import { reproduce, type Step } from "../failures/reproduce";
import { variableFor } from "../failures/show-call";
import { excerptAround, excerptOf } from "../languages/excerpt";
import type { Program } from "../languages/language";
import type { Evidence, Excerpt } from "../results/results";
import type { Session } from "../runner/session";
import { MAIN, type Signature } from "../types/signature";
import { Handle } from "../types/wire";

/** The method that a failure is about, if it was called at all. */
export function calledIn(mistake: Mistake, trace: Trace, session: Session): Signature | undefined {
  return mistake.diagnostics.wasNotCalled ? undefined : methodIn(mistake, trace, session);
}

/** The mistake with all that it shows: the calls to paste and where, what they printed, and the student's source. */
export function withEvidence(mistake: Mistake, trace: Trace, session: Session): Mistake {
  const { message, evidence, diagnostics } = mistake;
  const { program } = session;
  const method = methodIn(mistake, trace, session);
  const steps = diagnostics.reproduction && stepsOf(diagnostics.reproduction, session);
  const call = steps ? reproduce(steps, program) : evidence.call;
  return new Mistake(
    message,
    {
      ...evidence,
      ...(steps && { call, printed: printedIn(steps.at(-1)!, trace.asked) }),
      ...(call && readyToPaste(call, [method ?? [], [...trace.methods]].flat(), session)),
      source: sourceOf(evidence, method, program),
    },
    diagnostics,
  );
}

function methodIn({ diagnostics }: Mistake, { methods }: Trace, session: Session): Signature | undefined {
  const steps = diagnostics.reproduction && stepsOf(diagnostics.reproduction, session);
  const [only] = methods.size === 1 ? methods : [];
  return diagnostics.method ?? steps?.at(-1)?.signature ?? only;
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
  // The file of a class that is made, since that of its parent could not import it.
  const made = methods.filter(({ kind }) => kind === "constructor");
  const file =
    main ?? [...made, ...methods].flatMap((each) => fileOf(each) ?? []).at(0) ?? program.sources[0];
  const others = [...program.sources, ...assignment.provided].filter((each) => each !== file);
  const { text, place } = program.notation.paste(statements, {
    file,
    others,
    hasRequiredMain: main !== undefined,
  });
  return { call: text, paste: place && { file: file.path, place } };
}

function stepsOf({ calls }: Reproduction, { assignment: { signatures } }: Session): Step[] | undefined {
  let object: { handle: Handle; module: string } | undefined;
  let objects = 0;
  const steps = calls.map(([name, ...args]): Step => {
    const signature = signatures.find(
      (each) => each.name === name && (each.kind !== "instance" || each.module === object?.module),
    );
    if (!signature) throw new Error(`\`calls\` names ${name}, which is no required method or has no object`);
    const call = prepareCall(signature, args);
    if (signature.kind !== "constructor")
      return { ...call, on: signature.kind === "instance" ? object!.handle : undefined };
    object = { handle: new Handle(0, variableFor(name, ++objects)), module: name };
    return { ...call, made: object.handle };
  });
  return steps.length > 0 ? steps : undefined;
}

function printedIn({ signature, args }: Step, asked: readonly ObservedCalls[]): string | undefined {
  const wanted = JSON.stringify(args);
  for (const { calls, observed } of asked.filter((each) => each.signature === signature)) {
    if (!observed.results?.some(({ printed }) => printed)) continue;
    const index = calls.findIndex((call) => JSON.stringify(call.args) === wanted);
    if (index >= 0) return answerIn(observed, index)?.printed;
  }
  return undefined;
}

function sourceOf(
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
