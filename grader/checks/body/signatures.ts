import { listOf } from "../../common/words";
import { mistakeInDeclaration } from "../../failures/declaration";
import { mistakeIn } from "../../failures/explain";
import { Mistake } from "../../failures/mistake";
import type { Observed, Session } from "../../runner/session";
import { MAIN, type Signature, withKey } from "../../types/signature";
import type { TypeDeclaration } from "../../types/type-declaration";

export async function expectSignatures(session: Session): Promise<void> {
  const { signatures, types, modules } = session.assignment;
  const required = signatures.filter(({ name, isImplied }) => name !== MAIN && !isImplied);
  const heirs = types.filter(({ name, parents }) => modules.includes(name) && parents.length > 0);
  const lineages = await Promise.all(heirs.map(({ name }) => session.classify(name)));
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
  mistakes.push(
    ...heirs.flatMap((heir, index) => mistakeInLineage(heir, lineages[index], missingClasses, session) ?? []),
    ...types.flatMap((type) => mistakeInAbstraction(type, session) ?? []),
  );
  if (mistakes.length === 0) return;
  const messages = new Set(mistakes.map(({ message }) => message));
  const [{ evidence, diagnostics }] = mistakes;
  if (messages.size === 1) throw new Mistake(mistakes[0].message, evidence, diagnostics);
  const way = mistakes.map((mistake) => mistake.diagnostics.way).join();
  throw new Mistake(
    [...messages].join("\n"),
    {},
    { hint: mistakes.find((mistake) => mistake.diagnostics.hint)?.diagnostics.hint, way },
  );
}

function mistakeInSignature(signature: Signature, observed: Observed, session: Session): Mistake | undefined {
  if (observed.outcome !== "described")
    return mistakeIn(observed, { signature, text: signature.name }, session);
  return mistakeInDeclaration(signature, observed.member, session.program);
}

function mistakeInAbstraction(
  { kind, name }: TypeDeclaration,
  { assignment, program }: Session,
): Mistake | undefined {
  const isDue = kind === "abstract class" && assignment.modules.includes(name);
  if (!isDue || program.isAbstract?.(name) !== false) return undefined;
  return new Mistake(
    `The class ${name} should be abstract, but is not.`,
    {},
    { way: `${name} not abstract` },
  );
}

function mistakeInLineage(
  { name, parents }: TypeDeclaration,
  observed: Observed,
  missingClasses: readonly string[],
  session: Session,
): Mistake | undefined {
  if (missingClasses.includes(name)) return undefined;
  if (observed.outcome === "missing") return new Mistake(`The class ${name} is missing.`);
  if (observed.outcome !== "classified") {
    const signature: Signature = withKey({
      kind: "constructor",
      module: name,
      name,
      parameters: [],
      returns: { kind: "class", name },
    });
    return mistakeIn(observed, { signature, text: name }, session);
  }
  const lacking = session.assignment.types
    .filter((type) => parents.includes(type.name) && !observed.ancestors.includes(type.name))
    .map((type) => `${type.kind === "interface" ? "implement" : "extend"} ${type.name}`);
  if (lacking.length === 0) return undefined;
  return new Mistake(
    `${name} should ${listOf(lacking)}, but does not.`,
    {},
    { way: `${name} ${lacking.join()}` },
  );
}
