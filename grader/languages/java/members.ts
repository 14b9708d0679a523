import type { Signature } from "../../types/signature";
import { type Declaration, type DeclaredType, locationIn } from "../language";
import { ACCESS, type ClassMember, CONSTRUCTOR } from "./class-file/class-file";
import { genericTypesOf, type ShowClass, simpleName, typesIn } from "./class-file/descriptors";
import type { CompiledClass } from "./compile/compiler";
import { lineAt, outlineOf } from "./compile/outline";
import { fits } from "./types";

/** A method, a constructor or a field. */
export interface FoundMethod extends CompiledClass {
  method: ClassMember;
}

/** The closest match for a signature, in the module's class or its supertypes. It is never one of the `overloads`. */
export function findMember(
  signature: Signature,
  overloads: readonly Signature[],
  moduleClass: CompiledClass,
  classes: readonly CompiledClass[],
  show: ShowClass,
): FoundMethod | undefined {
  const owners = signature.kind === "constructor" ? [moduleClass] : withSupertypes(moduleClass, classes);
  const isExactly = (found: FoundMethod, wanted: Signature): boolean =>
    matchingParameters(found, wanted, show) === wanted.parameters.length;
  return membersNamedIn(owners, signature)
    .filter((found) => isExactly(found, signature) || !overloads.some((other) => isExactly(found, other)))
    .sort((a, b) => matchingParameters(b, signature, show) - matchingParameters(a, signature, show))
    .at(0);
}

export function withSupertypes(subtype: CompiledClass, classes: readonly CompiledClass[]): CompiledClass[] {
  const { superclass, interfaces } = subtype.file;
  const supertypes = [superclass, ...interfaces].flatMap(
    (name) => classes.find(({ file }) => file.name === name) ?? [],
  );
  return [subtype, ...supertypes.flatMap((each) => withSupertypes(each, classes))];
}

/** A required static method may be in another of the student's classes, if its parameters match exactly. */
export function findInHelpers(
  signature: Signature,
  classes: readonly CompiledClass[],
  show: ShowClass,
): FoundMethod[] {
  if (signature.kind !== "static") return [];
  return membersNamedIn(classes, signature).filter(
    (found) => matchingParameters(found, signature, show) === signature.parameters.length,
  );
}

function membersNamedIn(classes: readonly CompiledClass[], signature: Signature): FoundMethod[] {
  const wanted = signature.kind === "constructor" ? CONSTRUCTOR : signature.name;
  return classes.flatMap((own) =>
    (signature.access === "get" ? own.file.fields : own.file.methods)
      .filter(({ name, access }) => name === wanted && !(access & ACCESS.synthetic))
      .map((method) => ({ ...own, method })),
  );
}

/** How many parameters have the required type, or -1 if their number differs. */
function matchingParameters({ method }: FoundMethod, { parameters }: Signature, show: ShowClass): number {
  const types = genericTypesOf(method, show).types.slice(0, -1);
  if (types.length !== parameters.length) return -1;
  return types.filter((type, at) => fits(type, parameters[at].type)).length;
}

export function declarationOf(found: FoundMethod, show: ShowClass): Declaration {
  const { access, name, parameterNames } = found.method;
  // Java's `equals` takes an Object, whatever it is meant to be given.
  const types = genericTypesOf(found.method, show).types.map((text): DeclaredType => ({
    text,
    fits: (required) => fits(text, required) || (name === "equals" && text === "Object"),
  }));
  const returns = types.pop();
  const [firstLine, lastLine] = linesOf(found);
  const owner = simpleName(found.file.name);
  const isStatic = (access & ACCESS.static) !== 0;
  return {
    location: locationIn(found.source, firstLine),
    lastLine,
    prefix: isStatic ? `${owner}.` : `new ${owner}().`,
    parameters: types.map((type, index) => ({ name: parameterNames[index], kind: "required", type })),
    returns: name === CONSTRUCTOR ? undefined : returns,
    isPublic: (access & ACCESS.public) !== 0,
    isStatic,
    isAbstract: name === CONSTRUCTOR && (found.file.access & ACCESS.abstract) !== 0,
    enclosingClass: enclosingClassOf(found),
  };
}

/** javac gives an inner class's constructor a first parameter, for the enclosing object. */
function enclosingClassOf({ method }: FoundMethod): string | undefined {
  const isInner = method.name === CONSTRUCTOR && /^this\$\d/.test(method.parameterNames.at(0) ?? "");
  return isInner ? simpleName(typesIn(method.descriptor)[0]) : undefined;
}

/** A class file records only the lines of statements, so the declaration is found in the source. */
export function linesOf({ source, file, method }: FoundMethod): [first: number, last: number] {
  const name = method.name === CONSTRUCTOR ? simpleName(file.name) : method.name;
  if (file.fields.includes(method)) {
    const line = outlineOf(source).tokens.find(({ text }) => text === name)?.line ?? 1;
    return [line, line];
  }
  const header = outlineOf(source).methods.findLast(
    (each) => each.text === name && each.line <= (method.firstLine ?? Infinity),
  );
  if (header) return [header.line, lineAt(source, header.parent!.end)];
  return [method.firstLine ?? 1, method.firstLine ?? 1];
}
