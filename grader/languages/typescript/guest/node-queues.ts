// Node runs its own ticks and promise jobs, and learns of unhandled rejections, only between tasks. The guest
// never gets there, so it runs them by hand.

import { builtin } from "./outside";

const runTicks = Reflect.get(process, "_tickCallback") as () => void;

type Rejection = [reason: unknown, promise: unknown];

/** Gives the promises that were rejected and not handled since it was last called. */
export function runNodeQueues(): Rejection[] {
  const rejections: Rejection[] = [];
  Reflect.set(process, "emit", (event: string, ...rejection: Rejection) => {
    if (event === "unhandledRejection") rejections.push(rejection);
    return true;
  });
  runTicks();
  return rejections;
}

let settled: number | undefined;

/** Grows whenever a promise settles. Counting slows every promise, so it begins with the first call. */
export function promisesSettled(): number {
  if (settled === undefined) builtin("v8").promiseHooks.onSettled(() => settled!++);
  return (settled ??= 0);
}
