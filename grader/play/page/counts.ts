import type { Scene } from "../messages";
import { byId, element, freshCanvas } from "./dom";

export type History = Pick<Scene, "step" | "counts">[];

export const MAX_PLOTTED_STEPS = 400;
const MIN_PLOTTED_STEPS = 50;
const MARGIN = { left: 38, right: 14, top: 8, bottom: 20 };
/** So that lines differ by more than their colour. */
const DASHES = [[], [6, 3], [2, 3]];

/** Lists the step number and the counts. Each count has a sample of its line, as the plot's legend. */
export function listCounts(stepName: string, { step, counts }: Scene): void {
  const row = (value: number, ...label: (Node | string)[]): HTMLElement =>
    element("div", element("dt", ...label), element("dd", String(value)));
  const keys = counts.map(() => element("canvas"));
  byId("counts").replaceChildren(
    row(step, stepName),
    ...counts.map(({ label, value }, index) => row(value, keys[index], label)),
  );
  keys.forEach((key, index) => {
    const [context, width, height] = freshCanvas(key);
    drawLine(context, index, counts[index].colour, [
      [0, height / 2],
      [width, height / 2],
    ]);
  });
}

export function plotCounts(history: History): void {
  const canvas = byId<HTMLCanvasElement>("plot");
  const [context, width, height] = freshCanvas(canvas);
  const first = history[0].step;
  const last = first + Math.max(history.length - 1, MIN_PLOTTED_STEPS);
  const top = roundedUp(Math.max(1, ...history.flatMap(({ counts }) => counts.map(({ value }) => value))));
  const xOf = (step: number): number =>
    MARGIN.left + ((step - first) / (last - first)) * (width - MARGIN.left - MARGIN.right);
  const yOf = (value: number): number =>
    MARGIN.top + (1 - value / top) * (height - MARGIN.top - MARGIN.bottom);

  context.fillStyle = getComputedStyle(canvas).color;
  context.font = "11px system-ui, sans-serif";
  context.textBaseline = "middle";
  context.textAlign = "right";
  for (const value of [0, top / 2, top]) {
    context.globalAlpha = 0.2;
    context.fillRect(xOf(first), yOf(value), xOf(last) - xOf(first), 1);
    context.globalAlpha = 1;
    context.fillText(String(value), MARGIN.left - 5, yOf(value));
  }
  context.textAlign = "center";
  for (const step of [first, last]) context.fillText(String(step), xOf(step), height - 8);

  history[0].counts.forEach(({ colour }, index) =>
    drawLine(
      context,
      index,
      colour,
      history.map(({ step, counts }) => [xOf(step), yOf(counts[index].value)]),
    ),
  );
}

function drawLine(
  context: CanvasRenderingContext2D,
  index: number,
  colour: string,
  points: number[][],
): void {
  context.strokeStyle = colour;
  context.lineWidth = 2;
  context.lineJoin = "round";
  context.setLineDash(DASHES[index % DASHES.length]);
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.stroke();
}

/** Rounds up to a round, even number, so that the middle of the axis is whole too. */
function roundedUp(value: number): number {
  const unit = 2 * 10 ** Math.max(Math.floor(Math.log10(value / 2)), 0);
  return Math.ceil(value / unit) * unit;
}
