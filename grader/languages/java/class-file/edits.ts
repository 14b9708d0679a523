/** Replaces `length` bytes at `offset` of the original file. */
export interface Edit {
  offset: number;
  length: number;
  replacement: ArrayLike<number>;
}

export function overwrite(offset: number, replacement: ArrayLike<number>): Edit {
  return { offset, length: replacement.length, replacement };
}

/** The edits must not overlap. */
export function applyEdits(original: Buffer, edits: readonly Edit[]): Buffer {
  const parts: Uint8Array[] = [];
  let copied = 0;
  for (const { offset, length, replacement } of edits.toSorted((a, b) => a.offset - b.offset)) {
    parts.push(original.subarray(copied, offset), new Uint8Array(replacement));
    copied = offset + length;
  }
  return Buffer.concat([...parts, original.subarray(copied)]);
}

/** A value as two bytes, high byte first. A negative one is in two's complement. */
export function u2(value: number): number[] {
  return [(value >> 8) & 0xff, value & 0xff];
}

export function u4(value: number): number[] {
  return [...u2(value >> 16), ...u2(value)];
}
