// Turns the JVM's notation for types (sections 4.3 and 4.7.9 of its specification) into Java's.

import type { ClassMember } from "./class-file";

const PRIMITIVES: Record<string, string> = {
  ...{ B: "byte", C: "char", D: "double", F: "float", I: "int" },
  ...{ J: "long", S: "short", Z: "boolean", V: "void" },
};

/** Gives the name to show for a class, from its binary name. */
export type ShowClass = (name: string) => string;

/** The types in a descriptor, such as java.lang.String[]. A method's return type comes last. */
export function typesIn(descriptor: string): string[] {
  return [...descriptor.matchAll(/(\[*)(?:L([^;]+);|([A-Z]))/g)].map(
    ([, dimensions, className, primitive]) => {
      const element = className ? binaryName(className) : PRIMITIVES[primitive];
      return element + "[]".repeat(dimensions.length);
    },
  );
}

/** Like `typesIn`, but with type arguments. A method that uses type variables gets its erased types. */
export function genericTypesOf(
  { descriptor, genericSignature = descriptor }: ClassMember,
  show: ShowClass,
): string[] {
  const erased = typesIn(descriptor).map(show);
  const [withoutThrows] = genericSignature.split("^");
  const tokens: string[] = withoutThrows.match(/L[^;<]+|T[^;]+;|[^();]/g) ?? [];
  const usesTypeVariables = !withoutThrows.startsWith("(") || tokens.some((token) => token.startsWith("T"));
  if (usesTypeVariables) return erased;
  const types = takeTypes(tokens, show);
  // A generic signature omits the parameters that javac adds.
  return types.length === erased.length ? types : erased;
}

/** Consumes tokens up to their end, or through the ">" that closes a list of type arguments. */
function takeTypes(tokens: string[], show: ShowClass): string[] {
  const types: string[] = [];
  while (tokens.length > 0 && tokens[0] !== ">") types.push(takeType(tokens, show));
  tokens.shift();
  return types;
}

function takeType(tokens: string[], show: ShowClass): string {
  const token = tokens.shift() ?? "";
  if (token === "[") return `${takeType(tokens, show)}[]`;
  if (token === "+") return `? extends ${takeType(tokens, show)}`;
  if (token === "-") return `? super ${takeType(tokens, show)}`;
  if (!token.startsWith("L")) return PRIMITIVES[token] ?? "?";
  const name = show(binaryName(token.slice(1)));
  if (tokens[0] !== "<") return name;
  tokens.shift();
  return `${name}<${takeTypes(tokens, show).join(", ")}>`;
}

/** Turns java/util/Map$Entry into java.util.Map$Entry. */
export function binaryName(internalName: string): string {
  return internalName.replaceAll("/", ".");
}

export function simpleName(name: string): string {
  return name.replace(/^.*[./$]/, "");
}
