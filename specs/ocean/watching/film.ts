// Plays an ocean and records what it holds after each action. The checks judge the record.

import type { StudentObject } from "plumbline";
import type assignment from "../assignment.json";
import { report } from "./breach";
import { type Cell, cellsOf, placesIn, without } from "./cells";
import { type Kind, KINDS, SUFFIX, tally } from "./kinds";
import { settingsOf, type Setup } from "./setup";

type Ocean = StudentObject<typeof assignment, "Ocean">;

export interface Student {
  Ocean: (rows: number, columns: number) => Promise<Ocean>;
}

/** The cells that hold each kind, and what the ocean says their numbers are. */
export type Frame = Record<Kind, Cell[]> & { counts: Partial<Record<Kind, number>> };

export type Restock = [kind: Kind, number: number];
export type Action = "step" | Restock;

/** One action: a step, unless it has a `call`. */
export interface Turn {
  /** How many steps have been played, this one included. */
  number: number;
  before: Frame;
  after: Frame;
  call?: { text: string; returned: boolean };
}

export interface Film {
  setup: Setup;
  cells: Cell[];
  start: Frame;
  turns: Turn[];
  /** False if a little fish and an alga may have been placed in one cell, after which the algae are not judged. */
  isSettled: boolean;
}

/** Films that many steps of an ocean, which must begin with its stock. */
export async function watch(student: Student, setup: Setup, steps: number): Promise<Film> {
  const film = await record(student, setup, Array<Action>(steps).fill("step"));
  const { stock } = setup;
  for (const kind of KINDS) {
    const [asked, found] = [stock[kind] ?? 0, film.start[kind].length];
    const mayBeCovered = kind === "algae" ? (stock.little ?? 0) : 0;
    if (found > asked || found < asked - mayBeCovered) {
      const problem = `The ocean was given ${tally(asked, kind)}, but it holds ${found}.`;
      report(film, { rule: "replaces", problem });
    }
  }
  return film;
}

/** All the calls are sent before any is awaited, so that they travel together. */
export async function record(student: Student, setup: Setup, actions: Action[]): Promise<Film> {
  const cells = cellsOf(setup.size);
  const ocean = await student.Ocean(...setup.size);
  const prepared = prepare(ocean, setup);
  const opening = look(ocean, setup, cells);
  const played = actions.map((action) => Promise.all([act(ocean, action), look(ocean, setup, cells)]));
  const [, start, ...results] = await Promise.all([prepared, opening, ...played]);

  const turns = results.map(([call, after], index) => ({
    number: actions.slice(0, index + 1).filter((action) => action === "step").length,
    before: index === 0 ? start : results[index - 1][1],
    after,
    call,
  }));
  const isSettled = without(start.algae, start.little).length === (setup.stock.algae ?? 0);
  return { setup, cells, start, turns, isSettled };
}

/** Settings may be static fields, left over from the last ocean, so all that can matter come before the stock. */
function prepare(ocean: Ocean, setup: Setup): Promise<unknown> {
  const { gestation, starvation, growth } = settingsOf(setup);
  const { stock } = setup;
  const calls: Promise<unknown>[] = [ocean.setAlgaeGrowthProbability(growth)];
  if ("big" in stock || "little" in stock) {
    calls.push(
      ocean.setBigFishGestationPeriod(gestation.big),
      ocean.setLittleFishGestationPeriod(gestation.little),
      ocean.setBigFishStarvationPeriod(starvation.big),
      ocean.setLittleFishStarvationPeriod(starvation.little),
    );
  }
  for (const kind of KINDS) if (stock[kind]) calls.push(act(ocean, [kind, stock[kind]]));
  return Promise.all(calls);
}

async function act(ocean: Ocean, action: Action): Promise<Turn["call"]> {
  if (action === "step") return ocean.step().then(() => undefined);
  const [kind, number] = action;
  const method = `setNumberOf${SUFFIX[kind]}` as const;
  return { text: `${method}(${number})`, returned: await ocean[method](number) };
}

async function look(ocean: Ocean, { size, stock, counted }: Setup, cells: Cell[]): Promise<Frame> {
  const frame: Frame = { big: [], little: [], algae: [], counts: {} };
  const places = placesIn(size);
  const lookFor = async (kind: Kind): Promise<void> => {
    const [holds, count] = await Promise.all([
      ocean.batch[`contains${SUFFIX[kind]}`](places),
      counted ? ocean[`getNumberOf${SUFFIX[kind]}`]() : undefined,
    ]);
    frame[kind] = cells.filter((_, index) => holds[index]);
    frame.counts[kind] = count;
  };
  await Promise.all(KINDS.filter((kind) => kind in stock).map(lookFor));
  return frame;
}
