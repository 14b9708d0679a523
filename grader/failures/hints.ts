// The built-in hints, which apply to any assignment. Their ids appear in results.json.

import type { Hint } from "../results/results";
import { isLargeWhole, type TypeMismatch } from "../types/mismatch";
import { isNumber, isScalar } from "../types/value-type";
import type { Advice } from "./mistake";

const TEXTS = {
  "misnamed-method":
    "The grader finds a method by its exact name, including capital letters. If this is the method that you meant, rename it to match the handout, and update your calls to it.",
  "not-exported":
    "The tests can use only what your file exports, under exactly that name and in the same way as the starter does. Check its spelling, and that it has `export` before it or is listed in `module.exports`.",
  "parameters-in-another-order":
    "Arguments are matched to parameters by position, not by name. Put the parameters in the same order as the handout, and change your own calls to match.",
  "mixes-up-parameters":
    "The parameters are declared in the right order, so look for a line that uses one of them instead of another.",
  "another-signature":
    "The grader calls your method exactly as the handout declares it, even if your own calls work. Copy the method's first line from the handout.",
  "rows-share-one-array":
    "Assigning an array does not copy it. Create a new array for each row, or change the elements of the existing rows.",
  "keeps-state":
    "Your code remembers a value from one call to the next, in a static field or a variable outside the function. Use a local variable instead, so that every call starts fresh.",
  "objects-share-state":
    "Changing one object also changes another. All objects share a static field, or a variable outside the class. Give each object its own field, and set it in the constructor.",
  "endless-recursion":
    "A method kept calling itself, directly or through another method, until the stack overflowed. The input is small, so the recursion probably never reaches its base case, where it should stop.",
  "deep-recursion":
    "A method kept calling itself, directly or through another method, until the stack overflowed. Check that each call gets closer to the base case, where it should stop. The stack holds only a few thousand calls, so even a correct recursion can fail on a large input. If so, use a loop instead.",
  "closes-input":
    "Closing a Scanner closes System.in too, and after that no Scanner can read from it. A try-with-resources block also closes it. Use one Scanner for the whole program, and leave it open until the last read.",
  "reads-after-closing":
    "You use a Scanner or a stream after closing it. A try-with-resources block closes it when the block ends. Leave it open until you have finished with it. Creating a new Scanner does not help, because closing the first one also closed System.in.",
  "never-pauses":
    "main keeps printing but never calls the provided pause method. Call it once in every pass through your loop. Other ways of waiting do not count.",
  "reads-past-input":
    "Your program tries to read more input than it was given. Compare what it printed with what was typed. Look for a loop that does not stop when it should, or for two reads where you need only one.",
  "asks-for-its-arguments":
    "This method gets its values as arguments, so nobody is there to type them. Use its parameters instead of asking.",
  "fraction-for-whole-number":
    "A calculation gives a fraction, but a whole number is needed. Division and Math.random() can both give fractions, so round the result as the handout describes.",
  "boolean-for-number":
    "Your code gives true or false, but a number is needed. Use the result of the comparison to choose the right number.",
  "text-for-number":
    "Your code gives a string, but a number is needed. Do not put quotes around numbers, and remember that + joins text if either side is a string.",
  "not-a-number":
    "A calculation gives NaN (not a number). Common causes are 0 / 0, text that is not a number, a variable that was never given a value, and an index outside an array.",
  "element-never-set":
    "An element of your array has no value. Either your loops never set it, or you stored a missing value in it, for example by reading past the end of another array.",
  "returns-nothing":
    "The method does not return a value. Every path through it must end with a return statement that has a value: printing the answer or changing a parameter is not enough. If you do return something, it may be a variable that was never set, or an array element that does not exist.",
  "index-outside-array":
    "Your code uses an index that is outside the array. Indexes run from 0 to length - 1. Check where your loops start and stop, and that you compare each index with the right length.",
};

/** `finding` is a sentence about this student's code, which goes before the general text. */
export function builtInHint(misconception: keyof typeof TEXTS, finding?: string): Hint {
  return { misconception, hint: finding ? `${finding} ${TEXTS[misconception]}` : TEXTS[misconception] };
}

export function isBuiltInHint({ misconception }: Hint): boolean {
  return Object.hasOwn(TEXTS, misconception);
}

/** The hint for a value of the wrong type. A misconception may explain NaN or a missing value better, so those are fallbacks. */
export function hintsForMismatch(mismatch: TypeMismatch | undefined): Advice {
  if (!mismatch) return {};
  const { path, type, found } = mismatch;
  if (isNumber(type) && !isScalar(type, "BigInteger") && !isLargeWhole(found)) {
    if (Number.isFinite(found)) return { hint: builtInHint("fraction-for-whole-number") };
    if (typeof found === "boolean") return { hint: builtInHint("boolean-for-number") };
    if (typeof found === "string") return { hint: builtInHint("text-for-number") };
    if (Number.isNaN(found)) return { fallbackHint: builtInHint("not-a-number") };
  }
  if (found !== undefined && found !== null) return {};
  if (path.length > 0) return { fallbackHint: builtInHint("element-never-set") };
  return found === undefined ? { fallbackHint: builtInHint("returns-nothing") } : {};
}
