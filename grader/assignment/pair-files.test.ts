import { pairFilesAmong, whyIncomplete } from "./pair-files";

test.each([
  ["a.in", "a.out", "a"],
  ["data/A.IN", "data/a.Ans", "data/A"],
  ["1.in.txt", "1.expected.txt", "1"],
  ["input_3.txt", "output_3.txt", "3"],
  ["Input3.txt", "expected_output3.txt", "3"],
  ["input/input00.txt", "output/output00.txt", "00"],
  ["case1/input.txt", "case1/output.txt", "case1"],
  ["big-input.txt", "big-output.txt", "big"],
  ["input.in", "input.out", "input"],
])("%s goes with %s", (input, output, name) => {
  const pairs = pairFilesAmong([input, output, "Main.java", "inputs.md", "a.files/b.in"]);
  expect(pairs).toEqual([{ name, input: [input], output: [output], args: [] }]);
  expect(whyIncomplete(pairs[0])).toBeUndefined();
});

test("pairs are in the order of their numbers", () => {
  expect(pairFilesAmong(["10.in", "2.in", "1.in"]).map(({ name }) => name)).toEqual(["1", "2", "10"]);
});
