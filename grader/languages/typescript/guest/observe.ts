import type { Outcome, SharedRows, Watch } from "../../../sandbox/protocol";
import { encode } from "../../../sandbox/values";
import { builtin } from "./outside";
import type { Scripts } from "./scripts";

const LONGEST_ERROR = 2000;

export function returned(value: unknown, args: unknown[], watch: Watch): Outcome {
  return {
    outcome: "returned",
    value: watch.value ? encode(value) : undefined,
    argsAfter: watch.argsAfter
      ? Array.from({ length: args.length }, (_, index) => encode(args[index]))
      : undefined,
    sharedRows: watch.argsAfter ? findSharedRows(args) : undefined,
  };
}

export function threw(thrown: unknown, scripts: Scripts): Outcome {
  try {
    if (!builtin("util").types.isNativeError(thrown)) {
      return { outcome: "threw", error: builtin("util").inspect(thrown).slice(0, LONGEST_ERROR), frames: [] };
    }
    const error = `${thrown.name}: ${thrown.message}`.slice(0, LONGEST_ERROR);
    if (/^RangeError: (Array buffer allocation failed|Invalid string length)/.test(error))
      return { outcome: "out-of-memory" };
    return { outcome: "threw", error, frames: scripts.framesIn(String(thrown.stack)) };
  } catch {
    return { outcome: "threw", error: "something that cannot be shown", frames: [] };
  }
}

/** Encoding copies each row, and would hide that a change to one now changes another. */
function findSharedRows(args: unknown[]): SharedRows | undefined {
  for (let argument = 0; argument < args.length; argument++) {
    const rows = args[argument];
    if (!Array.isArray(rows)) continue;
    const firstSeen = new Map<unknown, number>();
    for (let row = 0; row < rows.length && Array.isArray(rows[row]); row++) {
      const earlier = firstSeen.get(rows[row]);
      if (earlier !== undefined) return [argument, earlier, row];
      firstSeen.set(rows[row], row);
    }
  }
  return undefined;
}
