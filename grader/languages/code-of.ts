const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`|\/\/.*|\/\*[^]*?\*\//g;

/** Java or JavaScript without its comments, and without the text of its strings. Good enough for feedback. */
export function codeOf(text: string): string {
  return text.replace(STRING_OR_COMMENT, (found) => {
    if (found.startsWith("/")) return " ";
    return found.length === 2 ? '""' : '"…"';
  });
}
