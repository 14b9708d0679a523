// Failures of checks on objects, in an assignment with no main: exceptions' messages, and snippets that really run.

import { readFileSync } from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import { once } from "../../common/once";
import { findJava } from "../../languages/java/jdk";
import { snippetOf } from "../../reports/snippet";
import { checkOf, failedIds, grade, gradeClass, start } from "../../testing/command";
import { testWithJdk } from "../../testing/jdk";
import { reportIn, folderWith } from "../../testing/workspace";

const ACCOUNT = `export class Account {
  cents: number;
  constructor(start: number) { this.cents = start; }
  withdraw(amount: number): void {
    if (amount > this.cents) throw new Error("Cannot withdraw: too little money");
    this.cents -= amount;
  }
  balance(): number { return this.cents; }
}`;
const BANK = `export class Bank {
  accounts = [];
  add(account): void { this.accounts.push(account); }
  first() { return this.accounts[0] ?? null; }
  total(): number { return this.accounts.reduce((sum, each) => sum + each.balance(), 0); }
}`;
const SHARED_IN_JAVA = `public class Account {
  static int cents;
  public Account(int start) { cents = start; }
  public void withdraw(int amount) throws Exception {
    if (amount > cents) throw new IllegalStateException();
    cents -= amount;
  }
  public int balance() { return cents; }
}
class Bank {
  Account only;
  public Bank() {}
  public void add(Account account) { only = account; }
  public Account first() { return only; }
  public int total() { return only.balance(); }
}`;

const MANIFEST = JSON.stringify({
  schemaVersion: 1,
  name: "bank",
  modules: {
    Account: { "Account(int start)": "", "void withdraw(int amount)": "", "int balance()": "" },
    Bank: { "Bank()": "", "void add(Account account)": "", "Account? first()": "", "int total()": "" },
  },
});
const courseWith = (checks) =>
  folderWith({
    "reference/bank/Account.ts": ACCOUNT,
    "reference/bank/Bank.ts": BANK,
    "specs/bank/assignment.json": MANIFEST,
    "specs/bank/bank.spec.ts": `import { checksFor } from "plumbline";\nconst check = checksFor();\n${checks}`,
  });

const course = courseWith(`
  const body = (id, work) => check(id, id, { points: 1 }, ({ student }) => work(student));
  body("says", async ({ Account }) => { await expect((await Account(10)).withdraw(11)).rejects.toThrow("withdraw"); });
  body("exactly", async ({ Account }) => { await expect((await Account(10)).withdraw(11)).rejects.toThrow(/^Cannot.*money$/); });
  body("throws", async ({ Account }) => { await expect((await Account(10)).withdraw(11)).rejects.toThrow(); });
  body("own-error", async ({ Account }) => {
    const balance = await (await Account(10)).balance();
    expect(() => { if (balance !== 10) throw new Error("Not ten."); }).not.toThrow();
  });
  body("apart", async ({ Account }) => {
    const [one] = [await Account(10), await Account(20)];
    expect(await one.balance()).toBe(10);
  });
  body("total", async ({ Account, Bank }) => {
    const bank = await Bank();
    await bank.add(await Account(7));
    expect(await bank.total()).toBe(7);
    expect(await (await bank.first()).balance()).toBe(7);
  });`);

