import { MAIN, type Signature } from "../assignment/signature";
import { count } from "../common/words";
import type { Declaration, Program } from "../languages/language";
import { mistakeIn } from "./explain";
import type { Observed, Session } from "./host";
import { Mistake } from "./mistake";

export async function expectSignatures(session: Session): Promise<void> {
  const required = session.assignment.signatures.filter(({ name }) => name !== MAIN);
  const observations = await Promise.all(required.map((signature) => session.describe(signature)));
  const mistakes = required.flatMap(
    (signature, index) => mistakeInSignature(signature, observations[index], session) ?? [],
  );
  if (mistakes.length === 0) return;
  const messages = new Set(mistakes.map(({ message }) => message));
  throw new Mistake([...messages].join("\n"), messages.size === 1 ? mistakes[0].evidence : {});
}

function mistakeInSignature(signature: Signature, observed: Observed, session: Session): Mistake | undefined {
  if (observed.outcome !== "described")
    return mistakeIn(observed, { signature, text: signature.name }, session);
  const { program } = session;
  const { arity, definedAt } = observed.member;
  const declaration = definedAt && program.declarationAt(definedAt, arity);
  // A function that another one made has no declaration. Its length is only a lower bound.
  const problem = declaration
    ? (countProblem(signature, declaration) ?? typeProblem(signature, declaration, program))
    : arity > signature.parameters.length &&
      `takes ${count(arity, "parameter")}, not ${signature.parameters.length}`;
  if (!problem) return undefined;
  const message = `${signature.name} ${problem}. It should be ${program.showSignature(signature)}.`;
  return new Mistake(message, { location: declaration?.location });
}

function countProblem({ parameters: required }: Signature, { parameters }: Declaration): string | undefined {
  const fewest = parameters.findLastIndex(({ kind }) => kind === "required") + 1;
  const most = parameters.some(({ kind }) => kind === "rest") ? Infinity : parameters.length;
  if (fewest <= required.length && required.length <= most) return undefined;
  return `takes ${count(fewest > required.length ? fewest : most, "parameter")}, not ${required.length}`;
}

function typeProblem(
  signature: Signature,
  { parameters, returns }: Declaration,
  program: Program,
): string | undefined {
  const wrong = signature.parameters.flatMap(({ type: due }, index) => {
    const { name, type } = parameters.at(index) ?? {};
    return type && !type.fits(due) ? [{ name, type, due }] : [];
  });
  if (wrong.length > 1 && wrong.every(({ due }) => wrong.some(({ type }) => type.fits(due)))) {
    return "has its parameters in another order";
  }
  if (wrong.length > 0) {
    const [{ name, type, due }] = wrong;
    return `declares ${name} as ${type.text}, not ${program.showType(due)}`;
  }
  // A value returned where none is asked for does no harm.
  if (signature.returns === "void" || !returns || returns.fits(signature.returns)) return undefined;
  return `is declared to return ${returns.text}, not ${program.showType(signature.returns)}`;
}
