import { check } from "./check";
import { place, shared } from "./watching/cells";
import { gain, innerIdler, reached, strays, vacated } from "./watching/changes";
import { FISH, ONE, type Species, tally } from "./watching/kinds";
import { watch } from "./watching/record";
import type { Student, Turn } from "./watching/recording";
import { both, type Setup } from "./watching/setup";
import { type Violation, eachTurn, report } from "./watching/violation";

// Trials run in rounds, until the result is close enough to half: within 6 after one round (true four times in five),
// and 14 more for each further round. Only the last round can fail. By Hoeffding's bound, 700 fair trials are more than
// 90 away from 350 with a probability under 2 × exp(-2 × 90² / 700) = 1.8e-10.
const TRIALS_PER_ROUND = 100;
const MAX_ROUNDS = 7;
const toleranceAfter = (rounds: number): number => 14 * rounds - 8;

check("algae", "Algae spread with the growth probability", { points: 5 }, async ({ student }) => {
  eachTurn(await watch(student, { size: [4, 4], stock: { algae: 6 }, growth: 0 }, 8), spreadWithoutGrowth);

  let countsAgree = true;
  for (let run = 0; run < 12; run++) {
    const recording = await watch(
      student,
      { size: [4, 4], stock: { algae: 1 }, growth: 1, counted: true },
      2,
    );
    eachTurn(
      recording,
      (turn) => algaVanished(turn) ?? tooFast(turn) ?? tooFar(turn) ?? failedToSpread(turn),
    );
    countsAgree &&= recording.turns.every(({ after }) => after.counts.algae === after.algae.length);
  }
  for (const species of FISH) {
    for (let run = 0; run < 6; run++) {
      const recording = await watch(
        student,
        { size: [3, 3], stock: { [species]: 1, algae: 4 }, growth: 1 },
        2,
      );
      if (recording.isSettled) eachTurn(recording, (turn) => overgrown(turn, species));
    }
  }
  await expectNoneUnderLittleFish(student);
  // Wrong counts are left to their own check.
  if (countsAgree) await expectHalfToSpread(student);
});

function spreadWithoutGrowth(turn: Turn): Violation | undefined {
  const at = reached(turn, "algae").at(0);
  if (!at) return algaVanished(turn);
  return { rule: "spreads", problem: `Algae spread to ${place(at)}, with a growth probability of 0.`, at };
}

function algaVanished(turn: Turn): Violation | undefined {
  const at = vacated(turn, "algae").at(0);
  return at && { rule: "spreads", problem: `The alga at ${place(at)} is gone, with no fish to eat it.`, at };
}

function tooFast(turn: Turn): Violation | undefined {
  const [parents, grown] = [turn.before.algae.length, gain(turn, "algae")];
  if (grown <= parents) return undefined;
  const at = strays(turn, "algae").at(0);
  const problem = `${tally(parents, "algae")} spread to ${grown} cells in one turn.`;
  return { rule: at ? "newAlga" : "spreads", problem, at };
}

function tooFar(turn: Turn): Violation | undefined {
  const at = strays(turn, "algae").at(0);
  if (!at) return undefined;
  return { rule: "spreads", problem: `Algae spread to ${place(at)}, which had no alga for a neighbour.`, at };
}

function failedToSpread(turn: Turn): Violation | undefined {
  const at = innerIdler(turn, "algae");
  if (!at) return undefined;
  const problem = `The alga at ${place(at)} did not spread, with four empty neighbours and a growth probability of 1.`;
  return { rule: "spreads", problem, at };
}

function overgrown(turn: Turn, species: Species): Violation | undefined {
  if (turn.after[species].length === 0) {
    return { rule: "spreads", problem: `The ${ONE[species]} vanished among spreading algae.` };
  }
  const at = shared(reached(turn, "algae"), turn.after.little).at(0);
  return at && { rule: "spreads", problem: `Algae spread to ${place(at)}, which holds a little fish.`, at };
}

/**
 * Fish that breed in every turn never vacate a cell, so an alga that grew under one is visible whichever acted
 * first.
 */
async function expectNoneUnderLittleFish(student: Student): Promise<void> {
  const setup: Setup = { size: [3, 3], stock: { little: 1, algae: 3 }, gestation: both(1), growth: 1 };
  for (let run = 0, judged = 0; run < 30 && judged < 8; run++) {
    const recording = await watch(student, setup, 2);
    if (!recording.isSettled) continue;
    eachTurn(recording, (turn) => overgrown(turn, "little"));
    judged++;
  }
}

/** Uses the counts, since reading every cell in so many trials would be slow. */
async function expectHalfToSpread(student: Student): Promise<void> {
  const setup = { size: [8, 8], stock: { algae: 1 }, growth: 0.5 } satisfies Setup;
  const ocean = await student.Ocean(...setup.size);
  await ocean.setAlgaeGrowthProbability(setup.growth);
  let [trials, spread] = [0, 0];
  for (let rounds = 1; rounds <= MAX_ROUNDS; rounds++) {
    const counts = await Promise.all(
      Array.from({ length: TRIALS_PER_ROUND }, (_, trial) =>
        Promise.all([
          ocean.setNumberOfAlgae(1),
          trial % 10 === 9 ? ocean.getNumberOfAlgae() : 1,
          ocean.step(),
          ocean.getNumberOfAlgae(),
        ]),
      ),
    );
    // Algae that are not replaced are left to the check of placing.
    if (counts.some(([, before]) => before !== 1)) return;
    trials += counts.length;
    spread += counts.filter(([, , , after]) => after > 1).length;
    if (Math.abs(spread - trials / 2) <= toleranceAfter(rounds)) return;
  }

  const problem = `A lone alga spread in ${spread} of ${trials} turns, not in about half.`;
  // Find an example of the outcome that happened too often.
  for (let triesLeft = 20; ; triesLeft--) {
    const recording = await watch(student, setup, 1);
    const [turn] = recording.turns;
    const isTypical = gain(turn, "algae") > 0 === spread > trials / 2;
    if (isTypical || triesLeft === 1)
      report(recording, { rule: "spreads", problem, turn, at: recording.start.algae[0] });
  }
}
