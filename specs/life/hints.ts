// Hints that the checks choose directly. Others come from the wrong solutions in the reference's misconceptions/.

import type { Hint } from "plumbline";

const TEXTS = {
  "grid-size-swapped":
    "You make the grid as an array of rows. Here it is an array of columns: the number of columns is the outer size, and the column is the first index.",
  "grid-always-square":
    "You use one number for both sizes of the new grid. It needs the number of columns for its outer size, and the number of rows for its inner one.",
  "grid-of-fixed-size":
    "Your new grid has the same size whatever the call asks for. Take its sizes from the parameters, not from fixed numbers or an earlier call.",
  "grid-size-off":
    "Your new grid is a little too small or too large. Its sizes count every column and row, the edges included, with nothing added or taken off.",
  "uneven-columns":
    "Your columns differ in length, so a loop writes past the end of some or leaves some unfinished. Make the whole grid first, and check which size each loop runs to.",
  "columns-share-one-array":
    "You put the same array in every column, so a change to one shows in all. Make a new array for each column.",

  "scatters-on-edges":
    "Cells on the edge get a random value too. The first and last column and the first and last row must stay dead: look at where your loops start and stop, or at your test for an edge.",
  "random-range-too-wide":
    "Your random number can be something other than 0 or 1. Work out the smallest and the largest value that it can take.",
  "scatters-one-value":
    "Every inner cell ends up with the same value. Check that your random choice can go both ways (rounding too early, too small a range or a repeated seed prevents it), and that it is stored in a grid whose columns are separate arrays.",
  "scatters-alike-each-call":
    "You fill the grid from a fixed pattern or a fixed seed, or keep it from an earlier call. Each call should make new random choices.",
  "scatter-misses-cells":
    "Some inner cells never get a random value. Only the outermost columns and rows are edges: check where each loop starts and stops, and which size it runs to.",
  "one-toss-for-many-cells":
    "You use one random choice for a whole row, column or grid. Make a new choice for each cell, inside the inner loop.",
  "uneven-odds":
    "Your random choice favours one outcome. List the values that it can take: as many of them should make a cell alive as dead.",

  "count-keeps-its-total":
    "Your count continues from the previous call. Use a local variable in countNeighbors that starts at 0 in every call.",
  "mistypes-a-neighbour":
    "One of the eight neighbours is left out, and another cell is counted in its place. Go through your eight positions, and look for a wrong + or -.",
  "counts-a-neighbour-twice":
    "One of the eight neighbours is counted twice. Mark your positions on a drawing, and look for one that is repeated.",

  "reuses-old-grid":
    "Cells from an earlier call are still alive in your result. Make a new grid inside nextGeneration in every call, and do not keep it between calls.",
  "rules-off-by-one":
    "Your countNeighbors is right, but nextGeneration acts as if cells had one neighbour more or fewer. If it counts by itself, leave the cell itself out; otherwise check the numbers in its tests, and that it uses the count unchanged.",
  "no-births":
    "You never bring a dead cell to life. Dead cells need a test of their own: check that it is there, that it can be reached, and that it stores a 1 in the new grid.",
  "born-with-two":
    "Two neighbours bring a dead cell to life, though they should only keep a living one alive. Make the test depend on the cell's current state, and check how its && and || are grouped.",
  "born-with-more-than-three":
    "Your test for a birth also accepts more than three neighbours. It should accept exactly three.",
  "born-with-wrong-number":
    "Your test for a birth picks the wrong numbers of neighbours. Compare it with the rule, for each number from 0 to 8.",
  "forgets-survivors":
    "You never keep a living cell alive. A new grid starts out dead, so check that a survivor passes your test and is written into it.",
  "dies-with-two":
    "You let a living cell with exactly two neighbours die. Follow such a cell through your tests: its state must be read from the given grid, and a 1 must reach the new one.",
  "dies-with-three":
    "You let a living cell with exactly three neighbours die. Follow such a cell through your tests: overcrowding only begins above three.",
  "survival-reversed":
    "Your test for a living cell keeps the wrong ones alive. Check which way each comparison points, and which branch stores the 1.",
  "never-dies":
    "You never let a living cell die. Check whether your two comparisons need && or ||, and that a cell that dies gets a 0 in the new grid.",
  "survives-when-lonely":
    "Your test for too few neighbours is missing, or lets some lonely cells through. It must catch both none and one.",
  "survives-when-crowded":
    "Your test for too many neighbours is missing, or lets some crowded cells through. It must catch every number from four up.",

  "updates-edge-cells":
    "You apply the rules to cells on the edge too. Update only the inner cells: the edges stay dead, and nothing wraps around.",
  "changes-given-grid":
    "You write into the grid that you were given. Assigning it to another variable, or copying only its outer array, still shares its columns. Only read from cell, and write into a new grid with new columns.",
};

export type Misconception = keyof typeof TEXTS;

export function hintOn(misconception: Misconception | undefined): Hint | undefined {
  return misconception && { misconception, hint: TEXTS[misconception] };
}
