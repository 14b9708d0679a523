// Reads the parts of a class file that we need. Chapter 4 of the JVM specification defines the format.

export const ACCESS = {
  public: 0x1,
  private: 0x2,
  static: 0x8,
  final: 0x10,
  varargs: 0x80,
  interface: 0x200,
  abstract: 0x400,
  synthetic: 0x1000,
  enum: 0x4000,
};
export const CONSTRUCTOR = "<init>";

/** The kinds of entry in the constant pool. */
export const TAG = {
  Utf8: 1,
  Long: 5,
  Double: 6,
  Class: 7,
  String: 8,
  Fieldref: 9,
  Methodref: 10,
  InterfaceMethodref: 11,
  NameAndType: 12,
  MethodHandle: 15,
};
const REFERENCE_TAGS = [TAG.Fieldref, TAG.Methodref, TAG.InterfaceMethodref];
/** By tag, the number of bytes that follow the tag. A Utf8 entry gives its own length. */
const CONSTANT_SIZES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];

/** It follows the magic number and the version. */
export const CONSTANT_POOL_COUNT_OFFSET = 8;

export interface Constant {
  index: number;
  tag: number;
  /** The offset of its tag in the file. */
  offset: number;
}

/** A field or a method, in the class that declares it. */
export interface ClassMember {
  /** Where it begins in the file. */
  offset: number;
  access: number;
  name: string;
  descriptor: string;
  /** Like the descriptor, but with type arguments. Only a member that uses generics has one. */
  genericSignature?: string;
  parameterNames: string[];
  /** The classes in its `throws` clause. */
  exceptions?: string[];
  /** The line of a method's first statement. */
  firstLine?: number;
  code?: CodeAttribute;
}

export interface CodeAttribute {
  /** The offset in the file of its attribute_length. */
  offset: number;
  length: number;
  maxStack: number;
  maxLocals: number;
  instructions: Buffer;
}

/** Identifies a field or a method of any class. */
export interface Member {
  owner: string;
  name: string;
  descriptor: string;
}

/** A constant that refers to a field or a method. */
export interface Reference extends Member, Constant {}

export class ClassFile {
  readonly access: number;
  /** Class names here are in internal form, such as java/lang/String. */
  readonly name: string;
  readonly superclass: string;
  readonly interfaces: string[];
  readonly fields: ClassMember[];
  readonly methods: ClassMember[];
  /** Its type parameters and its supertypes, if any of those use generics. */
  readonly genericSignature?: string;
  /** By index. The array is sparse, because the JVM leaves some indexes unused. */
  readonly constants: Constant[] = [];
  readonly constantPoolEnd: number;
  private position = CONSTANT_POOL_COUNT_OFFSET;

  constructor(readonly bytes: Buffer) {
    this.readConstantPool();
    this.constantPoolEnd = this.position;
    this.access = this.readU2();
    this.name = this.classAt(this.readU2());
    this.superclass = this.classAt(this.readU2());
    this.interfaces = this.readTable(() => this.classAt(this.readU2()));
    this.fields = this.readTable(() => this.readMember());
    this.methods = this.readTable(() => this.readMember());
    const attributes: Partial<ClassMember> = {};
    this.readTable(() => this.readAttribute(attributes));
    this.genericSignature = attributes.genericSignature;
  }

  /** Every class that it names, even in a descriptor. */
  mentionedClasses(): string[] {
    return this.constants.flatMap(({ tag, index }) => {
      if (tag === TAG.Class) return this.classAt(index).replace(/^\[+L|;$/g, "");
      const descriptor = tag === TAG.Utf8 ? this.utf8At(index) : "";
      return /^[(L[]/.test(descriptor)
        ? [...descriptor.matchAll(/L([\w/$]+)[;<]/g)].map(([, name]) => name)
        : [];
    });
  }

  references(): Reference[] {
    return this.constants
      .filter(({ tag }) => REFERENCE_TAGS.includes(tag))
      .map(({ index }) => this.referenceAt(index));
  }

  referenceAt(index: number): Reference {
    const nameAndType = this.operand(index, 1);
    return {
      ...this.constants[index],
      owner: this.classAt(this.operand(index, 0)),
      name: this.utf8At(this.operand(nameAndType, 0)),
      descriptor: this.utf8At(this.operand(nameAndType, 1)),
    };
  }

  classAt(index: number): string {
    return this.utf8At(this.operand(index, 0));
  }

  utf8At(index: number, encoding: BufferEncoding = "utf8"): string {
    const start = this.constants[index].offset + 3;
    return this.bytes.toString(encoding, start, start + this.operand(index, 0));
  }

  /** One of the two-byte values that follow a constant's tag. */
  private operand(index: number, which: 0 | 1): number {
    return this.bytes.readUInt16BE(this.constants[index].offset + 1 + 2 * which);
  }

  private readConstantPool(): void {
    const count = this.readU2();
    for (let index = 1; index < count; index++) {
      const offset = this.position;
      const tag = this.readUnsigned(1);
      this.constants[index] = { index, tag, offset };
      this.skip(tag === TAG.Utf8 ? this.readU2() : CONSTANT_SIZES[tag]);
      if (tag === TAG.Long || tag === TAG.Double) index++;
    }
  }

  private readMember(): ClassMember {
    const member: ClassMember = {
      offset: this.position,
      access: this.readU2(),
      name: this.utf8At(this.readU2()),
      descriptor: this.utf8At(this.readU2()),
      parameterNames: [],
    };
    this.readTable(() => this.readAttribute(member));
    return member;
  }

  private readAttribute(member: Partial<ClassMember>): void {
    const name = this.utf8At(this.readU2());
    const offset = this.position;
    const length = this.readUnsigned(4);
    const end = this.position + length;
    if (name === "Code") {
      member.code = { offset, length, ...this.readCode() };
      this.readTable(() => this.readAttribute(member));
    }
    if (name === "Signature") member.genericSignature = this.utf8At(this.readU2());
    if (name === "Exceptions") member.exceptions = this.readTable(() => this.classAt(this.readU2()));
    if (name === "LineNumberTable") member.firstLine = this.readFirstLine();
    if (name === "MethodParameters") member.parameterNames = this.readParameterNames();
    this.position = end;
  }

  /** Reads a Code attribute as far as the attributes inside it. */
  private readCode(): Omit<CodeAttribute, "offset" | "length"> {
    const maxStack = this.readU2();
    const maxLocals = this.readU2();
    const codeLength = this.readUnsigned(4);
    const instructions = this.bytes.subarray(this.position, this.position + codeLength);
    this.skip(codeLength);
    const exceptionHandlerCount = this.readU2();
    this.skip(8 * exceptionHandlerCount);
    return { maxStack, maxLocals, instructions };
  }

  private readFirstLine(): number {
    this.skip(4); // The table's length, and the first entry's start_pc.
    return this.readU2();
  }

  private readParameterNames(): string[] {
    return Array.from({ length: this.readUnsigned(1) }, () => {
      const nameIndex = this.readU2();
      this.skip(2); // access_flags
      return nameIndex === 0 ? "" : this.utf8At(nameIndex);
    });
  }

  private readTable<T>(readEntry: () => T): T[] {
    return Array.from({ length: this.readU2() }, readEntry);
  }

  private readU2(): number {
    return this.readUnsigned(2);
  }

  private readUnsigned(size: number): number {
    const value = this.bytes.readUIntBE(this.position, size);
    this.skip(size);
    return value;
  }

  private skip(size: number): void {
    this.position += size;
  }
}
