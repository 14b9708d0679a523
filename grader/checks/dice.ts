import * as fc from "fast-check";

const NUMBERS = fc.nat();
const itself = <Value>(arbitrary: fc.Arbitrary<Value>): fc.Arbitrary<Value> => arbitrary;

/** Random choices from one seed. */
export class Dice {
  private readonly generate: fc.GeneratorValue;

  constructor(seed: number) {
    [this.generate] = fc.sample(fc.gen(), { seed, numRuns: 1, unbiased: true });
  }

  from<Value>(arbitrary: fc.Arbitrary<Value>): Value {
    return this.generate(itself<Value>, arbitrary);
  }

  /** From `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + (this.from(NUMBERS) % (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.between(0, 999) < 1000 * probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const rest = [...items];
    return items.map(() => rest.splice(this.between(0, rest.length - 1), 1)[0]);
  }
}
