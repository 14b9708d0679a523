import path from "node:path";
import type { Limits } from "../assignment/limits";
import type { IsolationLevel } from "../results/results";
import type { Launch } from "./launch";

/** The level in force, and where the system's programs for it are. Plain data: it crosses processes. */
export interface Confinement {
  level: IsolationLevel;
  bwrap?: string;
  prlimit?: string;
  setpriv?: string;
}

export interface Confined {
  file: string;
  args: string[];
  options: { env: Record<string, string>; cwd: string; uid?: number; gid?: number };
}

/** Where bubblewrap tells the runtime's process id, which is not its own. */
export const INFO_FD = 3;

/** From version 24, Node reserves over half a gigabyte as it starts. */
const RESERVED_MB = 768;
const NOBODY = "65534";
/** Ids that neither distributions nor systemd hand out, so that no service shares one with a guest. */
const UNUSED_IDS = { first: 60578, count: 600 };

/** The command line that starts a runtime at the given level. */
export function confine(
  launch: Launch,
  { level, bwrap, prlimit, setpriv }: Confinement,
  limits: Limits,
): Confined {
  const [file, ...args] = [
    ...(setpriv && level !== "os" ? [setpriv, "--no-new-privs", "--pdeathsig", "KILL", "--"] : []),
    ...(prlimit ? [prlimit, ...resourceLimits(limits), "--"] : []),
    ...(level === "os" ? [bwrap!, ...bubblewrapOptions(launch), "--"] : []),
    launch.command,
    ...((level === "os" && launch.whenMounted) || launch).args,
  ];
  const id = level === "user" ? UNUSED_IDS.first + (process.pid % UNUSED_IDS.count) : undefined;
  return {
    file,
    args,
    options: { env: { TZ: "UTC", ...launch.env }, cwd: path.parse(launch.command).root, uid: id, gid: id },
  };
}

function resourceLimits({ memoryMB }: Limits): string[] {
  // The budget watches resident memory. This stops a burst between two of its readings, and so it must
  // leave room for all that a runtime reserves and never touches.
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
    // When the first process of a namespace ends, so does every other.
    ...["--as-pid-1", "--info-fd", String(INFO_FD)],
    ...[...programs, ...libraries].flatMap((file) => ["--ro-bind", file, file]),
    ...devices.flatMap((device) => ["--dev-bind", device, device]),
    ...(launch.whenMounted?.mounts ?? []).flatMap((mount) => ["--ro-bind", ...mount]),
    ...["--setenv", "LD_LIBRARY_PATH", [...libraryFolders].join(":")],
    ...["--remount-ro", "/"],
  ];
}
