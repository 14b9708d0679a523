import type { Simulation } from "plumbline";
import type assignment from "../assignment.json";
import { GOSPER_GUN, gridWith } from "../patterns";
import { ALIVE_COLOUR, type Grid } from "./state";

const simulation: Simulation<typeof assignment, { start: string; columns: number; rows: number }, Grid> = {
  stepName: "Generation",
  settings: {
    start: { label: "Start from", choices: ["random", "glider-gun"] },
    // The gun is 36 by 9, and needs a margin.
    columns: { label: "Columns", initial: 64, min: 40, max: 200 },
    rows: { label: "Rows", initial: 44, min: 14, max: 200 },
  },

  async start({ student }, { start, columns, rows }) {
    let cell =
      start === "random" ? await student.scatter(columns, rows) : gridWith(GOSPER_GUN, columns, rows, 2, 2);
    return {
      step: async () => (cell = await student.nextGeneration(cell)),
      look: () => Promise.resolve(cell),
    };
  },

  counts: (cell) => [
    { label: "Living cells", value: cell.flat().filter((each) => each === 1).length, colour: ALIVE_COLOUR },
  ],

  asText: (cell) =>
    (cell[0] ?? []).map((_, row) => cell.map((column) => (column[row] === 1 ? "#" : ".")).join("")),
};

export default simulation;
