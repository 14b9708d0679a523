const NODE_MAJOR = Number(process.versions.node.split(".")[0]);
/** Node refuses a V8 flag that it does not know, so a version that we have not tried gets no tuning. */
const NEWEST_TRIED = 26;

export function onTriedNodes(flags: string[]): string[] {
  return NODE_MAJOR <= NEWEST_TRIED ? flags : [];
}

/**
 * Our processes are short-lived and keep every core busy, so optimising code that is merely warm, on
 * another thread, costs more than it saves. Code that is `times` hotter than usual is still optimised.
 */
export function optimiseLate(times: number): string[] {
  const threshold =
    NODE_MAJOR === 20
      ? `--interrupt-budget=${70_000 * times}`
      : `--invocation-count-for-turbofan=${3000 * times}`;
  return onTriedNodes(["--single-threaded", threshold]);
}
