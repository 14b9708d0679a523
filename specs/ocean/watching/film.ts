// Runs an ocean, and records what it holds after each action.

import { report } from "./breach";
import { type Cell, type Chart, chartOf, without } from "./cells";
import { KINDS, SUFFIX, tally } from "./kinds";
import type { Action, Film, Frame, Ocean, Student, Turn } from "./recording";
import { callsFor, type Setup } from "./setup";

/** A call threw, did not end or returned nonsense. The failure to report is the `cause`. */
export class CutShort extends Error {
  constructor(
    override readonly cause: unknown,
    readonly setup: Setup,
    /** If the ocean was stocked: the film so far, and the action that came next. */
    readonly progress?: { film: Film; action: Action },
  ) {
    super("A call to the ocean failed.");
  }
}

const steppers = new WeakSet<Student>();

/** Whether any film with a step in it has been played to its end in this check. */
export function hasStepped(student: Student): boolean {
  return steppers.has(student);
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

/** What is left after that many steps. They go as one request, so a long wait costs little. */
export async function skipAhead(student: Student, setup: Setup, steps: number): Promise<Frame> {
  const ocean = await student.Ocean(...setup.size);
  const [, , frame] = await Promise.all([
    prepare(ocean, setup),
    ocean.batch.step(Array<[]>(steps).fill([])),
    look(ocean, setup, chartOf(setup.size)),
  ]);
  return frame;
}

/** All the calls are sent before any is awaited, so that they travel together. */
export async function record(student: Student, setup: Setup, actions: Action[]): Promise<Film> {
  const chart = chartOf(setup.size);
  const { cells } = chart;
  const ocean = await student.Ocean(...setup.size).catch((error: unknown) => {
    throw new CutShort(error, setup);
  });
  const opening = Promise.all([prepare(ocean, setup), look(ocean, setup, chart)]).then(([, frame]) => frame);
  const played = actions.map((action) => Promise.all([act(ocean, action), look(ocean, setup, chart)]));
  try {
    const [start, ...results] = await Promise.all([opening, ...played]);
    if (actions.includes("step")) steppers.add(student);
    return filmOf(setup, cells, start, results);
  } catch (error) {
    const [start, ...outcomes] = await Promise.allSettled([opening, ...played]);
    if (start.status === "rejected") throw new CutShort(error, setup);
    const done = outcomes.findIndex(({ status }) => status === "rejected");
    const film = filmOf(setup, cells, start.value, await Promise.all(played.slice(0, done)));
    throw new CutShort(error, setup, { film, action: actions[done] });
  }
}

function filmOf(setup: Setup, cells: Cell[], start: Frame, results: [Turn["call"], Frame][]): Film {
  let steps = 0;
  const turns = results.map(([call, after], index) => ({
    number: call ? steps : ++steps,
    before: index === 0 ? start : results[index - 1][1],
    after,
    call,
  }));
  const isSettled = without(start.algae, start.little).length === (setup.stock.algae ?? 0);
  return { setup, cells, start, turns, isSettled };
}

function prepare(ocean: Ocean, setup: Setup): Promise<unknown> {
  return Promise.all(callsFor(setup).map(([setter, value]) => ocean[setter](value)));
}

async function act(ocean: Ocean, action: Action): Promise<Turn["call"]> {
  if (action === "step") return ocean.step().then(() => undefined);
  const [kind, number] = action;
  const method = `setNumberOf${SUFFIX[kind]}` as const;
  return { restock: action, text: `${method}(${number})`, returned: await ocean[method](number) };
}

async function look(ocean: Ocean, { stock, counted }: Setup, { cells, places }: Chart): Promise<Frame> {
  const kinds = KINDS.filter((kind) => kind in stock);
  const asked = kinds.map((kind) => ({
    kind,
    holders: ocean.batch[`contains${SUFFIX[kind]}`](places),
    count: counted && ocean[`getNumberOf${SUFFIX[kind]}`](),
  }));
  const frame: Frame = { big: [], little: [], algae: [], counts: {} };
  for (const { kind, holders, count } of asked) {
    const holds = await holders;
    frame[kind] = cells.filter((_, index) => holds[index]);
    if (count) frame.counts[kind] = await count;
  }
  return frame;
}
