import { ClassFile, type Code, type Member, type Reference, TAG } from "../class-file/class-file";
import { inPlaceOf, lengthAt, OPCODE } from "../class-file/instructions";

const HANDLE = { virtual: 5, static: 6, interface: 9 };
const CALL_LENGTH = 3;
/** A jump reaches 32 KB. */
const LONGEST_EXTENDED_METHOD = 32_000;

/** Points a class's references elsewhere. It only appends constants and code, so no instruction or line moves. */
export class ClassPatch {
  private readonly bytes: Buffer;
  private readonly added: Buffer[] = [];
  private readonly firstAdded: number;
  private readonly madeStatic = new Set<number>();
  private readonly refused = new Map<number, { reference: Reference; refusal: string }>();
  private readonly refusedClasses = new Map<string, number>();
  /** The refused members that static fields now go without. Known after `finish`. */
  readonly skipped = new Set<Reference>();
  private readonly subclasses = new Map<string, number>();
  /** The instructions to add to each method, by where it ends. */
  private readonly appended = new Map<number, Buffer>();
  private afterSuper?: number;
  private whenSkipping?: number;

  constructor(private readonly file: ClassFile) {
    this.bytes = Buffer.from(file.bytes);
    this.firstAdded = file.bytes.readUInt16BE(8);
  }

  moveTo(owner: string, { index }: Reference): void {
    this.bytes.writeUInt16BE(this.addClass(owner), this.file.constants[index] + 1);
  }

  /** The use becomes a call of this static method. Where it was of a constructor, the `new` before it goes. */
  moveToHook(hook: Member, { index }: Reference): void {
    this.bytes.set(constantOf(TAG.method, this.addMemberParts(hook)), this.file.constants[index]);
    this.madeStatic.add(index);
  }

  /** References to this instance method, such as `thread::join`, get a constant of their own that does not move. */
  keepInMethodReferences(reference: Reference): void {
    const { bytes, file } = this;
    for (const at of this.methodHandles()) {
      const isOfInstance = bytes[at + 1] === HANDLE.virtual || bytes[at + 1] === HANDLE.interface;
      if (!isOfInstance || bytes.readUInt16BE(at + 2) !== reference.index) continue;
      const tag = file.bytes[file.constants[reference.index]];
      bytes.writeUInt16BE(this.add(tag, this.addMemberParts(reference)), at + 2);
    }
  }

  /** Each constructor gives its object to this static method, as soon as `super(…)` has returned. */
  callAfterSuper(hook: Member): void {
    this.afterSuper = this.add(TAG.method, this.addMemberParts(hook));
  }

  /** A static initialiser gives this static method the name of each refusal that it skips. */
  callWhenSkipping(hook: Member): void {
    this.whenSkipping = this.add(TAG.method, this.addMemberParts(hook));
  }

  /** Whatever makes or extends the constructor's class gets the subclass instead. */
  moveToSubclass(subclass: string, constructor: Reference): void {
    this.moveTo(subclass, constructor);
    this.subclasses.set(constructor.owner, this.addClass(subclass));
  }

  /** Using it loads the class `refusal`, which throws. With `isWholeClass`, so does making an object of its class. */
  refuse(refusal: string, reference: Reference, isWholeClass: boolean): void {
    this.moveTo(refusal, reference);
    this.refused.set(reference.index, { reference, refusal });
    if (isWholeClass) this.refusedClasses.set(reference.owner, this.addClass(refusal));
  }

  finish(): Buffer {
    const { bytes, file } = this;
    this.swapClassAt(file.constantsEnd + 4, this.subclasses);
    const constructors = new Map(
      file.references().flatMap(({ index, owner, name }) => (name === "<init>" ? [[index, owner]] : [])),
    );
    for (const { name, code } of file.methods) if (code) this.patchMethod(name, code, constructors);
    // A method reference, such as runtime::halt, says in a constant how it is called.
    for (const at of this.methodHandles()) {
      if (this.madeStatic.has(bytes.readUInt16BE(at + 2))) bytes[at + 1] = HANDLE.static;
    }
    bytes.writeUInt16BE(this.firstAdded + this.added.length, 8);

    const parts: Buffer[] = [];
    let copied = 0;
    for (const [at, inserted] of [
      [file.constantsEnd, Buffer.concat(this.added)] as const,
      ...this.appended,
    ]) {
      parts.push(bytes.subarray(copied, at), inserted);
      copied = at;
    }
    return Buffer.concat([...parts, bytes.subarray(copied)]);
  }

  private methodHandles(): number[] {
    return this.file.constants.filter((offset) => this.bytes[offset] === TAG.methodHandle);
  }

  /** `constructors` gives the class of each constant that is a constructor. */
  private patchMethod(name: string, code: Code, constructors: Map<number, string>): void {
    const { file } = this;
    const classNamedAt = (at: number): string => file.classAt(file.bytes.readUInt16BE(at + 1));
    const unmade: number[] = [];
    for (let at = code.start; at < code.end;) {
      const length = lengthAt(file.bytes, at, code.start);
      if (file.bytes[at] === OPCODE.new) unmade.push(at);
      const made = file.bytes[at] === OPCODE.special && constructors.get(file.bytes.readUInt16BE(at + 1));
      // A call of `super` has no `new`.
      if (made && unmade.length > 0 && classNamedAt(unmade.at(-1)!) === made)
        this.useFactory(unmade.pop()!, at);
      else if (made === file.superclass) this.extendSuperCall(at, code);
      const isSkipped = name === "<clinit>" && this.skipIfRefused(at, length, code);
      if (!isSkipped && !made) this.patchInstruction(at, length);
      at += length;
    }
  }

