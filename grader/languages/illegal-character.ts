// Characters that appear in code pasted from a slide, a PDF or a word processor. Most look like the right one.

import { INVISIBLE } from "../common/words";

export const MERGE_CONFLICT =
  "Merge conflict marker. Git left two versions of this code here: keep the one that you want, " +
  "and delete the lines that begin with <<<<<<<, ======= and >>>>>>>.";

const LOOK_ALIKES: [characters: RegExp, name: string, replacement: string][] = [
  [/[“”„‟″«»]/, "a curly double quote", 'a straight quote (")'],
  [/[‘’‚‛′´]/, "a curly single quote", "a straight quote (')"],
  [/[‐-―−]/, "a typographic dash", "a minus sign (-)"],
  [/[×∗⋅·]/, "a multiplication sign", "*"],
  [/[÷∕⁄]/, "a division sign", "/"],
  [/≤/, "a less-or-equal sign", "<="],
  [/≥/, "a greater-or-equal sign", ">="],
  [/≠/, "a not-equal sign", "!="],
  [/…/, "an ellipsis", "three dots (...)"],
  [/(?! )\p{Zs}/u, "a special space", "an ordinary space"],
];

/**
 * Names the character at which a compiler stopped, and says what to type instead.
 * Undefined for an ordinary ASCII character, about which the compiler's own message is better.
 */
export function explainIllegalCharacter(text: string, offset: number): string | undefined {
  const [character] = text.slice(offset, offset + 2);
  if (character === undefined || /[ -~\t\r\n]/.test(character)) return undefined;
  const code = `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
  const isInvisible = character.match(INVISIBLE) !== null;
  const subject = `The character ${isInvisible ? code : `${character} (${code})`}`;

  const lookAlike = LOOK_ALIKES.find(([characters]) => characters.test(character));
  if (lookAlike) {
    const [, name, replacement] = lookAlike;
    return `${subject} is ${name}. Type ${replacement} instead.`;
  }
  if (isInvisible) return `${subject} is invisible, and is not allowed in code. Type this line again.`;
  // The file was saved in Windows-1252, and the original character was lost in decoding.
  if (character === "\ufffd")
    return `${subject} stands for one that is not plain text, often a curly quote or a dash. Type it again as ", ' or -.`;
  // A Chinese or Japanese keyboard types wide forms of ASCII's punctuation.
  const plain = character.normalize("NFKC");
  if (/^[!-/:-@[-`{-~]$/.test(plain)) return `${subject} only looks like ${plain}. Type ${plain} instead.`;
  return `${subject} is not allowed outside a string or a comment.`;
}
