import type { Outside } from "./outside";
import { readable } from "./readable";
import type { Realm } from "./realm";
import { outputStream } from "./streams";

const { version, versions, platform } = process;

export interface ProcessStandIn {
  argv: unknown;
  env: object;
  stdout: object;
}

/** What a student's `process` is: enough for a first program, and none of it real. */
export function createProcess(outside: Outside, realm: Realm): ProcessStandIn {
  const { clock, later } = realm;
  let argv: unknown = ["node", "grade"];
  let stdin: object | undefined;
  const nanoseconds = (): bigint => BigInt(clock.now()) * 1_000_000n;
  const hrtime = ([seconds, nanos] = [0, 0]): number[] => {
    const since = nanoseconds() - BigInt(seconds) * 1_000_000_000n - BigInt(nanos);
    return [Number(since / 1_000_000_000n), Number(since % 1_000_000_000n)];
  };
  const exit = (status?: unknown): void => outside.exit(Number(status) | 0);
  const self = (): object => standIn;
  const on = (event: string, listener: (status: number) => void): object => {
    if (event === "exit") realm.exitListeners.push(listener);
    return standIn;
  };
  const standIn = {
    version,
    versions: { node: versions.node },
    platform,
    pid: 1,
    env: {},
    get argv(): unknown {
      outside.actAsProgram();
      return argv;
    },
    set argv(words: unknown) {
      realm.spoil();
      argv = words;
    },
    exit,
    abort: exit,
    on,
    once: on,
    openStdin: (): object => standIn.stdin,
    off: self,
    removeListener: self,
    removeAllListeners: self,
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
    stdout: outputStream(1, (text) => outside.print(text), later),
    stderr: outputStream(2, () => undefined, later),
    get stdin(): object {
      return (stdin ??= readable(outside.input, realm, "typed"));
    },
    cwd: (): string => "/",
    uptime: (): number => clock.sinceStart() / 1000,
    hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
    nextTick: (task: (...args: unknown[]) => void, ...args: unknown[]): void => later(() => task(...args)),
  };
  return standIn;
}
