// A grid or a graph shows its faults only once many of its pairs are set, and random calls rarely get that far.

import { SequenceBuilder } from "./builder";
import type { BuildContext } from "./context";
import type { Step } from "./sequence";

const SIZES = [3, 4, 5, 4];
const FILL_COUNT = 16;
const CHANGES_BETWEEN_SWEEPS = 3;

/** For a class that changes and answers by pairs of numbers: sets most pairs in a random order, asking about all so far. */
export function planGridFills(context: BuildContext): Step[][] {
  const { catalogue, dice, queries } = context;
  const byPair = catalogue.subject.filter(
    (each) => each.kind === "instance" && each.parameters.length === 2 && catalogue.takesOnlyCounts(each),
  );
  const setters = byPair.filter(({ key }) => !queries.has(key));
  const getters = byPair.filter(({ key }) => queries.has(key));
  if (setters.length === 0 || getters.length === 0) return [];

  return Array.from({ length: FILL_COUNT }, (_, index) => {
    const size = SIZES[index % SIZES.length];
    const builder = new SequenceBuilder(context, size);
    const on = builder.createOfSize(catalogue.subjectClass!, size);
    // Some handouts count from 0, and others from 1.
    const numbers = [...Array(size + 1).keys()];
    const pairs = dice.shuffled(numbers.flatMap((row) => numbers.map((column) => [row, column])));
    for (const [done, pair] of pairs.slice(0, -size).entries()) {
      builder.callWith(dice.pick(setters), pair, on);
      if (done < pairs.length / 3 || done % CHANGES_BETWEEN_SWEEPS !== 0) continue;
      for (const getter of getters)
        for (const each of pairs.slice(0, done + 1)) builder.callWith(getter, each, on);
      builder.observe(on, true);
    }
    return builder.steps;
  });
}
