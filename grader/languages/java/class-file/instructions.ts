// The little that we need to know of the JVM's instructions, from chapter 6 of its specification.

import { type Reference, typesIn } from "./class-file";

export const OPCODE = {
  ...{
    null: 1,
    constant: 19,
    this: 42,
    pop: 87,
    pop2: 88,
    dup: 89,
    iinc: 132,
    goto: 167,
    tableswitch: 170,
    lookupswitch: 171,
  },
  ...{
    getstatic: 178,
    putstatic: 179,
    getfield: 180,
    putfield: 181,
    virtual: 182,
    special: 183,
    static: 184,
    interface: 185,
  },
  ...{ new: 187, wide: 196 },
};

/** What pushes the default value of each primitive type. */
const PUSH_DEFAULT: Record<string, number[] | undefined> = {
  ...{ void: [], long: [9], float: [11], double: [14] },
  ...{ int: [3], short: [3], byte: [3], char: [3], boolean: [3] },
};

/** The instructions that are longer than a byte: the first and last of each run, and their length. */
const LENGTHS = new Uint8Array(256).fill(1);
// prettier-ignore
for (const [first, last, length] of [
  [16, 16, 2], [17, 17, 3], [18, 18, 2], [19, 20, 3], [21, 25, 2], [54, 58, 2], [132, 132, 3], [153, 168, 3],
  [169, 169, 2], [178, 184, 3], [185, 186, 5], [187, 187, 3], [188, 188, 2], [189, 189, 3], [192, 193, 3],
  [197, 197, 4], [198, 199, 3], [200, 201, 5],
]) LENGTHS.fill(length, first, last + 1);

export function lengthAt(bytes: Buffer, at: number, codeStart: number): number {
  const opcode = bytes[at];
  if (opcode === OPCODE.wide) return bytes[at + 1] === OPCODE.iinc ? 6 : 4;
  if (opcode !== OPCODE.tableswitch && opcode !== OPCODE.lookupswitch) return LENGTHS[opcode];
  const aligned = 4 - ((at - codeStart) % 4);
  const word = (index: number): number => bytes.readInt32BE(at + aligned + 4 * index);
  return aligned + 4 * (opcode === OPCODE.tableswitch ? 4 + word(2) - word(1) : 2 + 2 * word(1));
}

/** Instructions that leave the stack as this use of a member would, with a default value for its result. */
export function inPlaceOf(opcode: number, { descriptor }: Reference): number[] {
  const types = typesIn(descriptor);
  const result = opcode === OPCODE.putstatic || opcode === OPCODE.putfield ? "void" : types.pop()!;
  const hasObject = ![OPCODE.getstatic, OPCODE.putstatic, OPCODE.static].includes(opcode);
  const pops: number[] = [];
  for (const type of [...types.toReversed(), ...(hasObject ? ["object"] : [])]) {
    if (type === "long" || type === "double") pops.push(OPCODE.pop2);
    // One pop2 also takes two values of one slot each.
    else if (pops.at(-1) === OPCODE.pop) pops.splice(-1, 1, OPCODE.pop2);
    else pops.push(OPCODE.pop);
  }
  return [...pops, ...(PUSH_DEFAULT[result] ?? [OPCODE.null])];
}
