import { fc } from "plumbline";
import { check } from "./check";
import { drawn, framed, stretched, type Grid } from "./grids";
import { GLIDER, GOSPER_GUN } from "./patterns";

const lengths = fc.integer({ min: 1, max: 10 });
const patterns = fc.tuple(lengths, lengths).chain(([width, height]) => {
  const line = fc.string({ unit: fc.constantFrom("#", "."), minLength: width, maxLength: width });
  return fc.array(line, { minLength: height, maxLength: height });
});

check("rendering", "renderGrid prints a line for each row, from the top, with # for alive and . for dead", {
  points: 4,
  calls: "renderGrid",
  compares: "printed",
  given: fc.tuple(patterns.map((pattern) => framed(pattern))),
  edgeCases: [
    ...[["."], ["#"], ["#."], ["#", "."], GLIDER, GOSPER_GUN].map((pattern) => framed(pattern)),
    ...stretched(["#"]),
  ].map((cell): [Grid] => [cell]),
  draws: 20,
  draw: ([cell]) => [drawn("given", cell)],
});