  private patchInstruction(at: number, length: number): void {
    const { bytes } = this;
    const isCall = bytes[at] >= OPCODE.virtual && bytes[at] <= OPCODE.interface;
    if (isCall && this.madeStatic.has(bytes.readUInt16BE(at + 1))) {
      bytes[at] = OPCODE.static;
      bytes.fill(0, at + CALL_LENGTH, at + length);
    }
    if (bytes[at] === OPCODE.new && !this.swapClassAt(at + 1, this.subclasses))
      this.swapClassAt(at + 1, this.refusedClasses);
  }

  private extendSuperCall(at: number, code: Code): void {
    if (!this.afterSuper) return;
    const superCall = this.bytes.subarray(at, at + CALL_LENGTH);
    const hookCall = [OPCODE.this, OPCODE.static, ...twoBytes(this.afterSuper)];
    this.replace(at, CALL_LENGTH, [...superCall, ...hookCall], code);
  }

  /** The new instructions go at the end of the method, where there is room, and a jump leads there and back. */
  private replace(at: number, length: number, instructions: number[], { start, end }: Code): boolean {
    const { bytes } = this;
    const earlier = this.appended.get(end) ?? Buffer.alloc(0);
    const target = end + earlier.length;
    if (target - start > LONGEST_EXTENDED_METHOD) return false;
    const wayBack = at + length - (target + instructions.length);
    const extension = Buffer.from([...instructions, OPCODE.goto, ...twoBytes(wayBack)]);
    // Zero does nothing.
    bytes.fill(0, at, at + length).set([OPCODE.goto, ...twoBytes(target - at)], at);
    // The lengths of the Code attribute, and of the instructions in it.
    for (const field of [start - 12, start - 4])
      bytes.writeUInt32BE(bytes.readUInt32BE(field) + extension.length, field);
    // The stack gets a slot more, for a hook's argument.
    if (earlier.length === 0) bytes.writeUInt16BE(bytes.readUInt16BE(start - 8) + 1, start - 8);
    this.appended.set(end, Buffer.concat([earlier, extension]));
    return true;
  }

  private useFactory(newAt: number, callAt: number): void {
    const { bytes } = this;
    if (!this.madeStatic.has(bytes.readUInt16BE(callAt + 1)) || bytes[newAt + 3] !== OPCODE.dup) return;
    bytes.fill(0, newAt, newAt + 4);
    bytes[callAt] = OPCODE.static;
  }

  /** Static fields are set before every check, so a refusal there would cost them all. They get null instead. */
  private skipIfRefused(at: number, length: number, code: Code): boolean {
    const opcode = this.bytes[at];
    if (opcode === OPCODE.new) {
      const isRefused = this.refusedClasses.has(this.file.classAt(this.bytes.readUInt16BE(at + 1)));
      return isRefused && this.replace(at, length, [OPCODE.null], code);
    }
    const isUse = opcode >= OPCODE.getstatic && opcode <= OPCODE.interface;
    const refused = isUse && this.refused.get(this.bytes.readUInt16BE(at + 1));
    if (!refused) return false;
    const instead = [...this.reportOf(refused.refusal), ...inPlaceOf(opcode, refused.reference)];
    if (!this.replace(at, length, instead, code)) return false;
    this.skipped.add(refused.reference);
    return true;
  }

  private reportOf(refusal: string): number[] {
    if (!this.whenSkipping) return [];
    const name = this.add(TAG.string, [this.addText(refusal)]);
    return [OPCODE.constant, ...twoBytes(name), OPCODE.static, ...twoBytes(this.whenSkipping)];
  }

  private swapClassAt(at: number, replacements: Map<string, number>): boolean {
    const replacement = replacements.get(this.file.classAt(this.bytes.readUInt16BE(at)));
    if (replacement) this.bytes.writeUInt16BE(replacement, at);
    return replacement !== undefined;
  }

  private addMemberParts({ owner, name, descriptor }: Member): number[] {
    return [this.addClass(owner), this.add(TAG.nameAndType, [this.addText(name), this.addText(descriptor)])];
  }

  private addClass(name: string): number {
    return this.add(TAG.class, [this.addText(name)]);
  }

  private addText(text: string): number {
    return this.add(TAG.utf8, [Buffer.byteLength(text)], text);
  }

  private add(tag: number, operands: number[], text = ""): number {
    return (
      this.firstAdded + this.added.push(Buffer.concat([constantOf(tag, operands), Buffer.from(text)])) - 1
    );
  }
}

function constantOf(tag: number, operands: number[]): Buffer {
  return Buffer.from([tag, ...operands.flatMap(twoBytes)]);
}

function twoBytes(value: number): number[] {
  return [(value >> 8) & 0xff, value & 0xff];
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
      Buffer.from(twoBytes(text.length)),
      Buffer.from(text, "latin1"),
    );
    copied = end;
  }
  return Buffer.concat([...parts, bytes.subarray(copied)]);
}
