import { ClassFile, type Reference, TAG } from "./class-file";

const OPCODE = {
  iinc: 132,
  tableswitch: 170,
  lookupswitch: 171,
  virtual: 182,
  static: 184,
  new: 187,
  wide: 196,
};
const STATIC_HANDLE = 6;

/** The instructions that are longer than a byte: the first and last of each run, and their length. */
const LENGTHS = new Uint8Array(256).fill(1);
// prettier-ignore
for (const [first, last, length] of [
  [16, 16, 2], [17, 17, 3], [18, 18, 2], [19, 20, 3], [21, 25, 2], [54, 58, 2], [132, 132, 3], [153, 168, 3],
  [169, 169, 2], [178, 184, 3], [185, 186, 5], [187, 187, 3], [188, 188, 2], [189, 189, 3], [192, 193, 3],
  [197, 197, 4], [198, 199, 3], [200, 201, 5],
]) LENGTHS.fill(length, first, last + 1);

/** Points a class's references elsewhere. It only adds constants, so no instruction or line moves. */
export class ClassPatch {
  private readonly bytes: Buffer;
  private readonly added: Buffer[] = [];
  private readonly firstAdded: number;
  private readonly madeStatic = new Set<number>();
  private readonly subclasses = new Map<string, number>();

  constructor(private readonly file: ClassFile) {
    this.bytes = Buffer.from(file.bytes);
    this.firstAdded = file.bytes.readUInt16BE(8);
  }

  moveTo(owner: string, { index }: Reference): void {
    this.bytes.writeUInt16BE(this.addClass(owner), this.file.constants[index] + 1);
  }

  /** An instance method becomes a static one, whose first parameter is the object. */
  moveToStatic(owner: string, reference: Reference): void {
    const { index, name, descriptor } = reference;
    const texts = [name, `(L${reference.owner};${descriptor.slice(1)}`].map((text) => this.addText(text));
    this.moveTo(owner, reference);
    this.bytes.writeUInt16BE(this.add(TAG.nameAndType, texts), this.file.constants[index] + 3);
    this.madeStatic.add(index);
  }

  /** Whatever makes or extends the constructor's class gets the subclass instead. */
  moveToSubclass(subclass: string, constructor: Reference): void {
    this.moveTo(subclass, constructor);
    this.subclasses.set(constructor.owner, this.addClass(subclass));
  }

  finish(): Buffer {
    const { bytes, file } = this;
    const swapClassAt = (at: number): void => {
      const subclass = this.subclasses.get(file.classAt(bytes.readUInt16BE(at)));
      if (subclass) bytes.writeUInt16BE(subclass, at);
    };
    swapClassAt(file.constantsEnd + 4);
    for (const { start, end } of file.methods.flatMap(({ code }) => code ?? [])) {
      for (let at = start; at < end; at += lengthAt(bytes, at, start)) {
        if (bytes[at] === OPCODE.new) swapClassAt(at + 1);
        if (bytes[at] === OPCODE.virtual && this.madeStatic.has(bytes.readUInt16BE(at + 1)))
          bytes[at] = OPCODE.static;
      }
    }
    // A method reference, such as runtime::halt, says in a constant how it is called.
    for (const at of file.constants.filter((offset) => bytes[offset] === TAG.methodHandle)) {
      if (this.madeStatic.has(bytes.readUInt16BE(at + 2))) bytes[at + 1] = STATIC_HANDLE;
    }
    bytes.writeUInt16BE(this.firstAdded + this.added.length, 8);
    return Buffer.concat([
      bytes.subarray(0, file.constantsEnd),
      ...this.added,
      bytes.subarray(file.constantsEnd),
    ]);
  }

  private addClass(name: string): number {
    return this.add(TAG.class, [this.addText(name)]);
  }

  private addText(text: string): number {
    return this.add(TAG.utf8, [Buffer.byteLength(text)], text);
  }

  private add(tag: number, operands: number[], text = ""): number {
    const head = Buffer.from([tag, ...operands.flatMap((operand) => [operand >> 8, operand & 0xff])]);
    return this.firstAdded + this.added.push(Buffer.concat([head, Buffer.from(text)])) - 1;
  }
}

/** The same class file, with another name for one of Java's classes in every constant. */
export function renameClass(bytes: Buffer, name: string, newName: string): Buffer {
  if (!bytes.includes(name)) return bytes;
  const parts: Buffer[] = [];
  let copied = 0;
  for (const at of new ClassFile(bytes).constants.filter((offset) => bytes[offset] === TAG.utf8)) {
    const end = at + 3 + bytes.readUInt16BE(at + 1);
    // Latin-1 leaves every other byte as it is.
    const text = bytes
      .toString("latin1", at + 3, end)
      .split(name)
      .join(newName);
    parts.push(
      bytes.subarray(copied, at + 1),
      Buffer.from([text.length >> 8, text.length & 0xff]),
      Buffer.from(text, "latin1"),
    );
    copied = end;
  }
  return Buffer.concat([...parts, bytes.subarray(copied)]);
}

function lengthAt(bytes: Buffer, at: number, codeStart: number): number {
  const opcode = bytes[at];
  if (opcode === OPCODE.wide) return bytes[at + 1] === OPCODE.iinc ? 6 : 4;
  if (opcode !== OPCODE.tableswitch && opcode !== OPCODE.lookupswitch) return LENGTHS[opcode];
  const aligned = 4 - ((at - codeStart) % 4);
  const word = (index: number): number => bytes.readInt32BE(at + aligned + 4 * index);
  return aligned + 4 * (opcode === OPCODE.tableswitch ? 4 + word(2) - word(1) : 2 + 2 * word(1));
}
