import { DEFAULT_LIMITS } from "../assignment/limits";
import { Budget, POLL_SECONDS } from "./budget";

/** The first limit that a guest exceeds, and after how many seconds. `usageAt` gives its usage at each time. */
function firstExceeded(usageAt) {
  const budget = new Budget({ ...DEFAULT_LIMITS, cpuSeconds: 2, wallSeconds: 5, memoryMB: 200 });
  for (let poll = 1; poll <= 1000; poll++) {
    const exceeded = budget.charge(usageAt(poll * POLL_SECONDS));
    if (exceeded) return [exceeded, Math.round(poll * POLL_SECONDS)];
  }
  return undefined;
}

test.each([
  ["a loop", (t) => ({ cpuSeconds: 7 + t, memoryMB: 50, runnable: true }), ["timed-out", 2]],
  [
    "a loop on a busy machine",
    (t) => ({ cpuSeconds: t / 20, memoryMB: 50, runnable: true }),
    ["timed-out", 40],
  ],
  [
    "the same, where only its progress is known",
    (t) => ({ cpuSeconds: t / 20, memoryMB: 50 }),
    ["timed-out", 40],
  ],
  ["a guest that never gets a core", () => ({ cpuSeconds: 0, memoryMB: 50, runnable: true }), undefined],
  ["a guest that sleeps", () => ({ cpuSeconds: 0, memoryMB: 50, runnable: false }), ["timed-out", 5]],
  ["a guest that cannot be measured", () => undefined, ["timed-out", 5]],
  ["a fast memory leak", (t) => ({ cpuSeconds: t, memoryMB: 200 * t, runnable: true }), ["out-of-memory", 1]],
  ["a slow memory leak", (t) => ({ cpuSeconds: t, memoryMB: 80 * t, runnable: true }), ["out-of-memory", 2]],
])("%s", (_, usage, exceeded) => {
  expect(firstExceeded(usage)).toEqual(exceeded);
});
