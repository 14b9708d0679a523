// Hints that hold in any assignment.

import type { Hint } from "../results/results";

const TEXTS = {
  "misnamed-method":
    "A method is found by its exact name, capitals included. Rename it, and every call of it, as the handout has it.",
  "parameters-in-another-order":
    "Arguments are matched to parameters by their place, not by their names. Put the parameters in the handout's order, and mend your own calls to match.",
  "another-signature":
    "Your own calls may fit your method, but anybody else calls it as the handout declares it. Copy its first line from there.",
  "rows-share-one-array":
    "Assigning an array does not copy it. Make a new array for each row, or change the elements of the rows that are there.",
  "endless-recursion":
    "A method calls itself, directly or through another, and never reaches a case in which it stops.",
  "never-pauses":
    "main prints on and on without reaching the provided pause. Call it inside the loop, once each time round; no other way of waiting counts.",
  "reads-past-input":
    "Your program reads more often than the input has lines. Compare what it printed with what was typed: look for a loop that misses its end, or two reads where one is due.",
  "fraction-for-whole-number":
    "A calculation gives a fraction where a whole number is due. Dividing and Math.random() both give fractions: round down.",
  "boolean-for-number":
    "You give true or false where a number is due. Turn the comparison into the number that it stands for.",
  "text-for-number":
    "You give text where a number is due. Leave out the quotes, and beware that + joins its sides if either is text.",
  "not-a-number":
    "A calculation gives NaN. That comes of 0 / 0, of a variable that was never given a value, or of an element outside its array.",
  "element-never-set":
    "An element of your array has no value. Either your loops do not reach it, or you copied it from a place outside another array.",
  "returns-nothing":
    "The method ends without returning its result. Printing it, or changing a parameter, is not enough: every way through it needs a return with a value.",
  "index-outside-array":
    "An index points at an element that is not there. Indexes run from 0 to one less than the length: look at where your loops start and stop, and at which length goes with which index.",
};

export function hintOn(misconception: keyof typeof TEXTS): Hint {
  return { misconception, hint: TEXTS[misconception] };
}
