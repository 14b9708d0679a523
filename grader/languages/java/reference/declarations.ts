// Writes a compiled class's public declarations as lines of Java.

import { ACCESS, type ClassMember, CONSTRUCTOR } from "../class-file/class-file";
import { genericTypesOf, type ShowClass, simpleName } from "../class-file/descriptors";
import type { CompiledClass } from "../compile/compiler";
import type { FoundMethod } from "../members";

const RECORD = "java/lang/Record";
const IMPLICIT_PARENTS = ["java/lang/Object", RECORD];

export function hasFlag({ access }: { access: number }, flag: keyof typeof ACCESS): boolean {
  return (access & ACCESS[flag]) !== 0;
}

export function isRecord({ file }: CompiledClass): boolean {
  return file.superclass === RECORD;
}

/** Whether it is a record with no method or constructor of its own. Checks pass such a record by value. */
export function onlyHoldsData(each: CompiledClass): boolean {
  const components = componentsOf(each).map(({ name }) => name);
  // The constructor that javac writes calls `super()`, and then takes at most six bytes for each component.
  const isPlain = ({ name, code }: ClassMember): boolean =>
    name === CONSTRUCTOR ? code!.instructions.length <= 5 + 6 * components.length : components.includes(name);
  const written = each.file.methods.filter((method) => !hasFlag(method, "final"));
  return isRecord(each) && written.every(isPlain);
}

function componentsOf({ file }: CompiledClass): ClassMember[] {
  return file.fields.filter((field) => !hasFlag(field, "static"));
}

/** Such as "class Deque<T> implements java.lang.Iterable<T>". It names only supertypes that are `known` or are Java's. */
export function headerOf(
  each: CompiledClass & { isData: boolean },
  known: readonly CompiledClass[],
  show: ShowClass,
): string {
  const { file } = each;
  const name = simpleName(file.name);
  if (hasFlag(file, "enum")) {
    const constants = file.fields.filter((field) => hasFlag(field, "enum")).map((field) => field.name);
    return `enum ${name} { ${constants.join(", ")} }`;
  }
  const parents = [file.superclass, ...file.interfaces];
  const descriptor = parents.map((parent) => `L${parent};`).join("");
  const { typeParameters, types } = genericTypesOf(
    { descriptor, genericSignature: file.genericSignature },
    show,
  );
  if (each.isData) return `record ${name}${typeParameters}(${showComponents(each, show)})`;

  const isShown = (parent: string): boolean =>
    parent.startsWith("java/") || known.some((other) => other.file.name === parent);
  const [superclass, ...interfaces] = types.map((type, at) =>
    !IMPLICIT_PARENTS.includes(parents[at]) && isShown(parents[at]) ? type : undefined,
  );
  const clause = (word: string, listed: (string | undefined)[]): string =>
    listed.some(Boolean) ? ` ${word} ${listed.filter(Boolean).join(", ")}` : "";
  if (hasFlag(file, "interface")) return `interface ${name}${typeParameters}${clause("extends", interfaces)}`;
  const keyword = hasFlag(file, "abstract") ? "abstract class" : "class";
  return `${keyword} ${name}${typeParameters}${clause("extends", [superclass])}${clause("implements", interfaces)}`;
}

function showComponents(each: CompiledClass, show: ShowClass): string {
  return componentsOf(each)
    .map((field) => `${genericTypesOf(field, show).types[0]} ${field.name}`)
    .join(", ");
}

/** Such as "static <T> T first(java.util.List<T> items) throws java.io.IOException". */
export function lineOf({ file, method }: FoundMethod, show: ShowClass): string {
  const { name, descriptor, parameterNames, exceptions = [] } = method;
  const { typeParameters, types } = genericTypesOf(method, show);
  const result = types.pop()!;
  const isField = !descriptor.startsWith("(");
  const modifiers = [
    hasFlag(method, "static") && "static",
    isField && hasFlag(method, "static") && hasFlag(method, "final") && "final",
    hasFlag(method, "abstract") && "abstract",
    typeParameters,
    name === CONSTRUCTOR ? simpleName(file.name) : `${result} ${name}`,
  ];
  const head = modifiers.filter(Boolean).join(" ");
  if (isField) return head;

  if (hasFlag(method, "varargs")) types.push(types.pop()!.replace(/\[\]$/, "..."));
  // A library's class files may lack the names.
  const parameters = types.map((type, index) => `${type} ${parameterNames.at(index) || `arg${index + 1}`}`);
  const thrown = exceptions.map((each) => show(each.replaceAll("/", ".")));
  return `${head}(${parameters.join(", ")})${thrown.length > 0 ? ` throws ${thrown.join(", ")}` : ""}`;
}
