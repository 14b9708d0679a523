import { Utility } from "./Utility";

export class Main {
	// STEP 1
	public static fillTank(tank: string[][], water: string): void {
		for (let r = 0; r < tank.length; r++) {
			for (let c = 0; c < tank[r].length; c++) {
				tank[r][c] = water;
			}
		}
	}

	// STEP 2
	public static renderTank(tank: string[][]): void {
		for (let r = 0; r < tank.length; r++) {
			for (let c = 0; c < tank[r].length; c++) {
				process.stdout.write(tank[r][c]);
			}
			process.stdout.write("\n");
		}
	}

	// STEP 3
	public static generateRandomPositions(number: number, width: number, height: number): number[][] {
		const spots: number[][] = new Array(number);
		for (let n = 0; n < number; n++) {
			spots[n] = [Utility.randomInt(width), Utility.randomInt(height)];
		}
		return spots;
	}

	// STEP 4 (renamed from placeFishInTank)
	public static placeObjectInTank(object: string, tank: string[][], column: number, row: number): void {
		const start = column - object.length + 1;
		for (let c = Math.max(start, 0); c <= column; c++) {
			tank[row][c] = object.charAt(c - start);
		}
	}

	// STEP 5
	public static moveAllFish(positions: number[][], dx: number, dy: number, width: number, height: number): void {
		for (let n = 0; n < positions.length; n++) {
			const x = positions[n][0] + dx;
			const y = positions[n][1] + dy;
			positions[n][0] = x < 0 ? width - 1 : x % width;
			positions[n][1] = y < 0 ? height - 1 : y % height;
		}
	}

	public static main(): void {
		const tank: string[][] = [[], [], [], [], [], [], [], []];
		for (const row of tank) row.length = 32;
		const fish = Main.generateRandomPositions(4, 32, 8);
		const food = Main.generateRandomPositions(6, 32, 8);
		const hook = Main.generateRandomPositions(1, 32, 8);

		while (true) {
			Main.moveAllFish(fish, 1, 0, 32, 8);
			Main.moveAllFish(food, -1, 1, 32, 8);
			Main.moveAllFish(hook, 0, -1, 32, 8);
			Main.fillTank(tank, "~");
			for (const f of fish) Main.placeObjectInTank("><(('>", tank, f[0], f[1]);
			for (const f of food) Main.placeObjectInTank("*", tank, f[0], f[1]);
			for (const h of hook) Main.placeObjectInTank("J", tank, h[0], h[1]);
			Main.renderTank(tank);
			Utility.pause(200);
			console.log("\n");
		}
	}
}

Main.main();
