import type { Observation } from "./protocol";

type Test = (value: unknown) => boolean;

const isText: Test = (value) => typeof value === "string";
const isWhole: Test = (value) => Number.isSafeInteger(value);
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
const wholes =
  (length: number): Test =>
  (value) =>
    Array.isArray(value) && value.length === length && value.every(Number.isSafeInteger);
const shaped = (fields: Record<string, Test>): Test => {
  const tests = Object.entries(fields);
  return (value) =>
    typeof value === "object" &&
    value !== null &&
    tests.every((entry) => entry[1]((value as Record<string, unknown>)[entry[0]]));
};

const isFrame = shaped({ file: isText, line: isWhole, column: isWhole });
const isMember = shaped({ name: isText, arity: isWhole, definedAt: optional(isFrame) });
const isDemo = shaped({
  at: optional(isFrame),
  ending: optional((value) => ["threw", "exited", "stopped", "read"].includes(value as string)),
  seconds: optional(Number.isFinite),
});
const isNamedText: Test = (value) => listOf(isText)(value) && (value as string[]).length === 2;
/** Written out, as there are hundreds in a line. */
const isResult: Test = (value) => {
  if (typeof value !== "object" || value === null) return false;
  const { argsAfter, sharedRows, callbacks, printed, files, status } = value as Record<string, unknown>;
  return (
    (argsAfter === undefined || Array.isArray(argsAfter)) &&
    (callbacks === undefined || Array.isArray(callbacks)) &&
    (sharedRows === undefined || wholes(3)(sharedRows)) &&
    (printed === undefined || typeof printed === "string") &&
    (status === undefined || isWhole(status)) &&
    (files === undefined || listOf(isNamedText)(files))
  );
};
const hasCommonFields = shaped({
  outcome: isText,
  results: optional(listOf(isResult)),
  printed: optional(isText),
  message: optional(isText),
  events: optional(listOf(shaped({ kind: isText }))),
  refused: optional(listOf(isText)),
  readClosedInput: optional((value) => typeof value === "boolean"),
  demo: optional(isDemo),
  pauseCount: optional(isWhole),
  pauses: optional(listOf(wholes(2))),
});

const OUTCOMES = new Map<unknown, Test>([
  ["returned", shaped({})],
  ["paused", shaped({})],
  ["described", shaped({ member: isMember })],
  ["not-callable", shaped({ member: isMember })],
  ["missing", shaped({ members: listOf(isMember) })],
  ["classified", shaped({ ancestors: listOf(isText) })],
  ["threw", shaped({ error: isText, kinds: listOf(isText), frames: listOf(isFrame) })],
  ["input-exhausted", shaped({ frames: listOf(isFrame) })],
  ["exited", shaped({ status: isWhole, frames: listOf(isFrame) })],
  ["output-limit", shaped({})],
  ["result-too-large", shaped({})],
  ["out-of-memory", shaped({})],
]);

/** A guest runs a stranger's code, so nothing that it says is trusted. Nonsense counts as a crash. */
export function readObservation(line: string): Observation {
  try {
    const observation = JSON.parse(line) as Observation;
    if (hasCommonFields(observation) && OUTCOMES.get(observation.outcome)?.(observation)) return observation;
  } catch {
    // Not JSON.
  }
  return { outcome: "crashed" };
}
