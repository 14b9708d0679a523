import measureWidth from "string-width";
import type { Figure } from "../results/results";
import { printable, visibleLines } from "./printable";
import type { Style } from "./style";

const GAP = "   ";
const DEFAULT_COLUMNS = 120;

/** Draws the figures in boxes, as many per row as fit. The box makes trailing spaces visible. */
export function drawFigures(figures: readonly Figure[], style: Style): string[] {
  const rows: string[][][] = [];
  let room = 0;
  for (const block of figures.map((figure) => drawFigure(figure, style))) {
    if (widthOf(block) > room) {
      rows.push([]);
      room = style.columns ?? DEFAULT_COLUMNS;
    }
    rows[rows.length - 1].push(block);
    room -= widthOf(block) + GAP.length;
  }
  return rows.flatMap(sideBySide);
}

function drawFigure(figure: Figure, { colours }: Style): string[] {
  const { label, mark } = figure;
  const texts = visibleLines(figure);
  if (mark && mark.line >= texts.length) texts.push("");
  const marked = mark ? [...(texts[mark.line] ?? "")] : [];
  const before = marked.slice(0, mark?.column).join("");
  const width = widthOf(texts);

  const body = texts.map((text, index) => {
    const padding = " ".repeat(width - stringWidth(text));
    if (index !== mark?.line) return `${colours.dim("│")}${text}${padding}${colours.dim("│")}`;
    const lit = before + colours.inverse(marked[mark.column] ?? "") + marked.slice(mark.column + 1).join("");
    return `${colours.dim("│")}${lit}${padding}${colours.dim("│")}${colours.yellow("<")}`;
  });
  const edge = "─".repeat(width);
  const caret = mark ? [" ".repeat(1 + stringWidth(before)) + colours.yellow("^")] : [];
  return [printable(label), colours.dim(`┌${edge}┐`), ...body, colours.dim(`└${edge}┘`), ...caret];
}

function sideBySide(blocks: string[][]): string[] {
  const widths = blocks.map(widthOf);
  return Array.from({ length: Math.max(...blocks.map((block) => block.length)) }, (_, line) =>
    blocks
      .map((block, index) => padEnd(block[line] ?? "", widths[index]))
      .join(GAP)
      .trimEnd(),
  );
}

/** A fast path, since string-width is slow and most text has one column per character. */
function stringWidth(text: string): number {
  return /^[ -~¡-¬®-ÿ─│┌┐└┘✓✗]*$/.test(text) ? text.length : measureWidth(text);
}

export function widthOf(lines: readonly string[]): number {
  return lines.reduce((widest, line) => Math.max(widest, stringWidth(line)), 0);
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(width - stringWidth(text), 0));
}
