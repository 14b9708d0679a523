import { ACCESS, ClassFile, TAG } from "../class-file/class-file";
import { ConstantPool } from "../class-file/constant-pool";
import { applyEdits, overwrite, u2, u4 } from "../class-file/edits";
import { OPCODE } from "../class-file/instructions";
import { GUEST } from "./hooks";

const EQUALS = { name: "equals", descriptor: "(Ljava/lang/Object;)Z" };
const RENAMED = "equals$";
const CONFIRM = {
  owner: `${GUEST}/TestRun`,
  name: "confirmEquals",
  descriptor: "(ZLjava/lang/Object;Ljava/lang/Object;)Z",
};

/** Renames a class's `equals`, and adds one that passes its result through TestRun.confirmEquals. */
export function withConfirmedEquals(bytes: Buffer): Buffer {
  const file = new ClassFile(bytes);
  const original = file.methods.find(
    ({ name, descriptor, code }) => code && name === EQUALS.name && descriptor === EQUALS.descriptor,
  );
  if (!original) return bytes;

  const pool = new ConstantPool(file);
  const both = [OPCODE.aload_0, OPCODE.aload_1];
  const own = pool.addReference(TAG.Methodref, { ...EQUALS, owner: file.name, name: RENAMED });
  const confirm = pool.addReference(TAG.Methodref, CONFIRM);
  const instructions = [
    ...both,
    OPCODE.invokespecial,
    ...u2(own),
    ...both,
    OPCODE.invokestatic,
    ...u2(confirm),
    OPCODE.ireturn,
  ];
  const [maxStack, maxLocals, none] = [u2(3), u2(2), u2(0)];
  const code = [...maxStack, ...maxLocals, ...u4(instructions.length), ...instructions, ...none, ...none];
  // It begins with the original's access flags, name and descriptor, and has one attribute.
  const added = [
    ...bytes.subarray(original.offset, original.offset + 6),
    ...u2(1),
    ...u2(pool.addUtf8("Code")),
    ...u4(code.length),
    ...code,
  ];
  const renaming = [...u2(ACCESS.private | ACCESS.synthetic), ...u2(pool.addUtf8(RENAMED))];
  const countOffset = file.methods[0].offset - 2;
  return applyEdits(bytes, [
    overwrite(countOffset, u2(file.methods.length + 1)),
    { offset: original.offset, length: renaming.length, replacement: [...added, ...renaming] },
    ...pool.edits(),
  ]);
}
