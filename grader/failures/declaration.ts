import { count } from "../common/words";
import type { Declaration, Program } from "../languages/language";
import type { Member } from "../sandbox/protocol";
import { MAIN, type Signature } from "../types/signature";
import { builtInHint } from "./hints";
import { Mistake } from "./mistake";

const WRONG_ORDER = "has its parameters in the wrong order";

/** Compares the declaration of the member that the guest found with the required signature. */
export function mistakeInDeclaration(
  signature: Signature,
  { arity, definedAt }: Member,
  program: Program,
): Mistake | undefined {
  const declaration = definedAt && program.declarationAt(definedAt, arity);
  // In JavaScript a field has no declaration of its own to check.
  if (signature.access && !declaration) return undefined;
  if (declaration?.enclosingClass) return mistakeOfInnerClass(signature, declaration);
  if (declaration?.isAbstract)
    return new Mistake(`The class ${signature.name} is abstract, so its objects cannot be created.`, {
      evidence: { location: declaration.location },
    });
  if (declaration)
    return mistakeOf(signature, problemsWith(signature, declaration, program), program, declaration);
  // A function that is created at run time has no declaration, and its arity is only a lower bound.
  const { length } = signature.parameters;
  const problems = arity > length ? [`takes ${count(arity, "parameter")}, not ${length}`] : [];
  return mistakeOf(signature, problems, program);
}

/** Looks in the source for a declaration that would explain a failed call. It guesses, so it is only for feedback. */
export function mistakeInSource(signature: Signature, program: Program): Mistake | undefined {
  const declaration = signature.name === MAIN ? undefined : program.guessDeclaration(signature);
  if (!declaration) return undefined;
  if (declaration.enclosingClass) return mistakeOfInnerClass(signature, declaration);
  const isReordered = typeProblem(signature, declaration, program) === WRONG_ORDER;
  const problem = countProblem(signature, declaration) ?? (isReordered ? WRONG_ORDER : undefined);
  return mistakeOf(signature, problem ? [problem] : [], program);
}

function mistakeOfInnerClass({ name }: Signature, { enclosingClass, location }: Declaration): Mistake {
  return new Mistake(
    `The class ${name} is declared inside ${enclosingClass}, so its objects cannot be made on their own. Move it out of ${enclosingClass}, or declare it static.`,
    { evidence: { location } },
  );
}

function problemsWith(signature: Signature, declaration: Declaration, program: Program): string[] {
  return [
    modifierProblem(signature, declaration),
    countProblem(signature, declaration) ?? typeProblem(signature, declaration, program),
  ].filter((problem) => problem !== undefined);
}

function mistakeOf(
  signature: Signature,
  problems: string[],
  program: Program,
  declaration?: Declaration,
): Mistake | undefined {
  if (problems.length === 0) return undefined;
  const subject = signature.kind === "constructor" ? `The constructor of ${signature.name}` : signature.name;
  const hint = builtInHint(
    problems.includes(WRONG_ORDER) ? "parameters-in-another-order" : "another-signature",
  );
  return new Mistake(
    `${subject} ${problems.join(", and ")}. It should be ${program.showSignature(signature)}.`,
    {
      evidence: { location: declaration?.location },
      advice: { hint },
    },
  );
}

/** A static method can be called on an object too, so only a missing `static` is a problem. */
function modifierProblem({ kind }: Signature, { isPublic, isStatic }: Declaration): string | undefined {
  const missing = [
    isPublic === false && "public",
    kind === "static" && isStatic === false && "static",
  ].filter(Boolean);
  return missing.length > 0 ? `is not ${missing.join(" or ")}` : undefined;
}

function countProblem(
  { parameters: required }: Signature,
  { parameters, lacksSelf }: Declaration,
): string | undefined {
  if (required.some(({ isRest }) => isRest) && parameters.some(({ kind }) => kind === "rest"))
    return undefined;
  const min = parameters.findLastIndex(({ kind }) => kind === "required") + 1;
  const max = parameters.some(({ kind }) => kind === "rest") ? Infinity : parameters.length;
  if (min <= required.length && required.length <= max) return undefined;
  if (lacksSelf && max < required.length) return "lacks its first parameter, self";
  return `takes ${count(min > required.length ? min : max, "parameter")}, not ${required.length}`;
}

function typeProblem(
  signature: Signature,
  { parameters, returns }: Declaration,
  program: Program,
): string | undefined {
  const wrong = signature.parameters.flatMap(({ type: required }, index) => {
    const { name, type } = parameters.at(index) ?? {};
    return type && !type.fits(required) ? [{ name, type, required }] : [];
  });
  const fitsAnotherPosition = wrong.every(({ required }) => wrong.some(({ type }) => type.fits(required)));
  if (wrong.length > 1 && fitsAnotherPosition) return WRONG_ORDER;
  if (wrong.length > 0) {
    const [{ name, type, required }] = wrong;
    return `declares ${name} as ${type.text}, not ${program.showType(required)}`;
  }
  // Returning a value from a void method does no harm.
  if (signature.returns.kind === "void" || !returns || returns.fits(signature.returns)) return undefined;
  return `is declared to return ${returns.text}, not ${program.showType(signature.returns)}`;
}
