import {
  type ParameterSyntax,
  readModifiers,
  readParameters,
  readTypeParameters,
  readTypeSyntax,
  Tokens,
  type TypeParameter,
} from "./tokens";

/** A class, an interface, an enum or a record of the assignment. */
export interface TypeDeclaration {
  kind: "class" | "abstract class" | "interface" | "enum" | "record";
  name: string;
  /** What it extends and implements, among the assignment's types. */
  parents: string[];
  /** The interfaces of Java's library that a Java student's class must implement, such as Comparable. */
  libraryParents?: string[];
  constants: string[];
  /** The module whose file declares it, unless it is a module itself or is provided. */
  declaredIn?: string;
}

export interface ParsedType extends TypeDeclaration {
  typeParameters: TypeParameter[];
  /** A record's. */
  components: ParameterSyntax[];
}

export function declaresType(text: string): boolean {
  return /^((public|static|abstract|final) )*(class|interface|enum|record) /.test(text);
}

/** Reads a line such as "class Drink extends Item". `parents` has every name after "extends" and "implements". */
export function parseTypeDeclaration(text: string): ParsedType {
  const tokens = new Tokens(text);
  const isAbstract = readModifiers(tokens).includes("abstract");
  const keyword = tokens.name() as TypeDeclaration["kind"];
  const name = tokens.name();
  const typeParameters = readTypeParameters(tokens);
  const components = keyword === "record" ? readParameters(tokens) : [];
  const parents = ["extends", "implements"].flatMap((word) =>
    tokens.take(word) ? tokens.list(() => readTypeSyntax(tokens).name) : [],
  );
  const constants = keyword === "enum" ? readConstants(tokens) : [];
  tokens.expectEnd();
  const kind = isAbstract && keyword === "class" ? "abstract class" : keyword;
  return { kind, name, parents, constants, typeParameters, components };
}

function readConstants(tokens: Tokens): string[] {
  tokens.expect("{");
  const constants = tokens.list(() => tokens.name());
  tokens.expect("}");
  return constants;
}

/** The nearest come first. A type in a cycle is among its own. */
export function ancestorsOf(name: string, types: readonly TypeDeclaration[]): string[] {
  const parentsOf = (child: string): string[] => types.find((type) => type.name === child)?.parents ?? [];
  const ancestors = new Set(parentsOf(name));
  for (const each of ancestors) for (const parent of parentsOf(each)) ancestors.add(parent);
  return [...ancestors];
}
