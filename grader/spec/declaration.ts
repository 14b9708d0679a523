import type { Signature } from "../assignment/signature";
import { count } from "../common/words";
import type { Declaration, Program } from "../languages/language";
import type { Member } from "../sandbox/protocol";
import { Mistake } from "./mistake";

/** What is off in the way that the student declared a required member, if anything. */
export function mistakeInDeclaration(
  signature: Signature,
  { arity, definedAt }: Member,
  program: Program,
): Mistake | undefined {
  const declaration = definedAt && program.declarationAt(definedAt, arity);
  // A function that another one made has no declaration. Its length is only a lower bound.
  const problems = declaration
    ? [
        modifierProblem(signature, declaration),
        countProblem(signature, declaration) ?? typeProblem(signature, declaration, program),
      ]
    : [
        arity > signature.parameters.length &&
          `takes ${count(arity, "parameter")}, not ${signature.parameters.length}`,
      ];
  const problem = problems.filter(Boolean).join(", and ");
  if (!problem) return undefined;
  const message = `${nameOf(signature)} ${problem}. It should be ${program.showSignature(signature)}.`;
  return new Mistake(message, { location: declaration?.location });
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
