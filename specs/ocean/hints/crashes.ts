// Why a call throws or never returns. Error messages differ by language, so this uses when the failure happens.

import type { Cell } from "../watching/cells";
import { FISH, FOOD, type Kind, KINDS } from "../watching/kinds";
import { CallFailed, hasStepped } from "../watching/record";
import type { Student } from "../watching/recording";
import { both, type Setup } from "../watching/setup";
import { type Finding, firstFinding, play, playOften } from "./experiments";
import { whyOnlyInRectangles } from "./moving";
import { whyNeverPlaced } from "./stocking";

export async function whyCallFailed(student: Student, { setup, progress }: CallFailed): Promise<Finding> {
  // After a timeout, every further call fails.
  const hasHung = await fails(student.Ocean(3, 3));
  const kinds = KINDS.filter((kind) => kind in setup.stock);
  if (!hasHung && setup.size[0] !== setup.size[1]) {
    const finding = await firstFinding(kinds, (kind) => whyOnlyInRectangles(student, kind));
    if (finding) return finding;
  }
  if (!progress) return undefined;
  const { recording, action } = progress;
  if (action !== "step") return whyNeverPlaced(recording, action, hasHung);
  if (!hasHung) return firstFinding(kinds, (kind) => whyStepThrows(student, kind));
  const isPacked = FISH.some((species) => recording.start[species].length === recording.cells.length);
  return isPacked && recording.turns.length === 0 && hasStepped(student)
    ? "counts-on-a-free-neighbour"
    : undefined;
}

function fails(calls: Promise<unknown>): Promise<boolean> {
  return calls.then(
    () => false,
    () => true,
  );
}

async function whyStepThrows(student: Student, kind: Kind): Promise<Finding> {
  const lone: Setup = { size: [4, 4], stock: { [kind]: 1 }, growth: 1 };
  const failures: Cell[] = [];
  for (let run = 0; run < 60 && failures.length < 20; run++) {
    await play(student, lone, 1).catch((error: unknown) => {
      if (!(error instanceof CallFailed && error.progress)) throw error;
      failures.push(...error.progress.recording.start[kind]);
    });
  }
  const throwsIn = (setup: Partial<Setup>, steps = 1): Promise<boolean> =>
    fails(playOften(student, { ...lone, ...setup }, steps, 4));
  const packed: Partial<Setup> = { size: [3, 3], stock: { [kind]: 9 } };

  if (failures.length > 0) {
    if (failures.every(({ isOnEdge }) => isOnEdge))
      return failures.length > 1 ? "steps-off-the-grid" : "unclear";
    // An alga's first turn adds one, and so may a placed fish's. In a full ocean nothing is added.
    return kind === "algae" && !(await throwsIn(packed)) ? "adds-to-a-list-in-its-loop" : "unclear";
  }
  if (await throwsIn(packed)) return "counts-on-a-free-neighbour";
  if (kind === "algae") return undefined;
  if (await throwsIn({}, 4)) return "unclear";
  if (await throwsIn({ gestation: both(2) }, 3)) return "adds-to-a-list-in-its-loop";
  if (await throwsIn({ ...packed, gestation: both(1) })) return "counts-on-a-free-neighbour";
  const throwsOnRemoval =
    (await throwsIn({ stock: { [kind]: 3 }, starvation: both(2) }, 3)) ||
    (await throwsIn({ stock: { [kind]: 2, [FOOD[kind]]: 6 }, growth: 0 }, 3));
  return throwsOnRemoval ? "trips-over-what-it-removed" : undefined;
}
