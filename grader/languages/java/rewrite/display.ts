// A course's library may draw or play sound, as StdDraw does. A guest has no display, so those methods do nothing.

import { ClassFile, type ClassMember, type Reference } from "../class-file/class-file";
import { applyEdits, type Edit, u2, u4 } from "../class-file/edits";
import { instructionsIn, usesMember } from "../class-file/instructions";
import { ruleFor } from "./rules";

const DISPLAY_CLASS = /^(java\/awt|java\/applet|javax\/(swing|sound|imageio))\//;

/** By a descriptor's result: the instructions that return zero, false or null. */
const RETURN_NOTHING: Record<string, number[] | undefined> = {
  ...{ V: [0xb1], J: [0x09, 0xad], F: [0x0b, 0xae], D: [0x0e, 0xaf] },
  ...{ L: [0x01, 0xb0], "[": [0x01, 0xb0] },
};
const RETURN_INT_ZERO = [0x03, 0xac];

const stripped = new WeakMap<ClassFile, ClassFile>();

/** Empties each method that uses a window or a speaker itself. The others, such as those that only compute, are kept. */
export function withoutDisplay(file: ClassFile): ClassFile {
  if (!stripped.has(file)) {
    const indexes = new Set(
      file
        .references()
        .filter(needsDisplay)
        .map(({ index }) => index),
    );
    const edits = file.methods.filter((method) => usesAny(method, indexes)).map(emptied);
    stripped.set(file, edits.length > 0 ? new ClassFile(applyEdits(file.bytes, edits)) : file);
  }
  return stripped.get(file)!;
}

function needsDisplay(reference: Reference): boolean {
  return DISPLAY_CLASS.test(reference.owner) && ruleFor(reference, () => false, false).kind === "refused";
}

/** An initialiser must run. The rewriter skips what is refused in a static one. */
function usesAny({ name, code }: ClassMember, references: ReadonlySet<number>): boolean {
  if (!code || name.startsWith("<") || references.size === 0) return false;
  const { instructions } = code;
  return [...instructionsIn(instructions)].some(
    ({ opcode, pc }) => usesMember(opcode) && references.has(instructions.readUInt16BE(pc + 1)),
  );
}

function emptied({ descriptor, code }: ClassMember): Edit {
  const instructions = RETURN_NOTHING[descriptor.split(")")[1][0]] ?? RETURN_INT_ZERO;
  const [maxStack, noHandlers, noAttributes] = [u2(2), u2(0), u2(0)];
  const body = [
    ...maxStack,
    ...u2(code!.maxLocals),
    ...u4(instructions.length),
    ...instructions,
    ...noHandlers,
    ...noAttributes,
  ];
  return { offset: code!.offset, length: 4 + code!.length, replacement: [...u4(body.length), ...body] };
}
