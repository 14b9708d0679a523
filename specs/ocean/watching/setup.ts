import type { Size } from "./cells";
import { type Kind, KINDS, type Species, SUFFIX } from "./kinds";

export type Periods = Record<Species, number>;

/**
 * A period that outlasts every recording. It does not rule out births: a placed fish may be first due in any turn,
 * so each can still have one baby. Every check allows for that.
 */
export const LONG = 1000;

/** How many turns a fish is followed, to see that it does not die of old age. */
export const OLD_AGE = 120;

export interface Setup {
  size: Size;
  /** What is placed before the first turn. To save calls, only the kinds named here are looked for. */
  stock: Partial<Record<Kind, number>>;
  /** Default: LONG. */
  gestation?: Periods;
  /** Default: LONG. */
  starvation?: Periods;
  /** Default: 0. */
  growth?: number;
  /** Whether to ask the getNumberOf methods too. */
  counted?: boolean;
}

export function both(period: number): Periods {
  return { big: period, little: period };
}

/** Different periods for the two species, to expose one that uses the other's. */
export function only(species: Species, period: number): Periods {
  return { ...both(period + 2), [species]: period };
}

export function settingsOf({ gestation = both(LONG), starvation = both(LONG), growth = 0 }: Setup): {
  gestation: Periods;
  starvation: Periods;
  growth: number;
} {
  return { gestation, starvation, growth };
}

type Setter =
  | `setNumberOf${(typeof SUFFIX)[Kind]}`
  | `set${(typeof SUFFIX)[Species]}${"Gestation" | "Starvation"}Period`
  | "setAlgaeGrowthProbability";

/** Settings may be static fields, left over from the last ocean, so all that can matter come before the stock. */
export function callsFor(setup: Setup): [Setter, number][] {
  const { gestation, starvation, growth } = settingsOf(setup);
  const { stock } = setup;
  const calls: [Setter, number][] = [["setAlgaeGrowthProbability", growth]];
  if ("big" in stock || "little" in stock) {
    calls.push(
      ["setBigFishGestationPeriod", gestation.big],
      ["setLittleFishGestationPeriod", gestation.little],
      ["setBigFishStarvationPeriod", starvation.big],
      ["setLittleFishStarvationPeriod", starvation.little],
    );
  }
  for (const kind of KINDS) if (stock[kind]) calls.push([`setNumberOf${SUFFIX[kind]}`, stock[kind]]);
  return calls;
}
