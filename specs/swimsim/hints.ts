// Hints that the checks choose directly. Others come from the wrong solutions in the reference's misconceptions/.

import type { Hint } from "plumbline";

const TEXTS = {
  "range-one-too-large":
    "Your random numbers can reach the width or the height itself, which is one past the last cell. Utility.randomInt(n) gives just 0 to n - 1, with nothing added and no rounding up.",
  "range-one-too-small":
    "Your random numbers leave out a first or a last column or row. Utility.randomInt(n) gives just 0 to n - 1, so nothing needs adding or taking away.",
  "range-shifted":
    "Your random numbers are shifted by one. Columns and rows count from 0, and so does Utility.randomInt.",
  "swaps-x-and-y":
    "Your x is based on the height and your y on the width. A position is [x, y]: first the column, then the row.",
  "one-size-for-x-and-y":
    "x and y are both picked from the same range. Use the width for x, and the height for y.",
  "picks-in-32-by-8":
    "Your positions assume the animation's 32 columns or 8 rows. Use the parameters width and height.",
  "sets-one-coordinate":
    "One coordinate is always 0. Set both: index 0 of a position to x, and index 1 to y.",
  "one-position-off":
    "Your loop runs one time too many or too few. Counting from 0, it should continue while the counter is less than number.",
  "ignores-number":
    "The length of your result does not match the parameter number. Make a row for each position, with two numbers in it.",
  "skips-a-position":
    "One of the positions is never set, and stays [0, 0]. The loop should run from index 0 to the last.",
  "not-random":
    "The positions come from a formula, a counter or a fixed seed. Call Utility.randomInt for each coordinate, in every call.",
  "one-draw-for-all":
    "You pick once, or fill one array again and again, and use it for every position. Make the array and pick its numbers inside the loop.",
  "y-follows-x":
    "Your y depends on your x, so some cells can never be picked. Pick a random number for each.",

  "animation-ends":
    "Your loop has an end, or there is no loop. The animation runs until somebody stops the program, so its condition is always true.",
  "pause-out-of-step":
    "Rendering and pausing do not alternate. In each pass of the endless loop, call renderTank once and Utility.pause once, outside any inner loop.",
  "never-calls-pause":
    "main never reaches Utility.pause. Call it inside the endless loop, after each frame; no other way of waiting counts.",
  "tank-of-wrong-size":
    "The tank that main makes is not 8 rows of 32 columns. The number of rows comes first.",
  "wrong-character":
    "The water, a fish, the food or the hook is not typed as in the handout. Beware of curly quotes from a word processor: the fish's eye is a straight quote.",
  "never-filled": "The tank is rendered before any water is in it. In each frame, call fillTank first.",
  "clears-after-placing":
    "Every frame is empty water. Fill the tank first, then place the objects, and render last.",
  "leaves-trails":
    "What was drawn in one frame is still there in the next. Call fillTank inside the loop, before you place the objects.",
  "one-row-eight-times": "All the rows of your tank are the same array. Make a new array for each row.",
  "wrong-number-of-objects":
    "You make or draw more or fewer of these than the handout asks for. Look at the number that you give generateRandomPositions, and at the loop that places them.",
  "object-never-placed":
    "This kind of object is never seen. In each frame, place every kind with its own characters, after filling the tank and before rendering.",
  "wrong-step":
    "From frame to frame this kind moves differently from what the handout says. Either its dx and dy are wrong (right is +x, down is +y, once a frame), or you do not place it at its own x and y.",
  "never-moved":
    "This kind stays where it is. Either the loop does not call moveAllObjects on its positions, or you do not place it at its own x and y.",
  "wraps-at-wrong-place":
    "The step is right, but not what happens at the edge. Give moveAllObjects the tank's own width and height, in that order.",
  "scatters-every-frame":
    "You pick new positions for every frame. Generate them once, before the loop, and from then on only move them.",
  "fixed-starts":
    "main does not give each object a random start in the whole tank. Take them from generateRandomPositions, with the tank's width and height, and do not change them.",
};

export type Name = keyof typeof TEXTS;

export function hint(misconception: Name | undefined): Hint | undefined {
  return misconception && { misconception, hint: TEXTS[misconception] };
}
