// Methods that every object has in JavaScript can be required like any other.

import { checkOf, failedIds, gradeClass } from "../../testing/command";
import { folderWith } from "../../testing/workspace";

const COIN = `export class Coin {
  constructor(readonly cents: number) {}
  toString(): string { return this.cents + "c"; }
  equals(other: object | null): boolean { return other instanceof Coin && other.cents === this.cents; }
  static worth(coins: Coin[]): Map<Coin, number> { return new Map(coins.map((coin) => [coin, coin.cents])); }
}`;
const SIGNATURES = [
  "Coin(int cents)",
  "String toString()",
  "boolean equals(Object other)",
  "static Map<Coin, int> worth(List<Coin> coins)",
];

test("toString and equals are the student's, and a wrong map of such objects is no fault of the spec", async () => {
  const course = folderWith({
    "reference/coins/Coin.ts": `${COIN} export class Forged extends Error {}`,
    "specs/coins/assignment.json": JSON.stringify({
      schemaVersion: 1,
      name: "coins",
      modules: {
        Coin: Object.fromEntries(SIGNATURES.map((text) => [text, ""])),
        Forged: { "class Forged extends Exception": "" },
      },
    }),
    "specs/coins/coins.spec.ts": `import { checksFor } from "plumbline";
      checksFor()("signatures", "", { points: 1 }, ({ expectSignatures }) => expectSignatures());
      checksFor()("coins", "", { points: 1 }, async ({ student }) => {
        const [one, two] = [await student.Coin(1), await student.Coin(2)];
        expect([await one.toString(), await one.equals(two), await one.equals(await student.Coin(1))]).toEqual(["1c", false, true]);
        expect(await student.worth([one, two])).toEqual(new Map([[one, 1], [two, 2]]));
      });`,
  });
  const { of } = await gradeClass(
    { "right/Coin.ts": COIN, "doubles/Coin.ts": COIN.replace("coin.cents]", "2 * coin.cents]") },
    ["--assignment", course],
  );
  expect([of("right").score, of("doubles").score, failedIds(of("doubles"))]).toEqual([2, 1, ["coins"]]);
  expect(checkOf(of("doubles"), "coins").message).toContain('+   "coin2" => 4');
});
