import { Utility } from "./Utility";

interface Species {
  gestationPeriod: number;
  starvationPeriod: number;
}

interface Fish {
  species: Species;
  turnsHungry: number;
  /** Turns since its own birth or its last baby's. */
  turnsPregnant: number;
}

interface Cell {
  fish?: Fish;
  hasAlgae: boolean;
  neighbours: Cell[];
}

export class Ocean {
  private readonly grid: Cell[][];
  private readonly cells: Cell[];
  private readonly big: Species = { gestationPeriod: 12, starvationPeriod: 6 };
  private readonly little: Species = { gestationPeriod: 4, starvationPeriod: 6 };
  private growthProbability = 0.3;

  constructor(rows: number, columns: number) {
    this.grid = Array.from({ length: rows }, () =>
      Array.from({ length: columns }, (): Cell => ({ hasAlgae: false, neighbours: [] })),
    );
    this.cells = this.grid.flat();
    const at = (row: number, column: number): Cell =>
      this.grid[(row + rows) % rows][(column + columns) % columns];
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        at(row, column).neighbours = [
          at(row - 1, column),
          at(row + 1, column),
          at(row, column - 1),
          at(row, column + 1),
        ];
      }
    }
  }

  setNumberOfBigFish(number: number): boolean {
    return this.restock(this.big, number, ({ fish }) => fish?.species !== this.little);
  }

  setNumberOfLittleFish(number: number): boolean {
    return this.restock(this.little, number, ({ fish, hasAlgae }) => fish?.species !== this.big && !hasAlgae);
  }

  setNumberOfAlgae(number: number): boolean {
    const chosen = this.choose(number, ({ fish }) => fish?.species !== this.little);
    if (!chosen) return false;
    for (const cell of this.cells) cell.hasAlgae = chosen.has(cell);
    return true;
  }

  getNumberOfBigFish(): number {
    return this.cells.filter(({ fish }) => fish?.species === this.big).length;
  }

  getNumberOfLittleFish(): number {
    return this.cells.filter(({ fish }) => fish?.species === this.little).length;
  }

  getNumberOfAlgae(): number {
    return this.cells.filter(({ hasAlgae }) => hasAlgae).length;
  }

  setBigFishGestationPeriod(turns: number): void {
    this.big.gestationPeriod = turns;
  }

  setLittleFishGestationPeriod(turns: number): void {
    this.little.gestationPeriod = turns;
  }

  setBigFishStarvationPeriod(turns: number): void {
    this.big.starvationPeriod = turns;
  }

  setLittleFishStarvationPeriod(turns: number): void {
    this.little.starvationPeriod = turns;
  }

  setAlgaeGrowthProbability(probability: number): void {
    this.growthProbability = probability;
  }

  containsBigFish(row: number, column: number): boolean {
    return this.grid[row][column].fish?.species === this.big;
  }

  containsLittleFish(row: number, column: number): boolean {
    return this.grid[row][column].fish?.species === this.little;
  }

  containsAlgae(row: number, column: number): boolean {
    return this.grid[row][column].hasAlgae;
  }

  step(): void {
    // Listed first, so that a fish which has moved on, or is newly born, does not act again.
    const living = this.cells.flatMap((cell) => (cell.fish ? [{ cell, fish: cell.fish }] : []));
    for (const { cell, fish } of shuffled(living)) {
      const wasEaten = cell.fish !== fish;
      if (!wasEaten) this.act(fish, cell);
    }
    for (const cell of this.cells.filter(({ hasAlgae }) => hasAlgae)) {
      const target = pickFrom(cell.neighbours);
      if (Math.random() < this.growthProbability && !target.fish) target.hasAlgae = true;
    }
  }

  private act(fish: Fish, from: Cell): void {
    fish.turnsHungry++;
    fish.turnsPregnant++;
    const to = pickFrom(from.neighbours);
    const eatsFish = fish.species === this.big && to.fish?.species === this.little;
    const eatsAlgae = fish.species === this.little && to.hasAlgae;
    const canMove = !to.fish || eatsFish;
    if (canMove) {
      if (eatsFish || eatsAlgae) fish.turnsHungry = 0;
      if (eatsAlgae) to.hasAlgae = false;
      const isDue = fish.turnsPregnant >= fish.species.gestationPeriod;
      if (isDue) fish.turnsPregnant = 0;
      from.fish = isDue ? newFish(fish.species) : undefined;
      to.fish = fish;
    }
    if (fish.turnsHungry >= fish.species.starvationPeriod) (canMove ? to : from).fish = undefined;
  }

  private restock(species: Species, number: number, isFree: (cell: Cell) => boolean): boolean {
    const chosen = this.choose(number, isFree);
    if (!chosen) return false;
    for (const cell of this.cells) {
      if (cell.fish?.species === species) cell.fish = undefined;
      if (chosen.has(cell)) cell.fish = newFish(species);
    }
    return true;
  }

  /** Picks that many of the free cells, or undefined if there are too few. */
  private choose(number: number, isFree: (cell: Cell) => boolean): Set<Cell> | undefined {
    const free = this.cells.filter(isFree);
    return number >= 0 && number <= free.length ? new Set(shuffled(free).slice(0, number)) : undefined;
  }
}

function newFish(species: Species): Fish {
  return { species, turnsHungry: 0, turnsPregnant: 0 };
}

function pickFrom<T>(items: T[]): T {
  return items[Utility.randomInt(items.length)];
}

function shuffled<T>(items: T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Utility.randomInt(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
