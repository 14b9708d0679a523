import { ALIVE_COLOUR, DEAD_COLOUR, type Grid } from "./state";

export default function draw(
  context: CanvasRenderingContext2D,
  cell: Grid,
  width: number,
  height: number,
): void {
  const rows = Math.max(1, ...cell.map((column) => column.length));
  const size = Math.max(1, Math.floor(Math.min(width / cell.length, height / rows)));
  const gap = size > 5 ? 1 : 0;
  context.translate(Math.floor((width - size * cell.length) / 2), Math.floor((height - size * rows) / 2));
  context.fillStyle = "#0b1d4d";
  context.fillRect(0, 0, size * cell.length, size * rows);
  cell.forEach((column, x) =>
    column.forEach((value, y) => {
      context.fillStyle = value === 1 ? ALIVE_COLOUR : DEAD_COLOUR;
      context.fillRect(x * size, y * size, size - gap, size - gap);
    }),
  );
}
