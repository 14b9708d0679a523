import { DEFAULT_LIMITS } from "../assignment/limits";
import { Budget, POLL_SECONDS } from "./budget";

/** The first breach, and after how many seconds on the clock, of a guest whose usage `at` each moment is given. */
function firstBreach(at) {
  const budget = new Budget({ ...DEFAULT_LIMITS, cpuSeconds: 2, wallSeconds: 5, memoryMB: 200 });
  for (let poll = 1; poll <= 1000; poll++) {
    const breach = budget.charge(at(poll * POLL_SECONDS));
    if (breach) return [breach, Math.round(poll * POLL_SECONDS)];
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
  ["a guest that never gets a turn", () => ({ cpuSeconds: 0, memoryMB: 50, runnable: true }), undefined],
  ["a sleeper", () => ({ cpuSeconds: 0, memoryMB: 50, runnable: false }), ["timed-out", 5]],
  ["a guest that cannot be measured", () => undefined, ["timed-out", 5]],
  ["a hoarder", (t) => ({ cpuSeconds: t, memoryMB: 200 * t, runnable: true }), ["out-of-memory", 1]],
  ["a slow hoarder", (t) => ({ cpuSeconds: t, memoryMB: 80 * t, runnable: true }), ["out-of-memory", 2]],
])("%s", (_, usage, breach) => {
  expect(firstBreach(usage)).toEqual(breach);
});
