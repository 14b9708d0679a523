// Numbers its cells, keeps a map for each species, and notes dates where the reference counts turns. Algae act
// first, a blocked fish tries every direction, the baby takes the new cell, and a placed fish is due at once.

interface Fish {
  lastMeal: number;
  dueIn: number;
}

class School extends Map<number, Fish> {
  gestation = 5;
  starvation = 5;
}

export class Ocean {
  private readonly big = new School();
  private readonly little = new School();
  private algae = new Set<number>();
  private growth = 0.3;
  private turn = 0;

  constructor(
    private readonly rows: number,
    private readonly columns: number,
  ) {}

  setNumberOfBigFish = (number: number): boolean => this.stock(this.big, this.little, number);
  setNumberOfLittleFish = (number: number): boolean => this.stock(this.little, this.big, number);
  getNumberOfBigFish = (): number => this.big.size;
  getNumberOfLittleFish = (): number => this.little.size;
  getNumberOfAlgae = (): number => this.algae.size;
  setBigFishGestationPeriod = (turns: number): void => void (this.big.gestation = turns);
  setLittleFishGestationPeriod = (turns: number): void => void (this.little.gestation = turns);
  setBigFishStarvationPeriod = (turns: number): void => void (this.big.starvation = turns);
  setLittleFishStarvationPeriod = (turns: number): void => void (this.little.starvation = turns);
  setAlgaeGrowthProbability = (probability: number): void => void (this.growth = probability);
  containsBigFish = (row: number, column: number): boolean => this.big.has(this.cellAt(row, column));
  containsLittleFish = (row: number, column: number): boolean => this.little.has(this.cellAt(row, column));
  containsAlgae = (row: number, column: number): boolean => this.algae.has(this.cellAt(row, column));

  setNumberOfAlgae(number: number): boolean {
    const cells = this.pick(number, () => true);
    if (cells) this.algae = new Set(cells);
    return cells !== undefined;
  }

  step(): void {
    this.turn++;
    for (const alga of [...this.algae].filter(() => Math.random() < this.growth)) {
      const to = this.around(alga).find((cell) => !this.algae.has(cell) && !this.little.has(cell));
      if (to !== undefined) this.algae.add(to);
    }
    this.swim(this.little, this.algae);
    this.swim(this.big, this.little);
  }

  private swim(school: School, food: { delete(cell: number): boolean }): void {
    for (const [from, fish] of [...school]) {
      const to = this.around(from).find((cell) => !school.has(cell) && !this.big.has(cell));
      if (to === undefined) continue;
      if (food.delete(to)) fish.lastMeal = this.turn;
      if (fish.dueIn <= this.turn) {
        fish.dueIn = this.turn + school.gestation;
        school.set(to, { lastMeal: this.turn, dueIn: fish.dueIn });
      } else {
        school.delete(from);
        school.set(to, fish);
      }
    }
    for (const [cell, { lastMeal }] of school)
      if (this.turn - lastMeal >= school.starvation) school.delete(cell);
  }

  private stock(school: School, other: School, number: number): boolean {
    const cells = this.pick(number, (cell) => !other.has(cell));
    if (!cells) return false;
    school.clear();
    for (const cell of cells) school.set(cell, { lastMeal: this.turn, dueIn: this.turn + 1 });
    return true;
  }

  private pick(number: number, isFree: (cell: number) => boolean): number[] | undefined {
    const free = [...Array(this.rows * this.columns).keys()].filter(isFree);
    return number <= free.length ? inRandomOrder(free).slice(0, number) : undefined;
  }

  private around(cell: number): number[] {
    const [row, column] = [Math.floor(cell / this.columns), cell % this.columns];
    return inRandomOrder(
      [-1, 1].flatMap((by) => [this.cellAt(row + by, column), this.cellAt(row, column + by)]),
    );
  }

  private cellAt(row: number, column: number): number {
    return ((row + this.rows) % this.rows) * this.columns + ((column + this.columns) % this.columns);
  }
}

function inRandomOrder(cells: number[]): number[] {
  return cells
    .map((cell) => ({ cell, lot: Math.random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ cell }) => cell);
}
