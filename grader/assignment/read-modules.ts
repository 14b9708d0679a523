// Turns lines of Java declarations into requirements. The lines come from a manifest, or from a Java reference.

import { type ParsedSignature, parseSignature, type Scope } from "../types/parse";
import { nameWithTypes, type Signature, withKey } from "../types/signature";
import { ParseError } from "../types/tokens";
import {
  ancestorsOf,
  declaresType,
  type ParsedType,
  parseTypeDeclaration,
  type TypeDeclaration,
} from "../types/type-declaration";
import { homeOf, type Requirements } from "./requirements";
import { typesWithin } from "../types/value-type";

export interface DeclaredModules {
  /** For each module or type: its signatures, and any line such as "class Drink extends Item". */
  lines: Map<string, string[]>;
  /** Students do not write these. */
  provided: readonly string[];
  /** For each type that has no file of its own, the module that declares it. */
  declaredIn?: Map<string, string>;
  allowsNull?: boolean;
  faultAt: (module: string, line: string, problem: string) => Error;
  /** Called for a signature that cannot be read. If it returns, that signature is skipped. */
  onUnreadable: (module: string, line: string, error: ParseError) => void;
}

const LIBRARY_PARENTS = ["Comparable", "Comparator", "Iterable", "Iterator"];

export function readModules(declared: DeclaredModules): Requirements {
  const { lines, provided, declaredIn, allowsNull } = declared;
  const parsedTypes = readTypes(declared);
  const types = parsedTypes.map(({ kind, name, parents, libraryParents, constants }): TypeDeclaration => ({
    ...{ kind, name, parents, constants },
    ...(libraryParents?.length && { libraryParents }),
    ...(declaredIn?.has(name) && { declaredIn: declaredIn.get(name) }),
  }));
  const isRecord = (name: string): boolean =>
    types.some((type) => type.name === name && type.kind === "record");
  const modules = [...lines.keys()].filter(
    (name) => !provided.includes(name) && !declaredIn?.has(name) && !isRecord(name),
  );
  const listed = readSignatures(declared, { types: parsedTypes, allowsNull });
  const signatures = [...listed, ...types.flatMap((type) => inheritedBy(type, types, listed))].map(
    ({ isAbstract, ...signature }): Signature =>
      isAbstract || !homeOf(signature.module, { modules, types })
        ? { ...signature, isImplied: true }
        : signature,
  );
  return { modules, types, signatures };
}

function readTypes(declared: DeclaredModules): ParsedType[] {
  const { lines, provided, declaredIn, faultAt } = declared;
  const fault = (name: string, problem: string): Error =>
    faultAt(name, lines.get(name)!.findLast(declaresType)!, problem);

  const types = [...lines].flatMap(([name, members]): ParsedType | [] => {
    const hasConstructor = members.some((text) => text.replace(/^public /, "").startsWith(`${name}(`));
    const [line = hasConstructor ? `class ${name}` : undefined, another] = members.filter(declaresType);
    if (another) throw fault(name, `${name} is declared twice.`);
    if (line === undefined) return [];
    const type = tryToParse(line);
    if (type?.name === name) return withLibraryParents(type, lines);
    throw fault(
      name,
      `"${line}" does not declare ${name}. Write it like "class ${name} extends Base implements Other", ` +
        `"abstract class ${name}", "interface ${name}", "enum ${name} { ONE, TWO }" or "record ${name}(int x)".`,
    );
  });

  for (const { kind, name, parents } of types) {
    const unknown = parents.find(
      (parent) => !types.some((type) => type.name === parent && type.kind !== "enum"),
    );
    if (unknown) throw fault(name, `${unknown} is not a class or an interface among the modules.`);
    if (ancestorsOf(name, types).includes(name)) throw fault(name, `${name} inherits from itself.`);
    if ((kind === "interface" || kind === "enum") && !provided.includes(name) && !declaredIn?.has(name))
      throw fault(
        name,
        `an ${kind} is given to the students: put a file named ${name} in the "provided" folder.`,
      );
  }
  return types;
}

