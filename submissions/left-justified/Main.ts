import { Utility } from "./Utility";

export function fillTank(tank: string[][], water: string) {
    tank.forEach(row => row.fill(water));
}

export function renderTank(tank: string[][]) {
    tank.forEach(row => console.log(row.join("")));
}

export function generateRandomPositions(number: number, width: number, height: number) {
    let result: number[][] = [];
    while (result.length < number) {
        let x = Utility.randomInt(width);
        let y = Utility.randomInt(height);
        result.push([x, y]);
    }
    return result;
}

// puts the object in the tank starting at column
export function placeObjectInTank(object: string, tank: string[][], column: number, row: number) {
    let width = tank[row].length;
    for (let i = 0; i < object.length; i++) {
        tank[row][(column + i) % width] = object[i];
    }
}

export function moveAllObjects(positions: number[][], dx: number, dy: number, width: number, height: number) {
    positions.forEach(p => {
        p[0] = (p[0] + width + dx) % width;
        p[1] = (p[1] + height + dy) % height;
    });
}

export function main() {
    let tank = Array.from({ length: 8 }, () => Array(32).fill("~"));
    let fishes = generateRandomPositions(4, 32, 8);
    let foods = generateRandomPositions(6, 32, 8);
    let hooks = generateRandomPositions(1, 32, 8);
    while (true) {
        moveAllObjects(fishes, 1, 0, 32, 8);
        moveAllObjects(foods, -1, 1, 32, 8);
        moveAllObjects(hooks, 0, -1, 32, 8);
        fillTank(tank, "~");
        fishes.forEach(p => placeObjectInTank("><(('>", tank, p[0], p[1]));
        foods.forEach(p => placeObjectInTank("*", tank, p[0], p[1]));
        hooks.forEach(p => placeObjectInTank("J", tank, p[0], p[1]));
        renderTank(tank);
        Utility.pause(200);
        console.log();
        console.log();
    }
}
