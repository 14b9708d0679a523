import { ClassFile, CONSTANT_POOL_COUNT_OFFSET, type Member, TAG } from "./class-file";
import { applyEdits, type Edit, overwrite, u2 } from "./edits";

/** Adds entries to the end of a class's constant pool, so that no index changes. Each `add` returns the new index. */
export class ConstantPool {
  private readonly added: number[] = [];
  private count: number;

  constructor(private readonly file: ClassFile) {
    this.count = file.bytes.readUInt16BE(CONSTANT_POOL_COUNT_OFFSET);
  }

  addClass(name: string): number {
    return this.add([TAG.Class, ...u2(this.addUtf8(name))]);
  }

  addString(text: string): number {
    return this.add([TAG.String, ...u2(this.addUtf8(text))]);
  }

  addReference(tag: number, member: Member): number {
    return this.add(this.encodeReference(tag, member));
  }

  /** Returns the bytes of a reference, and adds only the entries that it points to. */
  encodeReference(tag: number, { owner, name, descriptor }: Member): number[] {
    const classIndex = this.addClass(owner);
    const nameAndType = this.add([
      TAG.NameAndType,
      ...u2(this.addUtf8(name)),
      ...u2(this.addUtf8(descriptor)),
    ]);
    return [tag, ...u2(classIndex), ...u2(nameAndType)];
  }

  edits(): Edit[] {
    return [
      overwrite(CONSTANT_POOL_COUNT_OFFSET, u2(this.count)),
      { offset: this.file.constantPoolEnd, length: 0, replacement: this.added },
    ];
  }

  addUtf8(text: string): number {
    return this.add(encodeUtf8(Buffer.from(text)));
  }

  private add(entry: number[]): number {
    this.added.push(...entry);
    return this.count++;
  }
}

/** Replaces a class's name in every Utf8 entry, and so in every descriptor too. */
export function renameClass(bytes: Buffer, name: string, newName: string): Buffer {
  if (!bytes.includes(name)) return bytes;
  const file = new ClassFile(bytes);
  const edits = file.constants.flatMap(({ index, tag, offset }): Edit[] => {
    // Latin-1 keeps the other bytes as they are. They are not standard UTF-8.
    const text = tag === TAG.Utf8 ? file.utf8At(index, "latin1") : "";
    if (!text.includes(name)) return [];
    const renamed = Buffer.from(text.split(name).join(newName), "latin1");
    return [{ offset, length: 3 + text.length, replacement: encodeUtf8(renamed) }];
  });
  return applyEdits(bytes, edits);
}

function encodeUtf8(text: Buffer): number[] {
  return [TAG.Utf8, ...u2(text.length), ...text];
}
