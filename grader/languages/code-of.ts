const STRING_OR_COMMENT =
  /"""[^]*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`|\/\/.*|\/\*[^]*?\*\/|(?<!\S)#[ \t].*/g;

/** Code without its comments, and without the text of its strings. Good enough for feedback. */
export function codeOf(text: string): string {
  return text.replace(STRING_OR_COMMENT, (found) => {
    if (/^[/#]/.test(found)) return " ";
    return found.length === 2 ? '""' : '"…"';
  });
}
