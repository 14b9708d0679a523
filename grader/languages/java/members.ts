import type { Signature } from "../../types/signature";
import type { SourceFile } from "../../common/source-file";
import { type Declaration, type DeclaredType, locationIn } from "../language";
import {
  ACCESS,
  type ClassFile,
  type ClassMember,
  simpleName,
  typesIn,
  writtenTypesOf,
} from "./class-file/class-file";
import { endOfBody, lineAt, outlineOf } from "./compile/outline";
import { fits } from "./types";

export interface OwnClass {
  source: SourceFile;
  file: ClassFile;
}

export interface Found extends OwnClass {
  method: ClassMember;
}

const CONSTRUCTOR = "<init>";

/** The method that was meant, in the module's class or one that it extends. */
export function findMember(
  signature: Signature,
  moduleClass: OwnClass,
  classes: readonly OwnClass[],
  show: (type: string) => string,
): Found | undefined {
  const lineage = (own: OwnClass | undefined): OwnClass[] =>
    own
      ? [
          own,
          ...[own.file.superclass, ...own.file.interfaces].flatMap((name) =>
            lineage(classes.find(({ file }) => file.name === name)),
          ),
        ]
      : [];
  const owners = signature.kind === "constructor" ? [moduleClass] : lineage(moduleClass);
  return namesakesIn(owners, signature)
    .sort((a, b) => likeness(b, signature, show) - likeness(a, signature, show))
    .at(0);
}

/** A required static method may be in another of the student's classes, if it takes just what is required. */
export function findInHelpers(
  signature: Signature,
  classes: readonly OwnClass[],
  show: (type: string) => string,
): Found[] {
  if (signature.kind !== "static") return [];
  return namesakesIn(classes, signature).filter(
    (found) => likeness(found, signature, show) === signature.parameters.length,
  );
}

function namesakesIn(classes: readonly OwnClass[], signature: Signature): Found[] {
  const wanted = signature.kind === "constructor" ? CONSTRUCTOR : signature.name;
  return classes.flatMap((own) =>
    own.file.methods
      .filter(({ name, access }) => name === wanted && !(access & ACCESS.synthetic))
      .map((method) => ({ ...own, method })),
  );
}

/** How many parameters have the required type, or -1 where their number differs. */
function likeness({ method }: Found, { parameters }: Signature, show: (type: string) => string): number {
  const types = writtenTypesOf(method, show).slice(0, -1);
  if (types.length !== parameters.length) return -1;
  return types.filter((type, at) => fits(type, parameters[at].type)).length;
}

export function declarationOf(found: Found, show: (type: string) => string): Declaration {
  const { access, name, parameterNames } = found.method;
  // Java's `equals` takes an Object, whatever it is meant to be given.
  const types = writtenTypesOf(found.method, show).map((text): DeclaredType => ({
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

/** javac gives an inner class's constructor a first parameter, for the object around it. */
function enclosingClassOf({ method }: Found): string | undefined {
  const isInner = method.name === CONSTRUCTOR && /^this\$\d/.test(method.parameterNames.at(0) ?? "");
  return isInner ? simpleName(typesIn(method.descriptor)[0]) : undefined;
}

/** A class file knows only the lines of statements. */
function linesOf({ source, file, method }: Found): [first: number, last: number] {
  const name = method.name === CONSTRUCTOR ? simpleName(file.name) : method.name;
  const header = outlineOf(source).methods.findLast(
    ({ text, offset }) => text === name && lineAt(source, offset) <= (method.firstLine ?? Infinity),
  );
  if (header) return [lineAt(source, header.offset), lineAt(source, endOfBody(source, header))];
  return [method.firstLine ?? 1, method.firstLine ?? 1];
}
