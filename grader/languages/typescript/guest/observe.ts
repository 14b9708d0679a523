import type { CallWatch, Outcome, SharedRows } from "../../../sandbox/protocol";
import { encode } from "../../../types/wire";
import type { Folder } from "./folder";
import { builtin } from "./outside";
import type { Scripts } from "./scripts";

const LONGEST_ERROR = 2000;
const MOST_KINDS = 20;

/** A CallResult. It is written out at once, because the next call may change the same arrays. */
export function resultAsJson(
  value: unknown,
  args: unknown[],
  printed: string,
  watch: CallWatch,
  folder: Folder | undefined,
  status: number,
): string {
  let fields = printed && `,"printed":${JSON.stringify(printed)}`;
  if (watch.value) fields += `,"value":${asJson(value)}`;
  if (status !== 0) fields += `,"status":${status}`;
  if (watch.files) fields += `,"files":${JSON.stringify(folder!.contents())}`;
  if (watch.argsAfter) {
    const sharedRows = findSharedRows(args);
    fields += `,"argsAfter":${asJson(args)}${sharedRows ? `,"sharedRows":[${sharedRows.join()}]` : ""}`;
  }
  return `{${fields.slice(1)}}`;
}

/** Arrays of numbers and strings are their own encoding. Whatever JSON would lose shows as a null or an object. */
function asJson(value: unknown): string {
  if (Array.isArray(value) && !("toJSON" in value)) {
    try {
      const json = JSON.stringify(value);
      if (!json.includes("null") && !json.includes("{")) return json;
    } catch {
      // A cycle, or a big integer.
    }
  }
  return JSON.stringify(encode(value));
}

export function threw(thrown: unknown, scripts: Scripts): Outcome {
  try {
    if (!builtin("util").types.isNativeError(thrown)) {
      return {
        outcome: "threw",
        error: builtin("util").inspect(thrown).slice(0, LONGEST_ERROR),
        kinds: [],
        frames: [],
      };
    }
    const error = `${thrown.name}: ${thrown.message}`.slice(0, LONGEST_ERROR);
    if (
      /^RangeError: (Array buffer allocation failed|Failed to allocate memory|Invalid string length)/.test(
        error,
      )
    )
      return { outcome: "out-of-memory" };
    return { outcome: "threw", error, kinds: kindsOf(thrown), frames: scripts.framesOf(thrown) };
  } catch {
    return { outcome: "threw", error: "something that cannot be shown", kinds: [], frames: [] };
  }
}

function kindsOf(error: Error): string[] {
  const kinds = [error.name];
  for (
    let level = Object.getPrototypeOf(error) as object | null;
    level && kinds.length < MOST_KINDS;
    level = Object.getPrototypeOf(level) as object | null
  )
    kinds.push(level.constructor.name);
  // A bundler may put an underscore before a class's name.
  return kinds.map((name) => String(name).slice(0, 100).replace(/^_/, ""));
}

/** Encoding copies each row, and would hide that a change to one now changes another. */
function findSharedRows(args: unknown[]): SharedRows | undefined {
  for (let argument = 0; argument < args.length; argument++) {
    const rows = args[argument];
    if (!Array.isArray(rows) || !Array.isArray(rows[0])) continue;
    const firstSeen = new Map<unknown, number>();
    for (let row = 0; row < rows.length && Array.isArray(rows[row]); row++) {
      const earlier = firstSeen.get(rows[row]);
      if (earlier !== undefined) return [argument, earlier, row];
      firstSeen.set(rows[row], row);
    }
  }
  return undefined;
}
