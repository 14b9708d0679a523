// Reads what we need of a class file that javac wrote. The format is chapter 4 of the JVM specification.

export const ACCESS = { public: 0x1, static: 0x8, abstract: 0x400, synthetic: 0x1000 };
export const TAG = {
  utf8: 1,
  long: 5,
  double: 6,
  class: 7,
  string: 8,
  field: 9,
  method: 10,
  interfaceMethod: 11,
  nameAndType: 12,
  methodHandle: 15,
};

/** The bytes after the tag, for each kind of constant but text. */
const CONSTANT_SIZES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];

export interface ClassMember {
  access: number;
  name: string;
  descriptor: string;
  /** The descriptor with its type arguments, where it has any. */
  generics?: string;
  parameterNames: string[];
  /** The line of a method's first statement. */
  firstLine?: number;
  code?: Code;
}

/** Where a method's instructions are in the file. */
export interface Code {
  start: number;
  end: number;
}

/** A field or a method of any class. */
export interface Member {
  owner: string;
  name: string;
  descriptor: string;
}

/** A class's use of one. */
export interface Reference extends Member {
  /** Its constant. */
  index: number;
}

export class ClassFile {
  readonly access: number;
  /** With slashes, as all names here. */
  readonly name: string;
  readonly superclass: string;
  readonly interfaces: string[];
  readonly fields: ClassMember[];
  readonly methods: ClassMember[];
  /** Where each constant's tag is. Some indexes are not used. */
  readonly constants: number[] = [];
  readonly constantsEnd: number;
  private at = 8;

  constructor(readonly bytes: Buffer) {
    for (let index = 1, count = this.next(); index < count; index++) {
      const tag = bytes[(this.constants[index] = this.at++)];
      const size = tag === TAG.utf8 ? this.next() : CONSTANT_SIZES[tag];
      this.at += size;
      if (tag === TAG.long || tag === TAG.double) index++;
    }
    this.constantsEnd = this.at;
    this.access = this.next();
    this.name = this.classAt(this.next());
    this.superclass = this.classAt(this.next());
    this.interfaces = this.list(() => this.classAt(this.next()));
    this.fields = this.list(() => this.readMember());
    this.methods = this.list(() => this.readMember());
  }

  references(): Reference[] {
    return this.constants.flatMap((offset, index) => {
      if (this.bytes[offset] < TAG.field || this.bytes[offset] > TAG.interfaceMethod) return [];
      const [owner, nameAndType] = [this.operand(index, 0), this.operand(index, 1)];
      const [name, descriptor] = [0, 1].map((part) => this.textAt(this.operand(nameAndType, part)));
      return [{ index, owner: this.classAt(owner), name, descriptor }];
    });
  }

  classAt(index: number): string {
    return this.textAt(this.operand(index, 0));
  }

  private textAt(index: number): string {
    const start = this.constants[index] + 3;
    return this.bytes.toString("utf8", start, start + this.operand(index, 0));
  }

  private operand(index: number, which: number): number {
    return this.bytes.readUInt16BE(this.constants[index] + 1 + 2 * which);
  }

  private readMember(): ClassMember {
    const [access, name, descriptor] = [this.next(), this.textAt(this.next()), this.textAt(this.next())];
    const member: ClassMember = { access, name, descriptor, parameterNames: [] };
    this.readAttributes(member);
    return member;
  }

  private readAttributes(member: ClassMember): void {
    this.list(() => {
      const name = this.textAt(this.next());
      const start = this.at + 4;
      const end = start + this.bytes.readUInt32BE(this.at);
      if (name === "Code") {
        member.code = { start: start + 8, end: start + 8 + this.bytes.readUInt32BE(start + 4) };
        this.at = member.code.end + 2 + 8 * this.bytes.readUInt16BE(member.code.end);
        this.readAttributes(member);
      }
      if (name === "Signature") member.generics = this.textAt(this.bytes.readUInt16BE(start));
      if (name === "LineNumberTable") member.firstLine = this.bytes.readUInt16BE(start + 4);
      for (let at = start + 1; name === "MethodParameters" && at < end; at += 4) {
        const index = this.bytes.readUInt16BE(at);
        member.parameterNames.push(index === 0 ? "" : this.textAt(index));
      }
      this.at = end;
    });
  }

  private list<T>(read: () => T): T[] {
    return Array.from({ length: this.next() }, read);
  }

  private next(): number {
    this.at += 2;
    return this.bytes.readUInt16BE(this.at - 2);
  }
}

const PRIMITIVES: Record<string, string> = {
  ...{ B: "byte", C: "char", D: "double", F: "float", I: "int" },
  ...{ J: "long", S: "short", Z: "boolean", V: "void" },
};

/** The types in a descriptor, such as java.lang.String[]. A method's result comes last. */
export function typesIn(descriptor: string): string[] {
  return [...descriptor.matchAll(/(\[*)(?:L([^;]+);|([A-Z]))/g)].map(
    ([, dimensions, name, code]) => (name ? dotted(name) : PRIMITIVES[code]) + "[]".repeat(dimensions.length),
  );
}

/** The same with type arguments, and each class as `show` names it. A method with type variables is taken raw. */
export function writtenTypesOf(
  { descriptor, generics = descriptor }: ClassMember,
  show: (name: string) => string,
): string[] {
  const source = generics.split("^")[0];
  const tokens = source.match(/L[^;<]+|T[^;]+;|[^();]/g) ?? [];
  const next = (): string => {
    const token = tokens.shift() ?? "";
    if (token === "[") return `${next()}[]`;
    if (token === "+" || token === "-") return `? ${token === "+" ? "extends" : "super"} ${next()}`;
    if (!token.startsWith("L")) return PRIMITIVES[token] ?? "?";
    const name = show(dotted(token.slice(1)));
    if (tokens[0] !== "<") return name;
    const typeArguments: string[] = [];
    for (tokens.shift(); tokens.length > 0 && (tokens[0] as string) !== ">";) typeArguments.push(next());
    tokens.shift();
    return `${name}<${typeArguments.join(", ")}>`;
  };
  const isPlain = source.startsWith("(") && !tokens.some((token) => token.startsWith("T"));
  const types: string[] = [];
  while (isPlain && tokens.length > 0) types.push(next());
  return types.length === typesIn(descriptor).length ? types : typesIn(descriptor).map(show);
}

export function dotted(name: string): string {
  return name.replaceAll("/", ".");
}

export function simpleName(name: string): string {
  return name.replace(/^.*[./$]/, "");
}
