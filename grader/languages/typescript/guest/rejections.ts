// Node learns of a promise that was rejected and not handled only between tasks, and the guest never gets there.

const runTicks = Reflect.get(process, "_tickCallback") as (() => void) | undefined;

/** The reasons of those since it was last asked. */
export function unhandledRejections(): unknown[] {
  const reasons: unknown[] = [];
  Reflect.set(process, "emit", (event: string, reason: unknown) => {
    if (event === "unhandledRejection") reasons.push(reason);
    return true;
  });
  runTicks?.();
  return reasons;
}
