// The parts of Node that the guest itself needs. They are saved here because `lockDown` removes them from `process`.

export const builtin = process.getBuiltinModule.bind(process);
export const cpuUsage = process.cpuUsage.bind(process);
const runTicks = Reflect.get(process, "_tickCallback") as () => void;

export type UnhandledRejection = [reason: unknown, promise: unknown];

/**
 * Runs Node's own ticks and promise jobs, which would otherwise wait for the event loop that the guest never
 * returns to. Returns the unhandled rejections since the last call.
 */
export function runNodeQueues(): UnhandledRejection[] {
  const rejections: UnhandledRejection[] = [];
  Reflect.set(process, "emit", (event: string, ...rejection: UnhandledRejection) => {
    if (event === "unhandledRejection") rejections.push(rejection);
    return true;
  });
  runTicks();
  return rejections;
}

let settledCount = 0;
let isCounting = false;

/** Counting slows down every promise, so it starts only with the first call. */
export function countSettledPromises(): number {
  if (!isCounting) builtin("v8").promiseHooks.onSettled(() => settledCount++);
  isCounting = true;
  return settledCount;
}
