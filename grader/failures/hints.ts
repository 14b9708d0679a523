// Hints that hold in any assignment.

import type { Hint } from "../results/results";
import { isLargeWhole, type TypeMismatch } from "../types/mismatch";
import { isScalar } from "../types/value-type";

const TEXTS = {
  "misnamed-method":
    "A method is found by its exact name, capitals included. If that is the one that you meant, rename it, and every call of it, as the handout has it.",
  "parameters-in-another-order":
    "Arguments are matched to parameters by their place, not by their names. Put the parameters in the handout's order, and change your own calls to match.",
  "mixes-up-parameters":
    "Its parameters are in the right order, so look for where it uses one in place of another.",
  "another-signature":
    "Your own calls may fit your method, but anybody else calls it as the handout declares it. Copy its first line from there.",
  "rows-share-one-array":
    "Assigning an array does not copy it. Make a new array for each row, or change the elements of the rows that are there.",
  "keeps-state":
    "Your code keeps something from one call to the next, in a static field or a variable outside the function. Make it a local variable, which starts anew in every call.",
  "objects-share-state":
    "What happens to one object changes another. A static field, or a variable outside the class, is shared by all objects: give each its own, and set it in the constructor.",
  "endless-recursion":
    "A method called itself, directly or through another, until the stack was full. On a case this small, it most likely never reaches the point at which it stops.",
  "deep-recursion":
    "A method called itself, directly or through another, until the stack was full. The stack holds only some thousands of calls, so a recursion that is right can still go too deep on a large case: use a loop there. Check also that each call comes closer to stopping.",
  "closes-input":
    "Closing a Scanner closes System.in too, and then no Scanner can read from it again. try-with-resources closes it as well. Make one Scanner for the whole program, and leave it open until the last read.",
  "reads-after-closing":
    "You use a Scanner or a stream after closing it. try-with-resources closes it at the end of its block. Leave it open until its last use: closing a Scanner closes System.in too, so a new one does not help.",
  "never-pauses":
    "main prints on and on without reaching the provided pause. Call it inside the loop, once each time round; no other way of waiting counts.",
  "reads-past-input":
    "Your program reads more often than the input has lines. Compare what it printed with what was typed: look for a loop that misses its end, or two reads where one is due.",
  "fraction-for-whole-number":
    "A calculation gives a fraction where a whole number is due. Dividing and Math.random() both give fractions: round the result in the way that the handout asks for.",
  "boolean-for-number":
    "You give true or false where a number is due. Turn the comparison into the number that it stands for.",
  "text-for-number":
    "You give text where a number is due. Leave out the quotes, and beware that + joins its sides if either is text.",
  "not-a-number":
    "A calculation gives NaN. That comes of 0 / 0, of text that is not a number, of a variable that was never given a value, or of an element outside its array.",
  "element-never-set":
    "An element of your array has no value. Either your loops do not reach it, or what you stored there had none, such as an element outside another array.",
  "returns-nothing":
    "The method gives no value. Every way through it needs a return with one: printing it, or changing a parameter, is not enough. If it has that, then it returns a variable that was never set, or an element that is not there.",
  "index-outside-array":
    "An index points at an element that is not there. Indexes run from 0 to one less than the length: look at where your loops start and stop, and at which length goes with which index.",
};

/** A `finding` is a sentence about this student's code, to go first. */
export function hintOn(misconception: keyof typeof TEXTS, finding?: string): Hint {
  return { misconception, hint: finding ? `${finding} ${TEXTS[misconception]}` : TEXTS[misconception] };
}

/** What a value of the wrong type suggests. A misconception may explain a missing element better, so that hint is a fallback. */
export function hintsForMismatch(mismatch: TypeMismatch | undefined): { hint?: Hint; fallbackHint?: Hint } {
  if (!mismatch) return {};
  const { path, type, found } = mismatch;
  if ((isScalar(type, "int") || isScalar(type, "double")) && !isLargeWhole(found)) {
    if (Number.isFinite(found)) return { hint: hintOn("fraction-for-whole-number") };
    if (typeof found === "boolean") return { hint: hintOn("boolean-for-number") };
    if (typeof found === "string") return { hint: hintOn("text-for-number") };
    if (Number.isNaN(found)) return { fallbackHint: hintOn("not-a-number") };
  }
  if (found !== undefined && found !== null) return {};
  if (path.length > 0) return { fallbackHint: hintOn("element-never-set") };
  return found === undefined ? { fallbackHint: hintOn("returns-nothing") } : {};
}
