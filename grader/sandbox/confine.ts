import path from "node:path";
import type { Limits } from "../assignment/limits";
import type { IsolationLevel } from "../results/results";
import type { Launch } from "./launch";
import { seatbeltOptions } from "./seatbelt";

/** An isolation level, and the paths of the tools that it uses. It is plain data, so it can be sent to workers. */
export interface Confinement {
  level: IsolationLevel;
  /** Set if the level is `runtime` only because nothing stronger works here. */
  isFallback?: true;
  /** The os level has one of these two. */
  bwrap?: string;
  sandboxExec?: string;
  prlimit?: string;
  setpriv?: string;
}

export interface ConfinedCommand {
  file: string;
  args: string[];
  /** For execa. */
  options: { env: Record<string, string>; extendEnv: false; cwd: string; uid?: number; gid?: number };
}

/** The file descriptor on which bubblewrap reports the runtime's process id. */
export const INFO_FD = 3;

/** From version 24, Node reserves over half a gigabyte as it starts. */
const RESERVED_MB = 768;
const NOBODY = "65534";
/** User ids that neither distributions nor systemd assign, so no service shares one with a guest. */
const UNUSED_IDS = { first: 60578, count: 600 };

/** The command line that starts a runtime at the given level. */
export function confine(
  launch: Launch,
  { level, bwrap, sandboxExec, prlimit, setpriv }: Confinement,
  limits: Limits,
): ConfinedCommand {
  const runtimeArgs = bwrap && launch.whenMounted ? launch.whenMounted.args : launch.args;
  const [file, ...args] = [
    ...(setpriv && level !== "os" ? [setpriv, "--no-new-privs", "--pdeathsig", "KILL", "--"] : []),
    ...(prlimit ? [prlimit, ...resourceLimits(limits), "--"] : []),
    ...(bwrap ? [bwrap, ...bubblewrapOptions(launch), "--"] : []),
    ...(sandboxExec ? [sandboxExec, ...seatbeltOptions(launch)] : []),
    launch.command,
    ...runtimeArgs,
  ];
  const id = level === "user" ? UNUSED_IDS.first + (process.pid % UNUSED_IDS.count) : undefined;
  const env = { TZ: "UTC", ...launch.env };
  const cwd = path.parse(launch.command).root;
  return { file, args, options: { env, extendEnv: false, cwd, uid: id, gid: id } };
}

function resourceLimits({ memoryMB }: Limits): string[] {
  // `Budget` limits resident memory. This limit only stops a burst between two of its readings, and must
  // leave room for the memory that a runtime reserves but never uses.
  const dataBytes = (2 * memoryMB + RESERVED_MB) * 2 ** 20;
  return [`--data=${dataBytes}`, "--core=0", "--fsize=0"];
}

function bubblewrapOptions(launch: Launch): string[] {
  const { programs, libraries, devices = [] } = launch.runtimeFiles();
  const libraryFolders = new Set(libraries.map((library) => path.dirname(library)));
  return [
    ...["--unshare-all", "--unshare-user", "--uid", NOBODY, "--gid", NOBODY, "--cap-drop", "ALL"],
    // Without a session of its own, a guest could signal the process group that it shares with us.
    ...["--new-session", "--die-with-parent"],
    // When process 1 of a namespace ends, the kernel ends all the others.
    ...["--as-pid-1", "--info-fd", String(INFO_FD)],
    ...[...programs, ...libraries].flatMap((file) => ["--ro-bind", file, file]),
    ...devices.flatMap((device) => ["--dev-bind", device, device]),
    ...(launch.whenMounted?.mounts ?? []).flatMap((mount) => ["--ro-bind", ...mount]),
    ...["--setenv", "LD_LIBRARY_PATH", [...libraryFolders].join(":")],
    ...["--remount-ro", "/"],
  ];
}
