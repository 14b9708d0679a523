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

/** A declaration's type parameters, such as "<T extends Comparable<T>>", and the types that follow them. */
export interface GenericTypes {
  typeParameters: string;
  types: string[];
}

/** Like `typesIn`, but with type arguments and variables. */
export function genericTypesOf(
  { descriptor, genericSignature = descriptor }: Pick<ClassMember, "descriptor" | "genericSignature">,
  show: ShowClass,
): GenericTypes {
  const generic = new SignatureReader(genericSignature, show).read();
  const erased = new SignatureReader(descriptor, show).read();
  // A generic signature omits the parameters that javac adds.
  return generic.types.length === erased.types.length ? generic : erased;
}

class SignatureReader {
  private rest: string;

  constructor(
    signature: string,
    private readonly show: ShowClass,
  ) {
    // What follows a ^ is the `throws` clause.
    this.rest = signature.replace(/\^.*|[()]/g, "");
  }

  read(): GenericTypes {
    const parameters = this.take(/^</) ? this.until(/^>/, () => this.typeParameter()) : [];
    const typeParameters = parameters.length > 0 ? `<${parameters.join(", ")}>` : "";
    return { typeParameters, types: this.until(/^$/, () => this.type()) };
  }

  private typeParameter(): string {
    const name = this.take(/^[^:]+/)!;
    const bounds: string[] = [];
    while (this.take(/^:+/)) bounds.push(this.type());
    const stated = bounds.filter((bound) => !/^(java\.lang\.)?Object$/.test(bound));
    return stated.length > 0 ? `${name} extends ${stated.join(" & ")}` : name;
  }

  private type(): string {
    const code = this.take(/^./)!;
    if (code === "[") return `${this.type()}[]`;
    if (code === "+" || code === "-") return `? ${code === "+" ? "extends" : "super"} ${this.type()}`;
    if (code === "T") return this.take(/^[^;]+;/)!.slice(0, -1);
    return code === "L" ? this.classType("") : (PRIMITIVES[code] ?? "?");
  }

  /** An inner class of a generic one follows it after a dot. */
  private classType(outer: string): string {
    const name = outer + this.take(/^[^;<.]+/)!;
    const typeArguments = this.take(/^</) ? `<${this.until(/^>/, () => this.type()).join(", ")}>` : "";
    return this.take(/^[;.]/) === "."
      ? this.classType(`${name}$`)
      : this.show(binaryName(name)) + typeArguments;
  }

  private until(end: RegExp, read: () => string): string[] {
    const items: string[] = [];
    while (this.take(end) === undefined) items.push(read());
    return items;
  }

  private take(pattern: RegExp): string | undefined {
    const text = pattern.exec(this.rest)?.[0];
    this.rest = this.rest.slice(text?.length ?? 0);
    return text;
  }
}

/** Turns java/util/Map$Entry into java.util.Map$Entry. */
export function binaryName(internalName: string): string {
  return internalName.replaceAll("/", ".");
}

export function simpleName(name: string): string {
  return name.replace(/^.*[./$]/, "");
}
