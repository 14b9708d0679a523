// What an author is told about invalid options.

import * as fc from "fast-check";
import { DEFAULT_LIMITS } from "../../assignment/limits";
import { parseSignature } from "../../types/parse";
import { compareOptionsOf } from "./compare-options";
import { casesFor } from "./generate";

const [MAIN, SUM] = ["static void main(String[] args)", "static int sum(int[] values)"].map((text) =>
  parseSignature("Main", text),
);

test.each([
  [SUM, { given: { value: fc.nat() } }, "`given` names value, which is no parameter of sum"],
  [SUM, { edgeCases: [[[1]], { args: [[1]] }] }, "all argument lists, or all objects"],
  [SUM, { throws: { jaba: "Exception" } }, "{ java, typescript, python } with a name for each"],
  [SUM, { throws: "Error", rule() {} }, "cannot be combined with a `rule`"],
  [SUM, { spacing: "words" }, '`spacing` is only for what is "printed"'],
  [MAIN, { edgeCases: [{ stdin: "1" }] }, "a case has no `stdin`, only args, input, files, random"],
  [MAIN, { edgeCases: [{ input: 5 }] }, "a string, or a list of lines"],
  [MAIN, { edgeCases: [{ args: [5] }] }, "its command line: a list of strings"],
  [MAIN, { edgeCases: [{ random: [42] }] }, "from 0 up to, but not, 1"],
  [MAIN, { edgeCases: [{ files: { "in.txt": "" } }] }, 'the manifest needs "fileAccess": true'],
  [MAIN, { edgeCases: [{ files: { "../in.txt": "" } }], fileAccess: true }, "is not a file's name"],
  [MAIN, { edgeCases: [{ files: { "in.txt": "x".repeat(2 ** 21) } }], fileAccess: true }, "1024 KB"],
  [MAIN, { compares: "files" }, '"fileAccess": true in the manifest'],
  [MAIN, { spacing: "loose" }, '`spacing` takes one of "exact", "lines", "words"'],
  [MAIN, { tolerance: "0.01" }, "`tolerance` takes a number, 0 or more"],
])("an invalid option is explained (%#)", (signature, { fileAccess, ...options }, message) => {
  const assignment = { fileAccess, limits: DEFAULT_LIMITS };
  expect(() => compareOptionsOf(casesFor(signature, options, 1, assignment)[0], options, assignment)).toThrow(
    message,
  );
});
