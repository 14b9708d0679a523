import { fail, type Simulation } from "plumbline";
import type assignment from "../assignment.json";
import { COLOURS, COLUMNS, ROWS, type State } from "./state";

const CELLS = Array.from({ length: ROWS * COLUMNS }, (_, index): [number, number] => [
  Math.floor(index / COLUMNS),
  index % COLUMNS,
]);

const POPULATION = { min: 0, max: CELLS.length };
const PERIOD = { min: 1, max: 100 };

const settings = {
  bigFish: { label: "Big fish", initial: 30, ...POPULATION },
  littleFish: { label: "Little fish", initial: 200, ...POPULATION },
  algae: { label: "Algae", initial: 400, ...POPULATION },
  bigGestation: { label: "Big fish: gestation period", initial: 14, ...PERIOD },
  bigStarvation: { label: "Big fish: starvation period", initial: 10, ...PERIOD },
  littleGestation: { label: "Little fish: gestation period", initial: 5, ...PERIOD },
  littleStarvation: { label: "Little fish: starvation period", initial: 5, ...PERIOD },
  growth: { label: "Algae: growth probability", initial: 0.6, min: 0, max: 1, step: 0.01 },
};

const simulation: Simulation<typeof assignment, Record<keyof typeof settings, number>, State> = {
  stepName: "Turn",
  settings,

  async start({ student }, values) {
    const ocean = await student.Ocean(ROWS, COLUMNS);
    // Every setting comes before the fish, which may read them when they are placed.
    await ocean.setBigFishGestationPeriod(values.bigGestation);
    await ocean.setBigFishStarvationPeriod(values.bigStarvation);
    await ocean.setLittleFishGestationPeriod(values.littleGestation);
    await ocean.setLittleFishStarvationPeriod(values.littleStarvation);
    await ocean.setAlgaeGrowthProbability(values.growth);
    expectRoom(await ocean.setNumberOfBigFish(values.bigFish), `${values.bigFish} big fish`);
    expectRoom(await ocean.setNumberOfLittleFish(values.littleFish), `${values.littleFish} little fish`);
    expectRoom(await ocean.setNumberOfAlgae(values.algae), `${values.algae} algae`);

    const census = async (count: Promise<number>, isAt: Promise<boolean[]>): Promise<State["big"]> => ({
      count: await count,
      isAt: await isAt,
    });
    return {
      step: () => ocean.step(),
      async look() {
        const [big, little, algae] = await Promise.all([
          census(ocean.getNumberOfBigFish(), ocean.batch.containsBigFish(CELLS)),
          census(ocean.getNumberOfLittleFish(), ocean.batch.containsLittleFish(CELLS)),
          census(ocean.getNumberOfAlgae(), ocean.batch.containsAlgae(CELLS)),
        ]);
        return { big, little, algae };
      },
    };
  },

  counts: ({ big, little, algae }) => [
    { label: "Big fish", value: big.count, colour: COLOURS.big },
    { label: "Little fish", value: little.count, colour: COLOURS.little },
    { label: "Algae", value: algae.count, colour: COLOURS.algae },
  ],

  asText({ big, little, algae }) {
    const cells = CELLS.map(
      (_, at) => (big.isAt[at] ? "B" : little.isAt[at] ? "f" : ".") + (algae.isAt[at] ? "*" : " "),
    );
    return Array.from({ length: ROWS }, (_, row) =>
      cells
        .slice(row * COLUMNS, (row + 1) * COLUMNS)
        .join("")
        .trimEnd(),
    );
  },
};

function expectRoom(hasRoom: boolean, what: string): void {
  if (!hasRoom) fail(`The ocean says that its ${CELLS.length} cells have no room left for ${what}.`);
}

export default simulation;
