import { type Arbitrary, fc } from "plumbline";
import { check } from "./check";
import { between, type Size, sizes, type Tank, tankOf, textOf } from "./tanks";

type Placement = [object: string, tank: Tank, column: number, row: number];

const FISH = "><(('>";
// Every character differs, so a reversed or shifted object shows.
const LONG_OBJECT = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** No object is longer than its tank is wide. The tank is not all water, so a stray change to it shows. */
function placements(
  size: Size,
  shortest: number,
  columns: (length: number) => Arbitrary<number>,
): Arbitrary<Placement> {
  const tanks = textOf("~~~.,", 7).map((pattern) => tankOf(size, pattern));
  return textOf("><('*J#abcXYZ", shortest, size.width).chain((object) =>
    fc.tuple(fc.constant(object), tanks, columns(object.length), between(0, size.height - 1)),
  );
}

function inWater(object: string, width: number, height: number, column: number, row: number): Placement {
  return [object, tankOf({ width, height }, "~"), column, row];
}

check("place-right-justified", "placeObjectInTank draws an object so that it ends at the column", {
  points: 5,
  calls: "placeObjectInTank",
  given: sizes.chain((size) => placements(size, 1, (length) => between(length - 1, size.width - 1))),
  edgeCases: [
    inWater("*", 1, 1, 0, 0),
    inWater("J", 2, 3, 1, 2),
    ...[2, 3, 4, 5, 6, 7, 8].map((length) => inWater(LONG_OBJECT.slice(0, length), length + 2, 1, length, 0)),
    inWater("ab", 2, 2, 1, 1),
    inWater("a b", 5, 2, 3, 0),
    inWater(FISH, 32, 8, 5, 0),
    inWater(FISH, 32, 8, 31, 7),
    inWater(LONG_OBJECT.slice(0, 40), 45, 12, 43, 10),
  ],
  draws: 36,
});

check("place-left-edge", "placeObjectInTank clips or wraps an object that hangs over the left edge", {
  points: 5,
  calls: "placeObjectInTank",
  given: sizes
    .filter(({ width }) => width > 1)
    .chain((size) => placements(size, 2, (length) => between(0, length - 2))),
  edgeCases: [
    inWater("ab", 3, 1, 0, 0),
    inWater("abc", 4, 2, 0, 1),
    inWater("abc", 4, 2, 1, 0),
    inWater("abcd", 4, 2, 1, 1),
    ...[0, 1, 2, 3, 4].map((column) => inWater(FISH, 8, 2, column, column % 2)),
    inWater(FISH, 32, 8, 2, 7),
    inWater(LONG_OBJECT.slice(0, 20), 45, 12, 7, 10),
  ],
  draws: 39,
  alsoAccept: ["wraps-body"],
});
