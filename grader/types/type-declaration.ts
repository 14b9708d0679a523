/** A module that is a type: one with a constructor, or with a line such as "class Drink extends Item". */
export interface TypeDeclaration {
  kind: "class" | "abstract class" | "interface" | "enum";
  name: string;
  /** What it extends and implements. */
  parents: string[];
  constants: string[];
}

const NAMES = String.raw`\w+(?:, ?\w+)*`;
const CLASS = new RegExp(
  String.raw`^(class|abstract class|interface) (\w+)(?: extends (${NAMES}))?(?: implements (${NAMES}))?$`,
);
const ENUM = new RegExp(String.raw`^enum (\w+) \{ ?(${NAMES}) ?\}$`);

export function declaresType(text: string): boolean {
  return /^(class|abstract class|interface|enum) /.test(text);
}

export function parseTypeDeclaration(text: string): TypeDeclaration | undefined {
  const [, enumName, constants] = ENUM.exec(text) ?? [];
  if (enumName) return { kind: "enum", name: enumName, parents: [], constants: namesIn(constants) };
  const [, kind, name, ...parents] = CLASS.exec(text) ?? [];
  if (!name) return undefined;
  return { kind: kind as TypeDeclaration["kind"], name, parents: parents.flatMap(namesIn), constants: [] };
}

function namesIn(list = ""): string[] {
  return list.match(/\w+/g) ?? [];
}

/** The nearest come first. A type in a cycle is among its own. */
export function ancestorsOf(name: string, types: readonly TypeDeclaration[]): string[] {
  const parentsOf = (child: string): string[] => types.find((type) => type.name === child)?.parents ?? [];
  const ancestors = new Set(parentsOf(name));
  for (const each of ancestors) for (const parent of parentsOf(each)) ancestors.add(parent);
  return [...ancestors];
}
