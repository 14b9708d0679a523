// The JVM instructions that we read or write. Chapter 6 of its specification defines them.

import { typesIn } from "./descriptors";

// prettier-ignore
export const OPCODE = {
  nop: 0, aconst_null: 1, iconst_0: 3, lconst_0: 9, fconst_0: 11, dconst_0: 14, ldc_w: 19, aload_0: 42, aload_1: 43,
  pop: 87, pop2: 88, dup: 89, iinc: 132, goto: 167, tableswitch: 170, lookupswitch: 171, ireturn: 172,
  getstatic: 178, putstatic: 179, getfield: 180, putfield: 181,
  invokevirtual: 182, invokespecial: 183, invokestatic: 184, invokeinterface: 185, new: 187, wide: 196,
};

export interface Instruction {
  /** Its offset in the method's code. */
  pc: number;
  length: number;
  opcode: number;
}

/** By opcode. Each row below is a range of opcodes, and the length of their instructions. */
const FIXED_LENGTHS = new Uint8Array(256).fill(1);
// prettier-ignore
for (const [first, last, length] of [
  [16, 16, 2], [17, 17, 3], [18, 18, 2], [19, 20, 3], [21, 25, 2], [54, 58, 2], [132, 132, 3], [153, 168, 3],
  [169, 169, 2], [178, 184, 3], [185, 186, 5], [187, 187, 3], [188, 188, 2], [189, 189, 3], [192, 193, 3],
  [197, 197, 4], [198, 199, 3], [200, 201, 5],
]) FIXED_LENGTHS.fill(length, first, last + 1);

export function* instructionsIn(code: Buffer): Generator<Instruction> {
  for (let pc = 0; pc < code.length;) {
    const length = lengthAt(code, pc);
    yield { pc, length, opcode: code[pc] };
    pc += length;
  }
}

function lengthAt(code: Buffer, pc: number): number {
  const opcode = code[pc];
  if (opcode === OPCODE.wide) return code[pc + 1] === OPCODE.iinc ? 6 : 4;
  if (opcode !== OPCODE.tableswitch && opcode !== OPCODE.lookupswitch) return FIXED_LENGTHS[opcode];

  // A switch is padded to a multiple of four bytes, and continues in four-byte words.
  const opcodeAndPadding = 4 - (pc % 4);
  const word = (index: number): number => code.readInt32BE(pc + opcodeAndPadding + 4 * index);
  if (opcode === OPCODE.lookupswitch) {
    const pairCount = word(1);
    return opcodeAndPadding + 4 * (2 + 2 * pairCount);
  }
  const [low, high] = [word(1), word(2)];
  return opcodeAndPadding + 4 * (3 + (high - low + 1));
}

/** Whether the instruction reads or writes a field, or calls a method. Its operand is then a `Reference`. */
export function usesMember(opcode: number): boolean {
  return opcode >= OPCODE.getstatic && opcode <= OPCODE.invokeinterface;
}

/** Instructions with the same effect on the operand stack as this use of a member. Any result is null or 0. */
export function stubFor(opcode: number, descriptor: string): number[] {
  const operands = typesIn(descriptor);
  const isWrite = opcode === OPCODE.putstatic || opcode === OPCODE.putfield;
  const result = isWrite ? "void" : operands.pop()!;
  const isStatic = [OPCODE.getstatic, OPCODE.putstatic, OPCODE.invokestatic].includes(opcode);
  if (!isStatic) operands.unshift("this");
  const pops = operands
    .reverse()
    .map((type) => (type === "long" || type === "double" ? OPCODE.pop2 : OPCODE.pop));
  return [...pops, ...pushDefault(result)];
}

function pushDefault(type: string): number[] {
  if (type === "void") return [];
  if (type === "long") return [OPCODE.lconst_0];
  if (type === "float") return [OPCODE.fconst_0];
  if (type === "double") return [OPCODE.dconst_0];
  return [["int", "short", "byte", "char", "boolean"].includes(type) ? OPCODE.iconst_0 : OPCODE.aconst_null];
}
