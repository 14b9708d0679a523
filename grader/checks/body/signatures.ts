import { homeOf } from "../../assignment/requirements";
import { listOf } from "../../common/words";
import { mistakeInDeclaration } from "../../failures/declaration";
import { mistakeIn } from "../../failures/explain";
import { Mistake } from "../../failures/mistake";
import type { Observed, Session } from "../../runner/session";
import { isRequired, MAIN, type Signature, withKey } from "../../types/signature";
import type { TypeDeclaration } from "../../types/type-declaration";

export async function expectSignatures(session: Session): Promise<void> {
  const { signatures, types } = session.assignment;
  const required = signatures.filter((each) => each.name !== MAIN && isRequired(each));
  const subtypes = types.filter((type) => mustInherit(type, session));
  const classifications = await Promise.all(subtypes.map(({ name }) => session.classify(name)));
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
    ...subtypes.flatMap(
      (subtype, index) => mistakeInParents(subtype, classifications[index], missingClasses, session) ?? [],
    ),
    ...types.flatMap((type) => mistakeIfNotAbstract(type, session) ?? []),
  );
  if (mistakes.length > 0) throw combine(mistakes);
}

/** Fails unless a class extends and implements what it must. */
export async function expectParents(name: string, session: Session): Promise<void> {
  const type = session.assignment.types.find((each) => each.name === name)!;
  const mistake =
    mustInherit(type, session) && mistakeInParents(type, await session.classify(name), [], session);
  if (mistake) throw mistake;
}

function mustInherit(
  { kind, name, parents, libraryParents }: TypeDeclaration,
  { assignment }: Session,
): boolean {
  const isOwnClass = kind.endsWith("class") && homeOf(name, assignment) !== undefined;
  return isOwnClass && (parents.length > 0 || libraryParents !== undefined);
}

function combine(mistakes: Mistake[]): Mistake {
  const messages = new Set(mistakes.map(({ message }) => message));
  if (messages.size === 1) return mistakes[0];
  return new Mistake([...messages].join("\n"), {
    advice: { hint: mistakes.find(({ advice }) => advice.hint)?.advice.hint },
    origin: { summary: mistakes.map(({ origin }) => origin.summary).join() },
  });
}

function mistakeInSignature(signature: Signature, observed: Observed, session: Session): Mistake | undefined {
  if (observed.outcome !== "described")
    return mistakeIn(observed, { signature, text: signature.name }, session);
  return mistakeInDeclaration(signature, observed.member, session.program);
}

function mistakeIfNotAbstract(
  { kind, name }: TypeDeclaration,
  { assignment, program }: Session,
): Mistake | undefined {
  const mustBeAbstract = kind === "abstract class" && homeOf(name, assignment) !== undefined;
  if (!mustBeAbstract || program.isAbstract?.(name) !== false) return undefined;
  return new Mistake(`The class ${name} should be abstract, but is not.`, {
    origin: { summary: `${name} not abstract` },
  });
}

function mistakeInParents(
  { name, parents, libraryParents = [] }: TypeDeclaration,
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
  const missing = session.assignment.types
    .filter((type) => parents.includes(type.name) && !observed.ancestors.includes(type.name))
    .map((type) => `${type.kind === "interface" ? "implement" : "extend"} ${type.name}`);
  for (const parent of libraryParents)
    if (!observed.ancestors.includes(parent)) missing.push(`implement ${parent}`);
  if (missing.length === 0) return undefined;
  return new Mistake(`${name} should ${listOf(missing)}, but does not.`, {
    origin: { summary: `${name} ${missing.join()}` },
  });
}
