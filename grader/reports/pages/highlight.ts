import hljs from "highlight.js/lib/core";
import java from "highlight.js/lib/languages/java";
import python from "highlight.js/lib/languages/python";
import typescript from "highlight.js/lib/languages/typescript";
import { extensionOf, type SourceFile } from "../../common/source-file";
import { splitLines } from "../../common/words";
import { printable } from "../printable";
import { type Content, Markup } from "./markup";

for (const [name, grammar] of Object.entries({ java, python, typescript }))
  hljs.registerLanguage(name, grammar);

/** The grammars' patterns take very long on a very long line. */
const MAX_LINE_LENGTH = 500;
const MAX_LINES = 5000;

/** A file's lines, each of them complete HTML. */
export function highlightedLines({ path, text }: SourceFile): Content[] {
  const lines = splitLines(text.trimEnd()).map((line) => line.split("\t").map(printable).join("\t"));
  if (lines.length > MAX_LINES || lines.some(({ length }) => length > MAX_LINE_LENGTH)) return lines;
  const language = { java: "java", py: "python" }[extensionOf(path)] ?? "typescript";
  const { value } = hljs.highlight(lines.join("\n"), { language });
  // A comment or a string may go on over several lines.
  const open: string[] = [];
  return value.split("\n").map((line) => {
    const before = open.join("");
    for (const [tag] of line.matchAll(/<[^>]+>/g)) {
      if (tag.startsWith("</")) open.pop();
      else open.push(tag);
    }
    return new Markup(before + line + "</span>".repeat(open.length));
  });
}
