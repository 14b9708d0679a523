import type { Signature } from "../assignment/signature";
import { excerptAround, excerptOf } from "../languages/excerpt";
import type { Program } from "../languages/language";
import { Handle } from "../sandbox/values";
import type { Evidence, Excerpt } from "../results/results";
import type { Reproduction } from "./api";
import { answerIn, prepareCall } from "./calls";
import type { Asked } from "./diagnosis/body-trials";
import type { Session } from "./host";
import type { Mistake } from "./mistake";
import type { Notes } from "./notes";
import { reproduce, type Step } from "./reproduce";
import { variableFor } from "./show";

/** All that a failure shows, and the method to blame if it was called at all. */
export function evidenceFor(
  { evidence, leads }: Mistake,
  notes: Notes,
  session: Session,
): { evidence: Evidence; called?: Signature } {
  const { program } = session;
  const steps = leads.reproduction && stepsOf(leads.reproduction, session);
  const [only] = notes.methods.size === 1 ? notes.methods : [];
  const method = leads.method ?? steps?.at(-1)?.signature ?? only;
  return {
    called: leads.wasNotCalled ? undefined : method,
    evidence: {
      ...evidence,
      ...(steps && { call: reproduce(steps, program), printed: printedIn(steps.at(-1)!, notes.asked) }),
      source: sourceOf(evidence, method, program),
    },
  };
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

function printedIn({ signature, args }: Step, asked: readonly Asked[]): string | undefined {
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
