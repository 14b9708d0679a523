export const ROWS = 28;
export const COLUMNS = 40;

export interface Population {
  /** As the model reports it. */
  count: number;
  /** Row after row. */
  isAt: boolean[];
}

export interface State {
  big: Population;
  little: Population;
  algae: Population;
}

export const COLOURS = { big: "#f0503c", little: "#e8b000", algae: "#2f9e55", water: "#0d3557" };
