import { ClassFile, type Reference, TAG } from "./class-file";
import { inPlaceOf, lengthAt, OPCODE } from "./instructions";

const STATIC_HANDLE = 6;

/** Points a class's references elsewhere. It only adds constants, so no instruction or line moves. */
export class ClassPatch {
  private readonly bytes: Buffer;
  private readonly added: Buffer[] = [];
  private readonly firstAdded: number;
  private readonly madeStatic = new Set<number>();
  private readonly refused = new Map<number, Reference>();
  private readonly refusedClasses = new Map<string, number>();
  /** The refused members that static fields now go without. Known after `finish`. */
  readonly skipped = new Set<Reference>();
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
    this.moveToFactory(owner, {
      ...reference,
      descriptor: `(L${reference.owner};${reference.descriptor.slice(1)}`,
    });
  }

  /** The use becomes a call of this static method. Where it was of a constructor, the `new` before it goes. */
  moveToFactory(owner: string, method: Reference): void {
    const texts = [method.name, method.descriptor].map((text) => this.addText(text));
    this.moveTo(owner, method);
    this.bytes.writeUInt16BE(this.add(TAG.nameAndType, texts), this.file.constants[method.index] + 3);
    this.madeStatic.add(method.index);
  }

  /** Whatever makes or extends the constructor's class gets the subclass instead. */
  moveToSubclass(subclass: string, constructor: Reference): void {
    this.moveTo(subclass, constructor);
    this.subclasses.set(constructor.owner, this.addClass(subclass));
  }

  /** Using it loads the class `refusal`, which throws. With `isWholeClass`, so does making an object of its class. */
  refuse(refusal: string, reference: Reference, isWholeClass: boolean): void {
    this.moveTo(refusal, reference);
    this.refused.set(reference.index, reference);
    if (isWholeClass) this.refusedClasses.set(reference.owner, this.addClass(refusal));
  }

  finish(): Buffer {
    const { bytes, file } = this;
    this.swapClassAt(file.constantsEnd + 4, this.subclasses);
    const constructors = new Map(
      file.references().flatMap(({ index, owner, name }) => (name === "<init>" ? [[index, owner]] : [])),
    );
    for (const { name, code: { start, end } = { start: 0, end: 0 } } of file.methods) {
      const unmade: number[] = [];
      for (let at = start; at < end;) {
        const length = lengthAt(file.bytes, at, start);
        if (file.bytes[at] === OPCODE.new) unmade.push(at);
        const made = file.bytes[at] === OPCODE.special && constructors.get(file.bytes.readUInt16BE(at + 1));
        // A call of `super` has no `new`.
        if (made && unmade.length > 0 && file.classAt(file.bytes.readUInt16BE(unmade.at(-1)! + 1)) === made)
          this.useFactory(unmade.pop()!, at);
        if (name !== "<clinit>" || !this.skipIfRefused(at, length)) this.patchInstruction(at);
        at += length;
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

  private patchInstruction(at: number): void {
    const { bytes } = this;
    if (bytes[at] === OPCODE.virtual && this.madeStatic.has(bytes.readUInt16BE(at + 1)))
      bytes[at] = OPCODE.static;
    if (bytes[at] === OPCODE.new && !this.swapClassAt(at + 1, this.subclasses))
      this.swapClassAt(at + 1, this.refusedClasses);
  }

  private useFactory(newAt: number, callAt: number): void {
    const { bytes } = this;
    if (!this.madeStatic.has(bytes.readUInt16BE(callAt + 1)) || bytes[newAt + 3] !== OPCODE.dup) return;
    bytes.fill(0, newAt, newAt + 4);
    bytes[callAt] = OPCODE.static;
  }

  /** Static fields are set before every check, so a refusal there would cost them all. They get null instead. */
  private skipIfRefused(at: number, length: number): boolean {
    const opcode = this.bytes[at];
    const isUse = opcode >= OPCODE.getstatic && opcode <= OPCODE.interface;
    if (!isUse && opcode !== OPCODE.new) return false;
    const index = this.bytes.readUInt16BE(at + 1);
    const reference = this.refused.get(index);
    const isRefusedClass = !isUse && this.refusedClasses.has(this.file.classAt(index));
    const instead = reference ? inPlaceOf(opcode, reference) : isRefusedClass && [OPCODE.null];
    if (!instead || instead.length > length) return false;
    // Zero does nothing.
    this.bytes.fill(0, at, at + length).set(instead, at);
    if (reference) this.skipped.add(reference);
    return true;
  }

  private swapClassAt(at: number, replacements: Map<string, number>): boolean {
    const replacement = replacements.get(this.file.classAt(this.bytes.readUInt16BE(at)));
    if (replacement) this.bytes.writeUInt16BE(replacement, at);
    return replacement !== undefined;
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
