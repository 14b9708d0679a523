import { INVISIBLE } from "../common/words";
import type { Figure } from "../results/results";

const SPACE = "·";

/**
 * Makes a student's text safe to show: it cannot move the cursor, reverse the text's direction, break XML or send
 * commands to a CI runner. Characters are replaced one for one, so marks still point at the right place.
 */
export function printable(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\u200b\ufeff\ufffe\uffff]/gu, picture)
    .replace(/(##\w*)\[/g, "$1⁅")
    .replace(/^(\s*)::/, "$1∶:");
}

/**
 * A figure's lines, with a symbol for each invisible character. Spaces are shown only if they are trailing or
 * marked.
 */
export function visibleLines({ lines, mark }: Figure): string[] {
  return lines.map((line, index) => {
    const characters = [
      ...printable(line).replace(INVISIBLE, (character) => (/\p{Zs}/u.test(character) ? "⍽" : "\ufffd")),
    ];
    if (index === mark?.line && characters[mark.column] === " ") characters[mark.column] = SPACE;
    for (let at = characters.length - 1; [" ", SPACE].includes(characters[at]); at--) characters[at] = SPACE;
    return characters.join("");
  });
}

export function printableLines(text: string): string[] {
  return text.split(/\r?\n/).map(printable);
}

function picture(character: string): string {
  const code = character.charCodeAt(0);
  return code < 0x20 ? String.fromCharCode(0x2400 + code) : "\ufffd";
}
