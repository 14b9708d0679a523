import { MAIN, type Signature } from "../assignment/signature";
import { mistakeInDeclaration } from "./declaration";
import { mistakeIn } from "./explain";
import type { Observed, Session } from "./host";
import { Mistake } from "./mistake";

export async function expectSignatures(session: Session): Promise<void> {
  const required = session.assignment.signatures.filter(({ name }) => name !== MAIN);
  const observations = await Promise.all(required.map((signature) => session.describe(signature)));
  // A class that is missing is one mistake, not one for each of its methods.
  const missingClasses = required
    .filter(({ kind }, index) => kind === "constructor" && observations[index].outcome === "missing")
    .map(({ module }) => module);
  const mistakes = required.flatMap((signature, index) =>
    signature.kind === "instance" && missingClasses.includes(signature.module)
      ? []
      : (mistakeInSignature(signature, observations[index], session) ?? []),
  );
  if (mistakes.length === 0) return;
  const messages = new Set(mistakes.map(({ message }) => message));
  const [{ evidence, leads }] = mistakes;
  if (messages.size === 1) throw new Mistake(mistakes[0].message, evidence, leads);
  const way = mistakes.map((mistake) => mistake.leads.way).join();
  throw new Mistake(
    [...messages].join("\n"),
    {},
    { hint: mistakes.find((mistake) => mistake.leads.hint)?.leads.hint, way },
  );
}

function mistakeInSignature(signature: Signature, observed: Observed, session: Session): Mistake | undefined {
  if (observed.outcome !== "described")
    return mistakeIn(observed, { signature, text: signature.name }, session);
  return mistakeInDeclaration(signature, observed.member, session.program);
}
