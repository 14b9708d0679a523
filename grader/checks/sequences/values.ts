// The plain arguments of a sequence. Unlike a single call's, they must often meet again: a key is added and then looked up.

import type * as fc from "fast-check";
import { argumentsFor } from "../../types/generators";
import { formatType, isScalar, isWholeNumber, type Parameter, type ValueType } from "../../types/value-type";
import { isLeaf, mapLeaves } from "../../types/values";
import { type SpecialValue, specialValueFor } from "../cases/variations";
import type { Dice } from "../dice";

/** "new" values fill a container, and "earlier" ones take those out again. */
export type Choice = "mixed" | "new" | "earlier";

const INDEX_NAME = /^(i|j|k|idx|pos|position|at)$|index/i;
const arbitraries = new WeakMap<Parameter, fc.Arbitrary<unknown>>();

export class SequenceValues {
  /** By type. */
  private readonly used = new Map<string, unknown[]>();
  private readonly toTakeOut = new Map<string, unknown[]>();

  /** Most whole numbers are from 0 to `scale`, so that they are valid as sizes and as indexes. */
  constructor(
    private readonly dice: Dice,
    readonly scale: number,
    private readonly special: readonly SpecialValue[] = [],
  ) {}

  next(parameter: Parameter, choice: Choice): unknown {
    const { name, type } = parameter;
    if (isCount(parameter) && INDEX_NAME.test(name)) return choice === "mixed" ? this.count() : 0;
    const key = formatType(type);
    const used = this.usedOf(type);
    if (choice === "earlier" && used.length > 0) return this.takeOut(key, used);
    if (choice === "mixed" && used.length > 0 && this.dice.chance(0.4)) return this.dice.pick(used);

    let value = this.generate(parameter, choice);
    for (let tries = 0; choice === "new" && used.includes(value) && tries < 10; tries++)
      value = this.generate(parameter, choice);
    if (!isLeaf(type)) used.push(value);
    // An item may be looked up by one of its fields.
    mapLeaves(value, type, (leaf, leafType) => leaf !== undefined && this.usedOf(leafType).push(leaf));
    return value;
  }

  private usedOf(type: ValueType): unknown[] {
    const key = formatType(type);
    if (!this.used.has(key)) this.used.set(key, []);
    return this.used.get(key)!;
  }

  private takeOut(key: string, used: unknown[]): unknown {
    if (!this.toTakeOut.get(key)?.length) this.toTakeOut.set(key, this.dice.shuffled(used));
    return this.toTakeOut.get(key)!.pop();
  }

  private generate(parameter: Parameter, choice: Choice): unknown {
    const { type } = parameter;
    const special =
      choice === "mixed" && this.dice.chance(0.3) && specialValueFor(type, this.special, this.dice);
    if (special) return special;
    const isVariable = type.kind === "any";
    if (choice === "new" && (isVariable || isCount(parameter))) return this.dice.between(1, 99);
    if (isCount(parameter) && !(isScalar(type, "long") && this.dice.chance(0.1))) return this.count();
    if (!arbitraries.has(parameter)) arbitraries.set(parameter, argumentsFor(parameter)!);
    return this.dice.from(arbitraries.get(parameter)!);
  }

  private count(): number {
    return this.dice.chance(0.06)
      ? this.dice.pick([-1, -5, this.scale + 1])
      : this.dice.between(0, this.scale);
  }
}

export function isCount({ type, isOptional }: Parameter): boolean {
  return !isOptional && (isScalar(type, "number") || (isWholeNumber(type) && !isScalar(type, "BigInteger")));
}
