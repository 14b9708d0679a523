// Checks without cases generate them from the types, and lists, maps and enums mean the same in every language.

import { execFileSync } from "node:child_process";
import { once } from "../../common/once";
import { findJava } from "../../languages/java/jdk";
import { checkOf, failedIds, gradeClass } from "../../testing/command";
import { testWithJdk } from "../../testing/jdk";
import { SPIN } from "../../testing/numbers";
import { folderWith } from "../../testing/workspace";

const SIGNATURES = [
  "static Map<Suit, Integer> tally(Suit[] hand)",
  "static void flatten(ArrayList<List<Double>> rows, HashMap<Character, int[]> marks)",
  "static String? echo(String? word, boolean loud)",
  "static int half(int number)",
];

const TYPESCRIPT = `import { Suit } from "./Suit";
  export function tally(hand: readonly Suit[]): Map<Suit, number> {
    return new Map(hand.map((suit) => [suit, hand.filter((each) => each === suit).length]));
  }
  export function flatten(rows: number[][], marks: ReadonlyMap<string, number[]>): void {
    if (!(marks instanceof Map && rows instanceof Array)) throw new Error("Of another realm.");
    for (const each of marks.values()) rows.push([each.length / 2]);
    rows.splice(0, rows.length, rows.flat().sort((a, b) => a - b));
  }
  export function echo(word: string | null, loud: boolean): string | undefined { return loud ? word?.toUpperCase() : word ?? undefined; }
  export function half(number: number): number { return Math.trunc(number / 2); }`;

const JAVA = `import java.util.*;
  public class Cards {
    public static Map<Suit, Integer> tally(Suit[] hand) {
      Map<Suit, Integer> counts = new EnumMap<>(Suit.class);
      for (Suit suit : hand) counts.merge(suit, 1, Integer::sum);
      return counts;
    }
    public static void flatten(List<List<Double>> rows, Map<Character, int[]> marks) {
      List<Double> all = new ArrayList<>();
      for (List<Double> row : rows) for (double each : row) all.add(each);
      for (char key : marks.keySet()) all.add(marks.get(key).length / 2.0);
      Collections.sort(all);
      rows.clear();
      rows.add(all);
    }
    public static String echo(String word, boolean loud) { return word != null && loud ? word.toUpperCase() : word; }
    public static int half(int number) { return number / 2; }
  }`;

const SUIT_IN_JAVA = "public enum Suit { CLUBS, HEARTS }";
const course = folderWith({
  "provided/Suit.ts": 'export enum Suit { CLUBS = "♣", HEARTS = "♥" }',
  "provided/Suit.java": SUIT_IN_JAVA,
  "reference/cards/Cards.ts": TYPESCRIPT,
  "specs/cards/assignment.json": JSON.stringify({
    schemaVersion: 1,
    name: "cards",
    provided: "../../provided",
    modules: {
      Suit: { "enum Suit {CLUBS,HEARTS}": "" },
      Cards: Object.fromEntries(SIGNATURES.map((text) => [text, ""])),
    },
  }),
  "specs/cards/cards.spec.ts": `import { checksFor, fc } from "plumbline";
    const check = checksFor();
    check("signatures", "", { points: 1 }, ({ expectSignatures }) => expectSignatures());
    for (const calls of ["tally", "flatten", "echo"]) check(calls, "", { points: 1, calls });
    check("half", "", { points: 1, calls: "half", partialCredit: true, given: { number: fc.constantFrom(-3, 0, 4) } });`,
});

const WRONG_JAVA = JAVA.replace("Integer::sum", "Math::max").replace(
  "/ 2.0",
  "/ 2.0 + (all.isEmpty() ? 0 : 1)",
);
const halving = (body) => TYPESCRIPT.replace("return Math.trunc(number / 2);", body);
const graded = once(() =>
  gradeClass(
    {
      "typescript/Cards.ts": TYPESCRIPT,
      "java/Cards.java": JAVA,
      "wrong/Cards.java": WRONG_JAVA,
      "floors/Cards.ts": halving("return Math.floor(number / 2);"),
      "throws-at-zero/Cards.ts": halving(
        'if (number === 0) throw new Error("zero"); return Math.trunc(number / 2);',
      ),
      "loops-at-zero/Cards.ts": halving(`if (number === 0) ${SPIN} return Math.trunc(number / 2);`),
    },
    ["--assignment", course],
  ),
);

testWithJdk("correct programs agree on every generated case", async () => {
  const { of } = await graded();
  for (const id of ["typescript", "java"]) expect(of(id).checks.filter(({ message }) => message)).toEqual([]);
});

testWithJdk("a wrong map is reported by its key", async () => {
  const wrong = (await graded()).of("wrong");
  expect(failedIds(wrong)).toEqual(["tally", "flatten"]);
  expect(checkOf(wrong, "tally").message).toMatch(
    /the result should have 2 for the key "(CLUBS|HEARTS)", but has 1\.$/,
  );
});

testWithJdk("the calls to paste compile, and print what was wrong", async () => {
  const calls = (await graded()).of("wrong").checks.flatMap(({ evidence }) => evidence?.call ?? []);
  const main = `public static void main(String[] args) { ${calls.join("\n")} } }`;
  const folder = folderWith({
    "Cards.java": `${WRONG_JAVA.replace(/}$/, () => main)} ${SUIT_IN_JAVA.replace("public ", "")}`,
  });
  const printed = execFileSync(findJava(), ["Cards.java"], {
    cwd: folder,
    encoding: "utf8",
    env: { LC_ALL: "C.UTF-8" },
  });
  expect(printed).toMatch(/^\{.*=1\}\r?\n\[\[.*, .*\]\]/);
});

for (const id of ["floors", "throws-at-zero", "loops-at-zero"]) {
  testWithJdk(`with partial credit, one case of three costs a third: ${id}`, async () => {
    const row = (await graded()).of(id);
    expect(checkOf(row, "half")).toMatchObject({
      status: "failed",
      score: 0.66,
      message: expect.stringMatching(/\nIt is right in 2 of 3 cases\.$/),
    });
    expect(row.score).toBe(4.66);
  });
}
