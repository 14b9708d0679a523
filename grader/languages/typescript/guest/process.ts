import { EventEmitter } from "node:events";
import type { Outside } from "./outside";
import { readable } from "./readable";
import type { Realm } from "./realm";
import { standIn } from "./stand-in";
import { type Output, outputStream } from "./streams";

const { version, versions, platform, arch } = process;

export interface ProcessStandIn extends EventEmitter {
  argv: unknown;
  exitCode?: unknown;
  stdout: Output;
  stderr: Output;
}

/** What a student's `process` is: enough for a console program, and none of it real. */
export function createProcess(outside: Outside, realm: Realm): ProcessStandIn {
  const { clock } = realm;
  let argv: unknown;
  let stdin: object | undefined;
  const nanoseconds = (): bigint => BigInt(clock.now()) * 1_000_000n;
  const hrtime = ([seconds, nanos] = [0, 0]): number[] => {
    const since = nanoseconds() - BigInt(seconds) * 1_000_000_000n - BigInt(nanos);
    return realm.rehome([Number(since / 1_000_000_000n), Number(since % 1_000_000_000n)]);
  };
  const exit = (status: unknown = self.exitCode): void => outside.exit(Number(status) | 0);
  const refused = (name: string) => (): unknown => (standIn(`process.${name}`, outside) as () => unknown)();

  const members = {
    version,
    versions: { node: versions.node },
    release: { name: "node" },
    title: "node",
    execPath: "node",
    platform,
    arch,
    pid: 1,
    env: realm.rehome({}),
    execArgv: realm.rehome([]),
    get argv(): unknown {
      outside.actAsProgram();
      return (argv ??= realm.rehome(["node", "grade"]));
    },
    set argv(words: unknown) {
      argv = words;
    },
    exitCode: undefined,
    exit,
    abort: exit,
    kill: refused("kill"),
    chdir: refused("chdir"),
    emitWarning: (): void => undefined,
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 }),
    cpuUsage: () => ({ user: 0, system: 0 }),
    stdout: outputStream(1, (text) => outside.print(text), realm),
    stderr: outputStream(2, () => undefined, realm),
    get stdin(): object {
      return (stdin ??= readable(outside.input, realm, "typed"));
    },
    openStdin: (): object => members.stdin,
    cwd: (): string => "/",
    uptime: (): number => clock.sinceStart() / 1000,
    hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
    nextTick: (task: (...args: unknown[]) => void, ...args: unknown[]): void =>
      realm.nextTick(() => task(...args)),
  };
  const self = Object.setPrototypeOf(members, new EventEmitter()) as ProcessStandIn;
  return self;
}
