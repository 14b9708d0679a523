// The clock of a test and of the student's code. It moves only when both wait, so a busy machine changes no verdict.

import { AsyncResource } from "node:async_hooks";
import { Clock, type Task } from "../../../languages/typescript/guest/realm/clock";
import { virtualDate } from "../../../languages/typescript/guest/shims/globals";
import { createTimers } from "../../../languages/typescript/guest/shims/timers";
import type { Global } from "../../../mirror/built-ins";

/** After this many readings of one instant, a program is waiting in a loop, and each reading takes a millisecond. */
const MAX_READINGS = 100;
/** Jest's own fake timers take a turn of the loop for each timer, which must not use up a test's five seconds. */
const TURN_MS = 1 / 64;
const REAL_WORK = /Req|Process|TCP|Zlib|Timeout/;

export const TIMERS = [
  "setTimeout",
  "setInterval",
  "setImmediate",
  "clearTimeout",
  "clearInterval",
  "clearImmediate",
];

/** Returns a function that stops the clock. */
export function startVirtualTime(global: Global, startTime: number): () => void {
  let [elapsed, readings] = [0, 0];
  const clock = new Clock(startTime, (time) => (elapsed = time), TURN_MS);
  const sinceStart = (): number => {
    if (++readings > MAX_READINGS) clock.advance(1);
    return elapsed;
  };
  const argumentTypeError = (name: string, expected: string): Error =>
    new global.TypeError(`The "${name}" argument must be ${expected}.`);
  const timers = createTimers(
    { clock, global, Promise: global.Promise, argumentTypeError },
    inCallersContext,
  );
  for (const name of TIMERS) Reflect.set(global, name, timers[name]);
  global.Date = virtualDate(global.Date, { now: () => startTime + Math.floor(sinceStart()) });
  Reflect.set(global, "performance", { now: sinceStart, timeOrigin: startTime });

  const turn = (): void => {
    next = setImmediate(turn);
    if (process.getActiveResourcesInfo().some((name) => REAL_WORK.test(name))) return;
    readings = 0;
    clock.nextTask()?.();
  };
  let next = setImmediate(turn);
  return () => clearImmediate(next);
}

/** Jest counts an uncaught exception against the test in whose asynchronous context it is thrown. */
function inCallersContext(task: Task): Task {
  return AsyncResource.bind(() => process.nextTick(task));
}
