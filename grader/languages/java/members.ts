import type { Signature } from "../../assignment/signature";
import type { SourceFile } from "../../common/source-file";
import { splitLines } from "../../common/words";
import { type Declaration, type DeclaredType, locationIn } from "../language";
import { ACCESS, type ClassFile, type ClassMember, simpleName, writtenTypesOf } from "./class-file";
import { endOfBody, outlineOf } from "./outline";
import { fits } from "./types";

export interface OwnClass {
  source: SourceFile;
  file: ClassFile;
}

export interface Found extends OwnClass {
  method: ClassMember;
}

const CONSTRUCTOR = "<init>";

/** The class in a module's file that has its name, or failing that most of its methods. */
export function findModuleClass(
  module: string,
  inFile: readonly OwnClass[],
  required: readonly Signature[],
): OwnClass | undefined {
  const merit = ({ file }: OwnClass): number =>
    simpleName(file.name) === module
      ? Infinity
      : required.filter(({ name }) => file.methods.some((method) => method.name === name)).length;
  return inFile.filter(({ file }) => !/\$\d/.test(file.name)).sort((a, b) => merit(b) - merit(a))[0];
}

/** The student's pasted copy comes first among the classes. Ours may have been put in several packages. */
export function findProvidedClass(
  name: string,
  classes: readonly OwnClass[],
  beside: OwnClass | undefined,
): OwnClass | undefined {
  const packageOf = (own: OwnClass | undefined): string | undefined => own?.file.name.replace(/[^/]*$/, "");
  const named = classes.filter(({ file }) => simpleName(file.name) === name);
  return named.find((each) => packageOf(each) === packageOf(beside)) ?? named.at(0);
}

/** The method that was meant: in the module's class or one that it extends, or just as required in a helper. */
export function findMember(
  signature: Signature,
  moduleClass: OwnClass,
  classes: readonly OwnClass[],
  show: (type: string) => string,
): Found | undefined {
  const isConstructor = signature.kind === "constructor";
  const named = (own: OwnClass): Found[] =>
    own.file.methods
      .filter(({ name }) => name === (isConstructor ? CONSTRUCTOR : signature.name))
      .filter(({ access }) => !(access & ACCESS.synthetic))
      .map((method) => ({ ...own, method }));
  const lineage = (own: OwnClass | undefined): OwnClass[] =>
    own
      ? [
          own,
          ...[own.file.superclass, ...own.file.interfaces].flatMap((name) =>
            lineage(classes.find(({ file }) => file.name === name)),
          ),
        ]
      : [];

  const due = signature.parameters.map(({ type }) => type);
  const likeness = ({ method }: Found): number => {
    const types = writtenTypesOf(method, show).slice(0, -1);
    return types.length === due.length ? types.filter((type, at) => fits(type, due[at])).length : -1;
  };
  const isExact = (found: Found): boolean => likeness(found) === due.length;
  const inModule = (isConstructor ? [moduleClass] : lineage(moduleClass)).flatMap(named);
  return (
    inModule.sort((a, b) => likeness(b) - likeness(a)).at(0) ??
    (signature.kind === "static" ? classes.flatMap(named).find(isExact) : undefined)
  );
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
  };
}

/** A class file knows only the lines of statements. */
function linesOf({ source, file, method }: Found): [first: number, last: number] {
  const name = method.name === CONSTRUCTOR ? simpleName(file.name) : method.name;
  const lineAt = (offset: number): number => splitLines(source.text.slice(0, offset)).length;
  const header = outlineOf(source).methods.findLast(
    ({ text, offset }) => text === name && lineAt(offset) <= (method.firstLine ?? Infinity),
  );
  if (header) return [lineAt(header.offset), lineAt(endOfBody(source, header))];
  return [method.firstLine ?? 1, method.firstLine ?? 1];
}
