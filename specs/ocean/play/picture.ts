import { COLOURS, COLUMNS, ROWS, type State } from "./state";

export default function draw(
  context: CanvasRenderingContext2D,
  { big, little, algae }: State,
  width: number,
  height: number,
): void {
  const size = Math.max(1, Math.floor(Math.min(width / COLUMNS, height / ROWS)));
  context.translate(Math.floor((width - size * COLUMNS) / 2), Math.floor((height - size * ROWS) / 2));
  context.scale(size, size);
  context.fillStyle = COLOURS.water;
  context.fillRect(0, 0, COLUMNS, ROWS);

  for (let at = 0; at < ROWS * COLUMNS; at++) {
    const [x, y] = [at % COLUMNS, Math.floor(at / COLUMNS)];
    // Algae fill the cell and a fish never does, so both show where they share one.
    context.fillStyle = COLOURS.algae;
    if (algae.isAt[at]) context.fillRect(x + 0.04, y + 0.04, 0.92, 0.92);
    if (big.isAt[at]) drawFish(context, x + 0.5, y + 0.5, 1, COLOURS.big);
    if (little.isAt[at]) drawFish(context, x + 0.5, y + 0.5, 0.62, COLOURS.little);
  }
}

/** Around the point, and `length` cells long. */
function drawFish(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  length: number,
  colour: string,
): void {
  context.save();
  context.translate(x, y);
  context.scale(length, length);
  const outline = new Path2D("M.48 0Q.15-.55-.24-.08L-.48-.26V.26L-.24.08Q.15.55.48 0Z");
  context.strokeStyle = COLOURS.water;
  context.lineWidth = 0.1;
  context.stroke(outline);
  context.fillStyle = colour;
  context.fill(outline);
  context.fillStyle = COLOURS.water;
  context.fillRect(0.22, -0.11, 0.09, 0.09);
  context.restore();
}
