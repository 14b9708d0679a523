import { EventEmitter } from "node:events";
import { readable } from "./readable";
import type { Realm } from "../realm/realm";
import { refuse } from "./unavailable";
import { type Output, outputStream } from "./streams";

const { version, versions, platform, arch } = process;

export interface ProcessShim extends EventEmitter {
  argv: unknown;
  exitCode?: unknown;
  stdout: Output;
  stderr: Output;
}

/** The `process` shim: enough for a console program, with no access to the real process. */
export function createProcess(realm: Realm): ProcessShim {
  const { clock, host } = realm;
  let argv: unknown;
  let stdin: object | undefined;
  const nanoseconds = (): bigint => BigInt(clock.now()) * 1_000_000n;
  const hrtime = ([seconds, nanos] = [0, 0]): number[] => {
    const since = nanoseconds() - BigInt(seconds) * 1_000_000_000n - BigInt(nanos);
    return realm.adopt([Number(since / 1_000_000_000n), Number(since % 1_000_000_000n)]);
  };
  const exit = (status: unknown = self.exitCode): void => host.exit(Number(status) | 0);

  const members = {
    version,
    versions: { node: versions.node },
    release: { name: "node" },
    title: "node",
    execPath: "node",
    platform,
    arch,
    pid: 1,
    env: realm.adopt({}),
    execArgv: realm.adopt([]),
    get argv(): unknown {
      host.onProgramAction();
      return (argv ??= realm.adopt(["node", "grade"]));
    },
    set argv(words: unknown) {
      argv = words;
    },
    exitCode: undefined,
    exit,
    abort: exit,
    kill: () => refuse("process.kill", realm),
    chdir: () => refuse("process.chdir", realm),
    emitWarning: (): void => undefined,
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 }),
    cpuUsage: () => ({ user: 0, system: 0 }),
    stdout: outputStream(1, (text) => host.print(text), realm),
    stderr: outputStream(2, () => undefined, realm),
    get stdin(): object {
      return (stdin ??= readable(host.input, realm, "terminal"));
    },
    openStdin: (): object => members.stdin,
    cwd: (): string => "/",
    uptime: (): number => clock.sinceStart() / 1000,
    hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
    nextTick: (task: (...args: unknown[]) => void, ...args: unknown[]): void =>
      realm.nextTick(() => task(...args)),
  };
  const self = Object.setPrototypeOf(members, new EventEmitter()) as ProcessShim;
  return self;
}
