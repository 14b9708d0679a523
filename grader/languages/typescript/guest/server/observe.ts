import type { CallWatch, Outcome, SharedRows } from "../../../../sandbox/protocol";
import { encode, type Wire } from "../../../../types/wire";
import type { Folder } from "../realm/folder";
import { builtin } from "../realm/node-internals";
import type { Scripts } from "../modules/scripts";

const MAX_ERROR_LENGTH = 2000;
const DATE = /\dZ"/;
const MAX_KINDS = 20;
const OUT_OF_MEMORY =
  /^RangeError: (Array buffer allocation failed|Failed to allocate memory|Invalid string length)/;

interface Result {
  value: unknown;
  args: unknown[];
  printed: string;
  status: number;
  callbacks: Wire[];
}

/** A CallResult. It is serialised at once, because the next call may change the same arrays. */
export function resultAsJson(
  { value, args, printed, status, callbacks }: Result,
  watch: CallWatch,
  folder: Folder | undefined,
): string {
  let fields = printed && `,"printed":${JSON.stringify(printed)}`;
  if (watch.value) fields += `,"value":${asJson(value)}`;
  if (callbacks.length > 0) fields += `,"callbacks":${JSON.stringify(callbacks)}`;
  if (status !== 0) fields += `,"status":${status}`;
  if (watch.files) fields += `,"files":${JSON.stringify(folder!.contents())}`;
  if (watch.argsAfter) {
    const sharedRows = findSharedRows(args);
    fields += `,"argsAfter":${asJson(args)}`;
    if (sharedRows) fields += `,"sharedRows":[${sharedRows.join()}]`;
  }
  return `{${fields.slice(1)}}`;
}

/** Arrays of numbers and strings need no encoding. Any value that does shows up in the JSON as null, an object or a date. */
function asJson(value: unknown): string {
  if (Array.isArray(value) && !("toJSON" in value)) {
    try {
      const json = JSON.stringify(value);
      if (!json.includes("null") && !json.includes("{") && !DATE.test(json)) return json;
    } catch {
      // It holds a cycle or a bigint, which `encode` handles.
    }
  }
  return JSON.stringify(encode(value));
}

export function describeError(thrown: unknown, scripts: Scripts): Outcome {
  try {
    const { inspect, types } = builtin("util");
    if (!types.isNativeError(thrown))
      return { outcome: "threw", error: inspect(thrown).slice(0, MAX_ERROR_LENGTH), kinds: [], frames: [] };
    const error = withImportedNames(`${thrown.name}: ${thrown.message}`.slice(0, MAX_ERROR_LENGTH));
    if (OUT_OF_MEMORY.test(error)) return { outcome: "out-of-memory" };
    return { outcome: "threw", error, kinds: kindsOf(thrown), frames: scripts.framesOf(thrown) };
  } catch {
    return { outcome: "threw", error: "something that cannot be shown", kinds: [], frames: [] };
  }
}

/** V8 quotes the compiled code, as in "(0 , import_shapes.area) is not a function". */
function withImportedNames(error: string): string {
  if (!/^TypeError: \S+( , \S+)? is not (a function|a constructor|iterable)/.test(error)) return error;
  return error
    .replace(/\(0 , (?:import_\w+|\w+_\d+)\.([\w$]+)\)/, "$1")
    .replace(/\bimport_(\w+)\.default\b/, "$1")
    .replace(/\bimport_\w+\.|\b(\w+)_\d+\.(?=\1\b)/, "");
}

function kindsOf(error: Error): string[] {
  const kinds = [error.name];
  let prototype = Object.getPrototypeOf(error) as object | null;
  while (prototype && kinds.length < MAX_KINDS) {
    kinds.push(prototype.constructor.name);
    prototype = Object.getPrototypeOf(prototype) as object | null;
  }
  // A bundler may put an underscore before a class's name.
  return kinds.map((name) => String(name).slice(0, 100).replace(/^_/, ""));
}

/** Finds two rows that are the same array. Encoding copies each row, so the judge could not tell. */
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
