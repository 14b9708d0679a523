import { type ParsedSignature, parseSignature } from "../types/parse";
import { type Signature, withKey } from "../types/signature";
import {
  ancestorsOf,
  declaresType,
  parseTypeDeclaration,
  type TypeDeclaration,
} from "../types/type-declaration";
import type { LeafType } from "../types/value-type";
import type { Assignment } from "./assignment";
import type { ManifestFile } from "./manifest";

/** Parses a manifest's `modules`. Students do not write a module that has a file in the provided folder. */
export function readModules(
  file: ManifestFile,
  providedNames: readonly string[],
): Pick<Assignment, "modules" | "types" | "signatures"> {
  const modules = Object.keys(file.manifest.modules).filter((name) => !providedNames.includes(name));
  if (modules.length === 0)
    throw file.faultAt(["modules"], "every module is in the provided folder, so nothing is left to write.");
  const types = readTypes(file, providedNames);
  const listed = readSignatures(file, types);
  const signatures = [...listed, ...types.flatMap((type) => inheritedBy(type, types, listed))].map(
    ({ isAbstract, ...signature }): Signature =>
      isAbstract || !modules.includes(signature.module) ? { ...signature, isImplied: true } : signature,
  );
  return { modules, types, signatures };
}

function readTypes({ manifest, faultAt }: ManifestFile, providedNames: readonly string[]): TypeDeclaration[] {
  const lineOf = (name: string): string | undefined =>
    Object.keys(manifest.modules[name]).findLast(declaresType);
  const fault = (name: string, problem: string): Error => faultAt(["modules", name, lineOf(name)!], problem);

  const types = Object.entries(manifest.modules).flatMap(([name, members]): TypeDeclaration | [] => {
    const [lines, line] = [Object.keys(members), lineOf(name)];
    if (line === undefined)
      return lines.some((text) => text.startsWith(`${name}(`))
        ? { kind: "class", name, parents: [], constants: [] }
        : [];
    if (lines.filter(declaresType).length > 1) throw fault(name, `${name} is declared twice.`);
    const type = parseTypeDeclaration(line);
    // Built-in exception classes differ by language, so they are checked only when thrown.
    const isChecked = (parent: string): boolean =>
      parent in manifest.modules || !/(Exception|Error)$/.test(parent);
    if (type?.name === name) return { ...type, parents: type.parents.filter(isChecked) };
    throw fault(
      name,
      `"${line}" does not declare ${name}. Write it like "class ${name} extends Base implements Other", ` +
        `"abstract class ${name}", "interface ${name}" or "enum ${name} { ONE, TWO }".`,
    );
  });

  for (const { kind, name, parents } of types) {
    const unknown = parents.find(
      (parent) => !types.some((type) => type.name === parent && type.kind !== "enum"),
    );
    if (unknown) throw fault(name, `${unknown} is not a class or an interface among the modules.`);
    if (ancestorsOf(name, types).includes(name)) throw fault(name, `${name} inherits from itself.`);
    if ((kind === "interface" || kind === "enum") && !providedNames.includes(name))
      throw fault(
        name,
        `an ${kind} is given to the students: put a file named ${name} in the "provided" folder.`,
      );
  }
  return types;
}

function readSignatures(
  { manifest, faultAt }: ManifestFile,
  types: readonly TypeDeclaration[],
): ParsedSignature[] {
  const declared = types.map(({ kind, name, constants }): LeafType =>
    kind === "enum" ? { kind, name, constants } : { kind: "class", name },
  );
  const signatures: ParsedSignature[] = [];
  for (const [module, members] of Object.entries(manifest.modules)) {
    const type = types.find(({ name }) => name === module);
    for (const text of Object.keys(members).filter((each) => !declaresType(each))) {
      const place = ["modules", module, text];
      const signature = parseSignature(module, text, declared);
      if (!signature) {
        throw faultAt(
          place,
          `"${text}" is not a signature. Write it like "static int count(char[][] grid, String word)", ` +
            `"int size()" or "${module}(int most)", without public or throws. The types are int, double, boolean, ` +
            "char, String, the classes and enums among the modules, and arrays, Lists and Maps of those.",
        );
      }
      const problem = problemWith(signature, text, type, signatures);
      if (problem) throw faultAt(place, problem);
      const isAbstract =
        signature.isAbstract || (type?.kind === "interface" && signature.kind === "instance");
      signatures.push({ ...signature, isAbstract });
    }
  }
  return signatures;
}

function problemWith(
  { kind, module, name, isAbstract }: ParsedSignature,
  text: string,
  type: TypeDeclaration | undefined,
  earlier: readonly Signature[],
): string | undefined {
  if (kind === "instance" && name === module)
    return `"${text}" has the name of its class. A constructor has no result type: write "${text.slice(text.indexOf(`${name}(`))}".`;
  if (kind === "instance" && !type)
    return `"${text}" is not static, so ${module} needs a constructor, such as "${module}()".`;
  if (type?.kind === "enum") return `a check cannot call the methods of an enum: leave "${text}" out.`;
  if (kind === "constructor" && type?.kind !== "class")
    return `a check cannot make an object of an ${type?.kind}: leave "${text}" out.`;
  if (isAbstract && type?.kind === "class") return `"${text}" needs the line "abstract class ${module}".`;
  // `await` would call a method named "then", and one named "batch" would hide the spec's `object.batch`.
  if (kind === "instance" && ["then", "batch"].includes(name))
    return `a method of an object cannot be named ${name}, which has another meaning in a spec.`;

  // A spec identifies instance methods by class and name, and all others by name alone.
  const clash = earlier.find(
    (other) =>
      other.name === name && (other.module === module || (other.kind !== "instance" && kind !== "instance")),
  );
  if (clash?.kind === "constructor" && kind === "constructor")
    return `${module} has two constructors, and may have only one.`;
  return clash && `two required methods are named ${name}.`;
}

/** The methods that a class inherits. It must implement only those that no ancestor implements. */
function inheritedBy(
  subtype: TypeDeclaration,
  types: readonly TypeDeclaration[],
  listed: ParsedSignature[],
): ParsedSignature[] {
  const methodsOf = (module: string): ParsedSignature[] =>
    listed.filter((each) => each.module === module && each.kind === "instance");
  const own = methodsOf(subtype.name).map(({ name }) => name);
  const offered = ancestorsOf(subtype.name, types).flatMap(methodsOf);
  return [...new Set(offered.map(({ name }) => name))]
    .filter((name) => !own.includes(name))
    .map((name) => {
      const versions = offered.filter((each) => each.name === name);
      const isWritten = versions.some(({ isAbstract }) => !isAbstract);
      return withKey({
        ...versions[0],
        module: subtype.name,
        isAbstract: !isWritten && subtype.kind !== "class",
        ...(isWritten && { isImplied: true as const }),
      });
    });
}
