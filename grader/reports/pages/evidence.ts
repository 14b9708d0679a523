// Renders the parts of a failure.

import type { Evidence, Excerpt, Figure } from "../../results/results";
import { visibleLines } from "../printable";
import { snippetOf } from "../snippet";
import { type Content, joined, type Markup, markup } from "./markup";

export function messageBlock(message = ""): Markup {
  return markup`<p class="message">${withLineFeeds(message)}</p>`;
}

export function figuresBlock({ figures = [] }: Evidence = {}): Content {
  return figures.length > 0 && markup`<div class="figures">${figures.map(figureBlock)}</div>`;
}

/** Everything but the figures. `whose` is "Your" or "Their". */
export function evidenceBlocks(evidence: Evidence = {}, whose: string): Content {
  const { printed, location } = evidence;
  const snippet = snippetOf(evidence);
  const source =
    evidence.source ??
    (location && {
      file: location.file,
      firstLine: location.line,
      failingLine: location.line,
      lines: [location.text],
    });
  return [
    printed && block(`${whose} code printed`, "printed", withLineFeeds(printed).replace(/\n$/, "")),
    source && sourceBlock(source, whose),
    snippet && block(snippet.instruction, "call", snippet.code),
  ];
}

export function sourceBlock({ file, firstLine, lines, failingLine }: Excerpt, whose: string): Markup {
  const numbered = lines.map((text, index) => {
    const number = firstLine + index;
    return number === failingLine
      ? markup`<mark class="line" data-number="${number}">${text}\n</mark>`
      : markup`<span class="line" data-number="${number}">${text}\n</span>`;
  });
  const where = failingLine !== undefined && `, at line ${failingLine}`;
  return block(markup`${whose} code in <bdi>${file}</bdi>${where}`, "source", numbered);
}

function figureBlock(figure: Figure): Markup {
  const { label, mark } = figure;
  const lines: Content[] = visibleLines(figure);
  if (mark) {
    const characters = [...((lines[mark.line] as string | undefined) ?? "")];
    const [before, after] = [characters.slice(0, mark.column), characters.slice(mark.column + 1)];
    const cell = markup`<mark>${characters[mark.column] ?? " "}</mark>`;
    lines[Math.min(mark.line, lines.length)] =
      markup`<span class="marked">${before.join("")}${cell}${after.join("")}</span>`;
  }
  // A last line that is empty would have no height without its own line feed.
  return block(label, "grid", [joined(lines, "\n"), "\n"]);
}

function block(caption: Content, kind: string, content: Content): Markup {
  return markup`<figure class="${kind}"><figcaption>${caption}</figcaption><pre><code>${content}</code></pre></figure>`;
}

function withLineFeeds(text: string): string {
  return text.replaceAll("\r\n", "\n");
}
