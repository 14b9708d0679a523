import {
  type ClassFile,
  type ClassMember,
  type CodeAttribute,
  CONSTRUCTOR,
  type Reference,
} from "../class-file/class-file";
import type { ConstantPool } from "../class-file/constant-pool";
import { type Edit, u2, u4 } from "../class-file/edits";
import { type Instruction, instructionsIn, OPCODE, stubFor, usesMember } from "../class-file/instructions";

/** What a ClassPatch has changed in the constant pool. Every number is an index into that. */
export interface Redirections {
  /** The references that now name a static method. */
  hooked: Set<number>;
  /** For each refused reference, the name of the class that throws in its place. */
  refused: Map<number, string>;
  /** By a class's name, the class that `new` loads instead. */
  refusedClasses: Map<string, number>;
  subclasses: Map<string, number>;
  afterSuper?: number;
  whenSkipping?: number;
}

const STATIC_INITIALISER = "<clinit>";
/** A `goto` reaches 32 KB. */
const MAX_EXTENDED_LENGTH = 32_000;
/** From attribute_length to code_length. */
const CODE_HEADER_LENGTH = 12;

/** Makes one method's instructions match the redirected constants. */
export class MethodPatch {
  private readonly attribute: CodeAttribute;
  private readonly code: Buffer;
  private readonly appended: number[] = [];
  private readonly skipped: Reference[] = [];
  /** The `new` instructions whose constructors have not been called yet, innermost last. */
  private readonly uninitialised: Instruction[] = [];

  constructor(
    private readonly file: ClassFile,
    private readonly method: ClassMember,
    private readonly pool: ConstantPool,
    private readonly redirections: Redirections,
  ) {
    this.attribute = method.code!;
    this.code = Buffer.from(this.attribute.instructions);
  }

  apply(): { edit: Edit; skipped: Reference[] } {
    for (const instruction of instructionsIn(this.attribute.instructions)) {
      if (instruction.opcode === OPCODE.new) this.patchNew(instruction);
      else if (usesMember(instruction.opcode)) this.patchMemberUse(instruction);
    }
    return { edit: this.toEdit(), skipped: this.skipped };
  }

  private patchNew(instruction: Instruction): void {
    this.uninitialised.push(instruction);
    const { subclasses, refusedClasses } = this.redirections;
    const className = this.classOf(instruction);
    const isSkipped = this.skipsRefusals() && refusedClasses.has(className);
    if (isSkipped && this.replace(instruction, [OPCODE.aconst_null])) return;
    const replacement = subclasses.get(className) ?? refusedClasses.get(className);
    if (replacement) this.code.writeUInt16BE(replacement, instruction.pc + 1);
  }

  private patchMemberUse(instruction: Instruction): void {
    const reference = this.file.referenceAt(this.operandOf(instruction));
    if (reference.name === CONSTRUCTOR) this.patchConstructorCall(instruction, reference);
    else if (this.redirections.hooked.has(reference.index)) this.invokeStatic(instruction, reference.index);
    if (this.skipsRefusals()) this.skipIfRefused(instruction, reference);
  }

  private patchConstructorCall(call: Instruction, constructor: Reference): void {
    const allocation = this.uninitialised.at(-1);
    if (allocation && this.classOf(allocation) === constructor.owner) {
      this.uninitialised.pop();
      if (this.redirections.hooked.has(constructor.index)) this.useFactory(allocation, call, constructor);
    } else if (constructor.owner === this.file.superclass) {
      this.extendSuperCall(call, constructor);
    }
  }

  /** The hook for a constructor creates the object itself, so `new` and the `dup` after it are removed. */
  private useFactory(allocation: Instruction, call: Instruction, constructor: Reference): void {
    const dupPc = allocation.pc + allocation.length;
    if (this.code[dupPc] !== OPCODE.dup) return;
    this.code.fill(OPCODE.nop, allocation.pc, dupPc + 1);
    this.invokeStatic(call, constructor.index);
  }

  private extendSuperCall(call: Instruction, constructor: Reference): void {
    const { afterSuper } = this.redirections;
    if (!afterSuper) return;
    const superCall = [OPCODE.invokespecial, ...u2(constructor.index)];
    this.replace(call, [...superCall, OPCODE.aload_0, OPCODE.invokestatic, ...u2(afterSuper)]);
  }

  /** The static initialiser runs before every check, so a refusal there would fail them all. */
  private skipsRefusals(): boolean {
    return this.method.name === STATIC_INITIALISER;
  }

  private skipIfRefused(instruction: Instruction, reference: Reference): void {
    const refusal = this.redirections.refused.get(reference.index);
    if (!refusal) return;
    const stub = [...this.codeToReport(refusal), ...stubFor(instruction.opcode, reference.descriptor)];
    if (this.replace(instruction, stub)) this.skipped.push(reference);
  }

  private codeToReport(refusal: string): number[] {
    const { whenSkipping } = this.redirections;
    if (!whenSkipping) return [];
    return [OPCODE.ldc_w, ...u2(this.pool.addString(refusal)), OPCODE.invokestatic, ...u2(whenSkipping)];
  }

  private invokeStatic(instruction: Instruction, index: number): void {
    this.overwrite(instruction, [OPCODE.invokestatic, ...u2(index)]);
  }

  /**
   * Appends the replacement to the method, with one `goto` that leads there and one that leads back.
   * Returns false, and changes nothing, if the method is too long for that.
   */
  private replace(instruction: Instruction, replacement: number[]): boolean {
    const start = this.code.length + this.appended.length;
    if (start > MAX_EXTENDED_LENGTH) return false;
    const end = start + replacement.length;
    this.overwrite(instruction, goto(instruction.pc, start));
    this.appended.push(...replacement, ...goto(end, instruction.pc + instruction.length));
    return true;
  }

  private overwrite({ pc, length }: Instruction, replacement: number[]): void {
    this.code.fill(OPCODE.nop, pc, pc + length).set(replacement, pc);
  }

  private classOf(allocation: Instruction): string {
    return this.file.classAt(this.operandOf(allocation));
  }

  private operandOf({ pc }: Instruction): number {
    return this.attribute.instructions.readUInt16BE(pc + 1);
  }

  private toEdit(): Edit {
    const { attribute, code, appended } = this;
    // Appended code may push an argument for a hook.
    const maxStack = attribute.maxStack + (appended.length > 0 ? 1 : 0);
    const header = [
      ...u4(attribute.length + appended.length),
      ...u2(maxStack),
      ...u2(attribute.maxLocals),
      ...u4(code.length + appended.length),
    ];
    const replacement = [...header, ...code, ...appended];
    return { offset: attribute.offset, length: CODE_HEADER_LENGTH + code.length, replacement };
  }
}

function goto(from: number, to: number): number[] {
  return [OPCODE.goto, ...u2(to - from)];
}