function tryToParse(line: string): ParsedType | undefined {
  try {
    return parseTypeDeclaration(line);
  } catch (error) {
    if (error instanceof ParseError) return undefined;
    throw error;
  }
}

/** Built-in exception classes differ by language, so they are checked only when thrown. */
function withLibraryParents(type: ParsedType, lines: DeclaredModules["lines"]): ParsedType {
  const unqualified = (name: string): string => name.replace(/^.*\./, "");
  const others = type.parents.filter((name) => !lines.has(name));
  const isInLibrary = (name: string): boolean =>
    others.includes(name) && (LIBRARY_PARENTS.includes(name) || /\.|(Exception|Error)$/.test(name));
  return {
    ...type,
    parents: type.parents.filter((name) => !isInLibrary(name)),
    libraryParents: others.map(unqualified).filter((name) => LIBRARY_PARENTS.includes(name)),
  };
}

function readSignatures({ lines, faultAt, onUnreadable }: DeclaredModules, scope: Scope): ParsedSignature[] {
  const signatures: ParsedSignature[] = [];
  for (const [module, members] of lines) {
    const type = scope.types.find(({ name }) => name === module);
    for (const text of members.filter((each) => !declaresType(each))) {
      let signature: ParsedSignature;
      try {
        signature = parseSignature(module, text, scope);
      } catch (error) {
        if (!(error instanceof ParseError)) throw error;
        onUnreadable(module, text, error);
        continue;
      }
      const problem = problemWith(signature, text, type, signatures);
      if (problem) throw faultAt(module, text, problem);
      const isAbstract =
        signature.isAbstract || (type?.kind === "interface" && signature.kind === "instance");
      signatures.push({ ...signature, isAbstract });
    }
  }
  return signatures;
}

function problemWith(
  { key, kind, module, name, isAbstract }: ParsedSignature,
  text: string,
  type: TypeDeclaration | undefined,
  earlier: readonly Signature[],
): string | undefined {
  if (kind === "instance" && name === module)
    return `"${text}" has the name of its class. A constructor has no result type: write "${text.slice(text.indexOf(`${name}(`))}".`;
  if (kind === "instance" && !type)
    return `"${text}" is not static, so ${module} needs a constructor, such as "${module}()".`;
  if (type?.kind === "enum" || type?.kind === "record")
    return `a check cannot call the methods of ${type.kind === "enum" ? "an enum" : "a record"}: leave "${text}" out.`;
  if (kind === "constructor" && type?.kind !== "class")
    return `a check cannot make an object of an ${type?.kind}: leave "${text}" out.`;
  if (isAbstract && type?.kind === "class") return `"${text}" needs the line "abstract class ${module}".`;
  return earlier.some((other) => other.key === key) ? `${key} is declared twice.` : undefined;
}

/** The methods that a class inherits. It must implement only those that no ancestor implements. */
function inheritedBy(
  subtype: TypeDeclaration,
  types: readonly TypeDeclaration[],
  listed: ParsedSignature[],
): ParsedSignature[] {
  const methodsOf = (module: string): ParsedSignature[] =>
    listed.filter((each) => each.module === module && each.kind === "instance");
  const own = methodsOf(subtype.name);
  const offered = ancestorsOf(subtype.name, types).flatMap(methodsOf);
  return offered
    .filter(
      (method) =>
        ![...own, ...offered.slice(0, offered.indexOf(method))].some((each) => overrides(each, method)),
    )
    .map((method) => {
      const isWritten = offered.some((each) => overrides(each, method) && !each.isAbstract);
      return withKey({
        ...method,
        module: subtype.name,
        isAbstract: !isWritten && subtype.kind !== "class",
        ...(isWritten && { isImplied: true as const }),
      });
    });
}

/** A subtype may give a type variable another name, or replace it with a type. */
function overrides(method: Signature, inherited: Signature): boolean {
  const isGeneric = inherited.parameters.some(({ type }) =>
    typesWithin(type).some(({ kind }) => kind === "any"),
  );
  if (!isGeneric) return nameWithTypes(method) === nameWithTypes(inherited);
  return method.name === inherited.name && method.parameters.length === inherited.parameters.length;
}
