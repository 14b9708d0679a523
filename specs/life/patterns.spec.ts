import { fail } from "plumbline";
import { check } from "./check";
import { expectSameSize } from "./generations";
import { drawn, findDifference, framed, type Grid, nameOf, stateOf, valueAt } from "./grids";
import { BLINKER, BLOCK, GLIDER, GOSPER_GUN, gridWith, UPRIGHT_BLINKER } from "./patterns";

/** Where the gun's first glider has got to after 30 generations, right under the gun. */
const FIRST_GLIDER = ["#..", ".##", "##."].map((line) => ".".repeat(23) + line);

check(
  "patterns",
  "A block, a blinker, a glider and Gosper's gun do what they are known for",
  { points: 4 },
  async ({ student }) => {
    const expectAfter = async (
      generations: number,
      given: Grid,
      expected: Grid,
      fact: string,
    ): Promise<void> => {
      let actual = given;
      for (let generation = 0; generation < generations; generation++) {
        const next = await student.nextGeneration(actual);
        expectSameSize(actual, next);
        actual = next;
      }
      const place = findDifference(expected, actual);
      if (!place) return;
      fail(
        `${fact} After ${generations} call${generations === 1 ? "" : "s"} of nextGeneration, ${nameOf(place)} should be ` +
          `${stateOf(valueAt(expected, place))}, but is not. If another check of nextGeneration fails, mend that first.`,
        drawn("at the start", given),
        drawn("expected", expected, place),
        drawn("actual", actual, place),
      );
    };

    await expectAfter(1, framed(BLOCK), framed(BLOCK), "A block stays as it is.");
    await expectAfter(1, framed(BLINKER), framed(UPRIGHT_BLINKER), "A blinker that lies flat stands up.");
    await expectAfter(
      1,
      framed(UPRIGHT_BLINKER),
      framed(BLINKER),
      "A blinker that stands up lies flat again.",
    );
    await expectAfter(
      4,
      gridWith(GLIDER, 7, 6, 1, 1),
      gridWith(GLIDER, 7, 6, 2, 2),
      "A glider moves one cell diagonally in four generations.",
    );
    await expectAfter(
      30,
      gridWith(GOSPER_GUN, 38, 14, 1, 1),
      gridWith([...GOSPER_GUN, ...FIRST_GLIDER], 38, 14, 1, 1),
      "Gosper's gun repeats, and adds a glider, every 30 generations.",
    );
  },
);
