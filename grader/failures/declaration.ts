import { MAIN, type Signature } from "../types/signature";
import { count } from "../common/words";
import type { Declaration, Program } from "../languages/language";
import type { Member } from "../sandbox/protocol";
import { hintOn } from "./hints";
import { Mistake } from "./mistake";

const OTHER_ORDER = "has its parameters in another order";

/** What is off in the way that the student declared a required member, if anything. */
export function mistakeInDeclaration(
  signature: Signature,
  { arity, definedAt }: Member,
  program: Program,
): Mistake | undefined {
  const declaration = definedAt && program.declarationAt(definedAt, arity);
  if (declaration?.enclosingClass) return mistakeOfInnerClass(signature, declaration);
  if (declaration?.isAbstract)
    return new Mistake(`The class ${signature.name} is abstract, so it makes no objects.`, {
      location: declaration.location,
    });
  if (declaration)
    return mistakeOf(signature, problemsWith(signature, declaration, program), program, declaration);
  // A function that another one made has no declaration. Its length is only a lower bound.
  const { length } = signature.parameters;
  return mistakeOf(
    signature,
    arity > length ? [`takes ${count(arity, "parameter")}, not ${length}`] : [],
    program,
  );
}

/** Whether a method is declared so that a call cannot mean to it what it should. For feedback only. */
export function mistakeInSource(signature: Signature, program: Program): Mistake | undefined {
  const declaration = signature.name === MAIN ? undefined : program.guessDeclaration(signature);
  if (!declaration) return undefined;
  if (declaration.enclosingClass) return mistakeOfInnerClass(signature, declaration);
  const isReordered = typeProblem(signature, declaration, program) === OTHER_ORDER;
  const problem = countProblem(signature, declaration) ?? (isReordered ? OTHER_ORDER : undefined);
  return mistakeOf(signature, problem ? [problem] : [], program);
}

function mistakeOfInnerClass({ name }: Signature, { enclosingClass, location }: Declaration): Mistake {
  return new Mistake(
    `The class ${name} is declared inside ${enclosingClass}, so its objects cannot be made on their own. Move it out of ${enclosingClass}, or declare it static.`,
    { location },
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
  return new Mistake(
    `${nameOf(signature)} ${problems.join(", and ")}. It should be ${program.showSignature(signature)}.`,
    { location: declaration?.location },
    { hint: hintOn(problems.includes(OTHER_ORDER) ? "parameters-in-another-order" : "another-signature") },
  );
}

function nameOf({ kind, name }: Signature): string {
  return kind === "constructor" ? `The constructor of ${name}` : name;
}

/** A static method can be called on an object too, so only a missing `static` is off. */
function modifierProblem({ kind }: Signature, { isPublic, isStatic }: Declaration): string | undefined {
  const lacking = [
    isPublic === false && "public",
    kind === "static" && isStatic === false && "static",
  ].filter(Boolean);
  return lacking.length > 0 ? `is not ${lacking.join(" or ")}` : undefined;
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
    return OTHER_ORDER;
  }
  if (wrong.length > 0) {
    const [{ name, type, due }] = wrong;
    return `declares ${name} as ${type.text}, not ${program.showType(due)}`;
  }
  // A value returned where none is asked for does no harm.
  if (signature.returns.kind === "void" || !returns || returns.fits(signature.returns)) return undefined;
  return `is declared to return ${returns.text}, not ${program.showType(signature.returns)}`;
}
