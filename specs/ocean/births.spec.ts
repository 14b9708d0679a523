import { check } from "./check";
import { type Cell, place, shared, touches } from "./watching/cells";
import { gain, reached, vacated } from "./watching/changes";
import { type Census, censusOf } from "./watching/hunger";
import { FISH, ONE, OTHER, type Species, tally } from "./watching/kinds";
import { watch } from "./watching/record";
import type { Recording, Student, Turn } from "./watching/recording";
import { both, only, settingsOf, type Setup } from "./watching/setup";
import { type Violation, eachTurn, report } from "./watching/violation";

check("births", "A fish that is due gives birth when it moves", { points: 5 }, async ({ student }) => {
  for (const species of FISH) {
    const lone = { [species]: 1 };
    const recordings: [Setup, steps: number][] = [
      [{ size: [4, 4], stock: { ...lone, [OTHER[species]]: 0 }, gestation: only(species, 2) }, 5],
      [{ size: [4, 4], stock: lone, gestation: only(species, 3) }, 7],
      [{ size: [4, 4], stock: lone, gestation: only(species, 5) }, 11],
      [{ size: [5, 5], stock: lone, gestation: only(species, 1) }, 4],
      [{ size: [5, 5], stock: lone, gestation: only(species, 1) }, 4],
    ];
    for (const [setup, steps] of recordings) {
      const recording = await watch(student, setup, steps);
      expectBirthsOnTime(recording, species);
      report(recording, childless(recording, species));
    }
    // In a crowd, some fish are blocked when they are due.
    const crowd: Setup = { size: [4, 4], stock: { [species]: 7 }, gestation: both(2) };
    for (let run = 0; run < 9; run++) expectBirthsOnTime(await watch(student, crowd, 3), species);
    await expectNoBirthWithoutRoom(student, species);
    await expectToStayDue(student, species);
  }
});

/** No fish dies in these recordings, so a turn's gain is its births. One that does is left to other checks. */
function expectBirthsOnTime(recording: Recording, species: Species): void {
  const period = settingsOf(recording.setup).gestation[species];
  const births = recording.turns.map((turn) => gain(turn, species));
  let overdue: Cell[] = [];
  eachTurn(recording, (turn) => {
    const { number, before } = turn;
    if (births.slice(0, number).some((born) => born < 0)) return undefined;
    // Each birth within the last period left a parent and a baby that are not yet due.
    const recent = births.slice(Math.max(0, number - period), number - 1);
    const notDue = 2 * recent.reduce((sum, born) => sum + born, 0);
    const areAllDue = number >= period && notDue === 0;
    const violation =
      tooMany(turn, species, before[species].length - notDue) ??
      missed(turn, species, areAllDue ? before[species] : overdue) ??
      bornFarAway(turn, species);
    // When all are due, no cell is vacated, so a fish with no new fish next to it was blocked.
    const wasBlocked = (cell: Cell): boolean => !reached(turn, species).some((to) => touches(cell, to));
    overdue = areAllDue ? before[species].filter(wasBlocked) : [];
    return violation;
  });
}

function tooMany(turn: Turn, species: Species, maxDue: number): Violation | undefined {
  const born = gain(turn, species);
  if (born <= maxDue) return undefined;
  const problem = `The ocean gained ${tally(born, species)}, but ${maxDue === 0 ? "none was" : `at most ${maxDue} could be`} due.`;
  return {
    rule: born > turn.before[species].length ? "baby" : "due",
    problem,
    at: reached(turn, species)[0],
  };
}

function missed(turn: Turn, species: Species, due: Cell[]): Violation | undefined {
  const at = shared(vacated(turn, species), due).at(0);
  if (!at) return undefined;
  const problem = `The ${ONE[species]} at ${place(at)} was due, but no ${ONE[species]} is in the cell that it left.`;
  return { rule: turn.after[OTHER[species]].includes(at) ? "baby" : "birth", problem, at };
}

