import { parseSignature } from "../../types/parse";
import { prepareCall } from "../calls";
import { whyNotComparable } from "./comparable";

describe("a value that cannot be sent exactly is the assignment's fault", () => {
  const signature = parseSignature("Main", "static int last(int[] values)");
  const problemIn = (answer) =>
    whyNotComparable(prepareCall(signature, [[1]]), { returned: 1, argsAfter: [], ...answer });

  test("in an argument", () => {
    expect(prepareCall(signature, [[2 ** 53 - 1]]).wire).toEqual([[2 ** 53 - 1]]);
    for (const large of [2 ** 53, -(2 ** 53), 2n ** 60n])
      expect(() => prepareCall(signature, [[large]])).toThrow(/values\[0\] should be .* below 2\^53/);
  });

  test("in the reference's answer", () => {
    expect(problemIn({ returned: 2n ** 60n, argsAfter: [[2n ** 60n]] })).toBeUndefined();
    expect(problemIn({ returned: 2 ** 60 })).toMatch(/^the result should be .* below 2\^53/);
    expect(problemIn({ argsAfter: [[2 ** 60]] })).toMatch(/^values\[0\] should be .* below 2\^53/);
    expect(problemIn({ files: new Map([["a.bin", "\ufffd"]]) })).toMatch(/^a.bin is not UTF-8 text/);
  });
});
