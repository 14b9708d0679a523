// The SwimSim class in Python: no two alike, a third of them wrong.

import { type BenchSubmission, classOf, type Mistake } from "./class";

const MISTAKES: Mistake[] = [
  ["column - len(thing) + 1", "column"],
  ["Utility.randomInt(width)", "Utility.randomInt(width + 1)"],
  ["value % size", "abs(value) % size"],
  ["generate_random_positions(4,", "generate_random_positions(3,"],
  ["move_all_objects", "move_all_fish"],
  ["food, -1, 1", "food, 1, 1"],
  ['water = "~"', 'water = "-"'],
  ["tank[y][x] = water", "tank[x][y] = water"],
];

const RENDERINGS = [
  'for cells in tank:\n        print("".join(cells))',
  'print("\\n".join("".join(cells) for cells in tank))',
  'for cells in tank:\n        line = ""\n        for cell in cells:\n            line += cell\n        print(line)',
  'for cells in tank:\n        for cell in cells:\n            print(cell, end="")\n        print()',
];

export function pythonBenchClass(size: number): BenchSubmission[] {
  return classOf(size, "Main.py", solution, MISTAKES);
}

function solution(index: number): string {
  return `# SwimSim, submission ${index}
import Utility

ROWS = 8
COLUMNS = 32
DELAY_${index} = ${100 + index}


def fill_tank(tank, water):
    for y in range(len(tank)):
        for x in range(len(tank[y])):
            tank[y][x] = water


def render_tank(tank):
    ${RENDERINGS[index % RENDERINGS.length]}


def generate_random_positions(number, width, height):
    positions = []
    for _ in range(number):
        x${index} = Utility.randomInt(width)
        positions.append([x${index}, Utility.randomInt(height)])
    return positions


def place_object_in_tank(thing, tank, column, row):
    start${index} = column - len(thing) + 1
    for i in range(len(thing)):
        ${Math.floor(index / 4) % 2 === 0 ? `if start${index} + i >= 0:\n            ` : ""}tank[row][start${index} + i] = thing[i]


def wrap${index}(value, size):
    return value % size


def move_all_objects(positions, dx, dy, width, height):
    for position in positions:
        position[0] = wrap${index}(position[0] + dx, width)
        position[1] = wrap${index}(position[1] + dy, height)


def main():
    water = "~"
    tank = [[water] * COLUMNS for _ in range(ROWS)]
    fish = generate_random_positions(4, COLUMNS, ROWS)
    food = generate_random_positions(6, COLUMNS, ROWS)
    hook = generate_random_positions(1, COLUMNS, ROWS)
    while True:
        move_all_objects(fish, 1, 0, COLUMNS, ROWS)
        move_all_objects(food, -1, 1, COLUMNS, ROWS)
        move_all_objects(hook, 0, -1, COLUMNS, ROWS)
        fill_tank(tank, water)
        for thing, positions in [("><(('>", fish), ("*", food), ("J", hook)]:
            for x, y in positions:
                place_object_in_tank(thing, tank, x, y)
        render_tank(tank)
        Utility.pause(DELAY_${index})
        print("\\n\\n")


if __name__ == "__main__":
    main()
`;
}