function bornFarAway(turn: Turn, species: Species): Violation | undefined {
  const at = reached(turn, species).find((to) => !turn.before[species].some((from) => touches(from, to)));
  if (!at || vacated(turn, species).length > 0) return undefined;
  return { rule: "birth", problem: `A ${ONE[species]} appeared at ${place(at)}, far from any parent.`, at };
}

function childless({ setup, turns }: Recording, species: Species): Violation | undefined {
  if (turns.some((turn) => gain(turn, species) > 0)) return undefined;
  const turn = turns[settingsOf(setup).gestation[species] - 1];
  const problem = `A ${ONE[species]} with the ocean to itself had no baby in ${turns.length} turns.`;
  return { rule: "birth", problem, turn, at: turn.before[species].at(0) };
}

/**
 * A baby that replaces another fish looks the same, but is well fed. So a full ocean must lose fish when they
 * starve, however short the gestation. If it loses none with a long gestation either, the mistake is in starvation.
 */
async function expectNoBirthWithoutRoom(student: Student, species: Species): Promise<void> {
  const packed: Setup = { size: [3, 3], stock: { [species]: 9 }, starvation: both(4) };
  const shrinksIn = ({ turns }: Recording): number | undefined =>
    turns.find((turn) => gain(turn, species) < 0)?.number;
  if (shrinksIn(await watch(student, packed, 4)) !== 4) return;
  for (let run = 0; run < 4; run++) {
    const recording = await watch(student, { ...packed, gestation: both(1) }, 4);
    if (shrinksIn(recording) !== undefined) continue;
    const problem = `No ${ONE[species]} could move or eat, yet the ocean is still full when they should starve. Babies must have been born with no room.`;
    report(recording, { rule: "noRoom", problem, turn: recording.turns[3] });
  }
}

/**
 * A fish that tries every direction is rarely blocked and then freed. To force that, babies fill the ocean, become
 * due, and get room again when the placed fish starve. A correct ocean can never fail this.
 */
async function expectToStayDue(student: Student, species: Species): Promise<void> {
  for (let run = 0, waits = 0; run < 24 && waits < 2; run++) {
    // Babies of turn 1 starve right after their parents. With fewer parents there is room for later ones.
    const stock = { [species]: run % 2 === 0 ? 8 : 4 };
    // With two periods, room does not always come just as a baby would be due again anyway.
    const starvation = both(run % 4 < 2 ? 10 : 9);
    const recording = await watch(student, { size: [3, 3], stock, gestation: both(4), starvation }, 12);
    const census = censusOf(recording, species);
    // Fish that die too soon are left to other checks.
    if (census.some(({ born }) => born < 0)) return;
    eachTurn(recording, (turn) => movedWithoutBaby(turn, recording, species, census));
    if (hasLateBirth(recording, species, census)) waits++;
  }
}

/** After a whole period without a birth, every fish is due, so only a starving fish vacates its cell. */
function movedWithoutBaby(
  turn: Turn,
  { setup }: Recording,
  species: Species,
  census: Census,
): Violation | undefined {
  const { gestation, starvation } = settingsOf(setup);
  const { number } = turn;
  if (number <= starvation[species] || census[number].starved > 0) return undefined;
  const at = vacated(turn, species).at(0);
  if (!at || census.slice(number + 1 - gestation[species], number + 1).some(({ born }) => born > 0))
    return undefined;
  const problem = `The ${ONE[species]} at ${place(at)} became due in a crowd. Now it has moved, and has had no baby.`;
  return { rule: "staysDue", problem, at };
}

/** Whether, once there was room, a baby came that was not a whole number of periods after an earlier one. */
function hasLateBirth({ setup, turns }: Recording, species: Species, census: Census): boolean {
  const { gestation, starvation } = settingsOf(setup);
  const birthdays = turns.map(({ number }) => number).filter((number) => census[number].born > 0);
  const isOnTime = (day: number): boolean =>
    birthdays.some((earlier) => earlier < day && (day - earlier) % gestation[species] === 0);
  return birthdays.some((day) => day >= starvation[species] && !isOnTime(day));
}
