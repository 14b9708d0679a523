import fc from "fast-check";
import { readObservation } from "../sandbox/read-observation";
import { decode, encode } from "./wire";

const seeded = { seed: 1, numRuns: 300 };

test("a value survives the channel", () => {
  const scalars = [
    fc.string(),
    fc.double().map((value) => value + 0),
    fc.bigInt(),
    fc.constantFrom(undefined, null, NaN, true),
  ];
  fc.assert(
    fc.property(
      fc.anything({ values: scalars, key: fc.constantFrom("$", "text", "a"), maxDepth: 4 }),
      (value) => {
        expect(decode(JSON.parse(JSON.stringify(encode(value))))).toEqual(value);
      },
    ),
    seeded,
  );
});

test("no tagged nonsense makes decoding throw", () => {
  const tagged = fc.record({
    $: fc.constantFrom("number", "bigint", "object", "opaque", 7),
    text: fc.jsonValue(),
    fields: fc.jsonValue(),
  });
  fc.assert(
    fc.property(tagged, (wire) => {
      expect(() => decode([wire])).not.toThrow();
    }),
    seeded,
  );
});

test.each([
  "",
  "not JSON",
  "null",
  '{"outcome":"passed"}',
  '{"outcome":"constructor"}',
  '{"outcome":"threw","error":7,"frames":[]}',
  '{"outcome":"returned","printed":{}}',
  '{"outcome":"paused","pauses":[[1]]}',
  '{"outcome":"missing","members":[null]}',
])("a guest that says %j has crashed", (line) => {
  expect(readObservation(line)).toEqual({ outcome: "crashed" });
});

test("an answer can be decoded twice", () => {
  const value = [[undefined, 5n], new Set([[new Map([[1, NaN]])]]), { list: [{ name: "a" }] }];
  const wire = encode(value);
  expect([decode(wire), decode(wire)]).toEqual([value, value]);
});