const TYPESCRIPT = {
  right: [ACCOUNT, BANK],
  silent: [ACCOUNT.replace('"Cannot withdraw: too little money"', ""), BANK],
  lenient: [ACCOUNT.replace(/if \(amount.*/, ""), BANK],
  "lacks-withdraw": [ACCOUNT.replace("withdraw(", "pay("), BANK],
  overflows: [ACCOUNT.replace(/throw .*/, "this.withdraw(amount);"), BANK],
  shared: [`let cents = 0;\n${ACCOUNT.replaceAll("this.cents", "cents")}`, BANK],
  "off-by-one": [ACCOUNT.replace("return this.cents", "return this.cents + 1"), BANK],
  "finds-none": [ACCOUNT, BANK.replace("[0]", "[1]")],
};
const filesOf = (id) => ({ "Account.ts": TYPESCRIPT[id][0], "Bank.ts": TYPESCRIPT[id][1] });

const graded = once(() => {
  const files = Object.keys(TYPESCRIPT).flatMap((id) =>
    Object.entries(filesOf(id)).map(([name, text]) => [`${id}/${name}`, text]),
  );
  return gradeClass({ ...Object.fromEntries(files), "in-java/Account.java": SHARED_IN_JAVA }, [
    "--assignment",
    course,
  ]);
});

describe("rejects.toThrow", () => {
  testWithJdk("matches the student's message, and none of our words", async () => {
    const { of } = await graded();
    expect(failedIds(of("right"))).toEqual([]);
    expect(failedIds(of("silent"))).toEqual(["says", "exactly"]);
    expect(checkOf(of("in-java"), "says").message).toMatch(/Received message: +""$/);
  });

  testWithJdk("is not passed by a method that is missing, or by a stack that overflows", async () => {
    const { of } = await graded();
    expect(checkOf(of("lacks-withdraw"), "throws").message).toMatch(/^withdraw is missing/);
    expect(failedIds(of("lacks-withdraw"))).toEqual(["says", "exactly", "throws"]);
    expect(failedIds(of("overflows"))).toEqual(["says", "exactly", "throws"]);
  });

  testWithJdk("shows no stack, source or path of ours or of the spec's, in any view", async () => {
    const { out, stdout, of } = await graded();
    expect(checkOf(of("off-by-one"), "own-error").message).toContain("Not ten.");
    for (const text of [stdout, ...Object.values(reportIn(out))])
      expect(text).not.toMatch(/environment\.js|bank\.spec|node_modules|\d+ \| +(const|expect)/);
  });
});

testWithJdk("a field that all objects share is named", async () => {
  const { of } = await graded();
  for (const id of ["shared", "in-java"])
    expect(checkOf(of(id), "apart").misconception).toBe("objects-share-state");
  expect(checkOf(of("off-by-one"), "apart")).not.toHaveProperty("hint");
});

testWithJdk("a null in place of an object fails the check, and is no fault of the spec", async () => {
  const submission = (await graded()).of("finds-none");
  expect([submission.status, failedIds(submission)]).toEqual(["graded", ["total"]]);
  expect(checkOf(submission, "total").message).toBe(
    "After bank.first():\nThe check needs an object to call balance on, but the result is null.",
  );
});

describe("without a main, the snippet runs where it is said to go", () => {
  for (const [id, check, printed] of [
    ["shared", "apart", "20\n"],
    ["off-by-one", "total", "8\n"],
    ["lenient", "throws", "Nothing was thrown.\n"],
  ]) {
    testWithJdk(`${check} of ${id}`, async () => {
      const { instruction, code } = snippetOf(checkOf((await graded()).of(id), check).evidence);
      const [, file] = /paste it at the end of (\S+), and run that file/.exec(instruction);
      const cwd = folderWith({ ...filesOf(id), [file]: `${filesOf(id)[file]}\n${code}` });
      buildSync({ absWorkingDir: cwd, entryPoints: [`./${file}`], bundle: true, outfile: "pasted.cjs" });
      const run = await start(process.execPath, ["pasted.cjs"], { cwd }).ended;
      expect(run).toEqual({ code: 0, stdout: printed, stderr: "" });
    });
  }

  testWithJdk("in Java", async () => {
    const { of, out } = await graded();
    const { instruction, code } = snippetOf(checkOf(of("in-java"), "apart").evidence);
    expect(instruction).toContain("paste this main into the class in Account.java");
    expect(readFileSync(path.join(out, "students/in-java.html"), "utf8")).toContain(instruction);
    const cwd = folderWith({ "Account.java": SHARED_IN_JAVA.replace("{\n", `{\n${code}\n`) });
    const { stdout, stderr } = await start(findJava(), ["Account.java"], { cwd }).ended;
    expect([stdout.trim(), stderr]).toEqual(["20", ""]);
  });
});

test("`calls` that names an instance method is told what to write", async () => {
  const broken = courseWith('check("balance", "", { points: 1, calls: "balance" });');
  const { code, stderr } = await grade([folderWith(filesOf("right")), "--assignment", broken]);
  expect(code).toBe(2);
  expect(stderr).toContain("balance belongs to the objects of Account");
  expect(stderr).toContain('calls: "Account", methods: ["balance"');
});
