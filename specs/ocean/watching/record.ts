// Runs an ocean, and records what it holds after each action.

import { type Cell, type Board, boardOf, without } from "./cells";
import { KINDS, SUFFIX, tally } from "./kinds";
import type { Action, Recording, Frame, Ocean, Student, Turn } from "./recording";
import { callsFor, type Setup } from "./setup";
import { report } from "./violation";

/** A call threw, timed out or returned an invalid value. The failure to report is the `cause`. */
export class CallFailed extends Error {
  constructor(
    override readonly cause: unknown,
    readonly setup: Setup,
    /** If the ocean was stocked: the recording so far, and the action that came next. */
    readonly progress?: { recording: Recording; action: Action },
  ) {
    super("A call to the ocean failed.");
  }
}

const steppers = new WeakSet<Student>();

/** Whether any recording with a step in it has been played to its end in this check. */
export function hasStepped(student: Student): boolean {
  return steppers.has(student);
}

/** Records that many steps, and fails unless the ocean starts with the requested stock. */
export async function watch(student: Student, setup: Setup, steps: number): Promise<Recording> {
  const recording = await record(student, setup, Array<Action>(steps).fill("step"));
  const { stock } = setup;
  for (const kind of KINDS) {
    const [asked, found] = [stock[kind] ?? 0, recording.start[kind].length];
    const mayBeCovered = kind === "algae" ? (stock.little ?? 0) : 0;
    if (found > asked || found < asked - mayBeCovered) {
      const problem = `The ocean was given ${tally(asked, kind)}, but it holds ${found}.`;
      report(recording, { rule: "replaces", problem });
    }
  }
  return recording;
}

/** The ocean after that many steps. They are sent as one request, so even many steps are cheap. */
export async function skipAhead(student: Student, setup: Setup, steps: number): Promise<Frame> {
  const ocean = await student.Ocean(...setup.size);
  const [, , frame] = await Promise.all([
    prepare(ocean, setup),
    ocean.batch.step(Array<[]>(steps).fill([])),
    look(ocean, setup, boardOf(setup.size)),
  ]);
  return frame;
}

/** Records these actions. All calls are made before any is awaited, so that they are sent together. */
export async function record(student: Student, setup: Setup, actions: Action[]): Promise<Recording> {
  const board = boardOf(setup.size);
  const { cells } = board;
  const ocean = await student.Ocean(...setup.size).catch((error: unknown) => {
    throw new CallFailed(error, setup);
  });
  const opening = Promise.all([prepare(ocean, setup), look(ocean, setup, board)]).then(([, frame]) => frame);
  const played = actions.map((action) => Promise.all([act(ocean, action), look(ocean, setup, board)]));
  try {
    const [start, ...results] = await Promise.all([opening, ...played]);
    if (actions.includes("step")) steppers.add(student);
    return recordingOf(setup, cells, start, results);
  } catch (error) {
    const [start, ...outcomes] = await Promise.allSettled([opening, ...played]);
    if (start.status === "rejected") throw new CallFailed(error, setup);
    const done = outcomes.findIndex(({ status }) => status === "rejected");
    const recording = recordingOf(setup, cells, start.value, await Promise.all(played.slice(0, done)));
    throw new CallFailed(error, setup, { recording, action: actions[done] });
  }
}

function recordingOf(setup: Setup, cells: Cell[], start: Frame, results: [Turn["call"], Frame][]): Recording {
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

async function look(ocean: Ocean, { stock, counted }: Setup, { cells, places }: Board): Promise<Frame> {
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
