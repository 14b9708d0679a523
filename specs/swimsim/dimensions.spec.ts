import { fc } from "plumbline";
import { check } from "./check";
import { EDGE_SIZES, sizes, type Tank, tankOf, textOf } from "./tanks";

// Includes characters that could break a format string, a regular expression, `trim` or a truthiness test.
const CHARACTERS = `~><('*J.,#@ 0%$\\"aZé`;
const LETTERS = "abcdefghijklmnopqrstuvw";

const tanks = fc.tuple(sizes, textOf(CHARACTERS, 7, 23)).map(([size, pattern]) => tankOf(size, pattern));

check("fill-any-size", "fillTank sets every cell, in a tank of any size", {
  points: 5,
  calls: "fillTank",
  given: fc.tuple(tanks, textOf(CHARACTERS, 1)),
  edgeCases: [
    ...EDGE_SIZES.map((size): [Tank, string] => [tankOf(size, "."), "~"]),
    [tankOf({ width: 3, height: 2 }, "~*J"), " "],
  ],
  draws: 40,
});

check("render-any-size", "renderTank prints a tank of any size, a line for each row", {
  points: 5,
  calls: "renderTank",
  compares: "printed",
  given: fc.tuple(tanks),
  edgeCases: [
    ...EDGE_SIZES.map((size): [Tank] => [tankOf(size, LETTERS)]),
    [tankOf({ width: 3, height: 3 }, " ~ ")],
    [tankOf({ width: 5, height: 4 }, CHARACTERS)],
  ],
  draws: 39,
});
