import { constants, realpathSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execaSync } from "execa";
import which from "which";
import { DEFAULT_LIMITS } from "../assignment/limits";
import { UsageError } from "../common/faults";
import { confine, type Confinement } from "./confine";
import type { Launch } from "./launch";

export const ISOLATION_CHOICES = ["auto", "os", "runtime"] as const;
export type IsolationChoice = (typeof ISOLATION_CHOICES)[number];

export interface ChosenConfinement {
  confinement: Confinement;
  /** Why `auto` could not use the os level, and how to enable it. */
  shortfall?: string;
}

const PROBE_TIMEOUT_MS = 60_000;

/** Finds the strongest level that works here. `probe` is a runtime that exits at once, with status 0. */
export function chooseConfinement(choice: IsolationChoice, probe: Launch): ChosenConfinement {
  if (choice === "runtime") return { confinement: runtimeLevel(probe) };

  const os: Confinement = { level: "os", bwrap: findOnLinux("bwrap"), prlimit: findOnLinux("prlimit") };
  const shortfall = whyUnavailable(os, probe);
  if (!shortfall) return { confinement: os };
  if (choice === "os") throw new UsageError(`--isolation os is not available here. ${shortfall}`);
  return { confinement: userLevel(probe) ?? { ...runtimeLevel(probe), isFallback: true }, shortfall };
}

function userLevel(probe: Launch): Confinement | undefined {
  const isRoot = process.platform === "linux" && process.getuid?.() === 0;
  const confinement = isRoot ? withWorkingTools("user", probe) : undefined;
  // A guest then runs as another user, who must be able to read its runtime's temporary files.
  if (confinement && !isAccessibleToAll(realpathSync(tmpdir()))) process.env.TMPDIR = "/tmp";
  return confinement;
}

function runtimeLevel(probe: Launch): Confinement {
  const hasTools = ["prlimit", "setpriv"].some(findOnLinux);
  return (hasTools && withWorkingTools("runtime", probe)) || { level: "runtime" };
}

/** A tool may exist and still not work. For example, BusyBox's setpriv lacks our options. */
function withWorkingTools(level: Confinement["level"], probe: Launch): Confinement | undefined {
  const [prlimit, setpriv] = ["prlimit", "setpriv"].map(findOnLinux);
  const candidates = [{ level, prlimit, setpriv }, { level, prlimit }, { level }];
  return candidates.find((confinement) => startError(confinement, probe) === undefined);
}

function isAccessibleToAll(folder: string): boolean {
  if ((statSync(folder).mode & constants.S_IXOTH) === 0) return false;
  const parent = path.dirname(folder);
  return parent === folder || isAccessibleToAll(parent);
}

function whyUnavailable(os: Confinement, probe: Launch): string | undefined {
  if (process.platform !== "linux")
    return "The os level needs Linux with bubblewrap: use WSL or a virtual machine.";
  if (!os.bwrap) return "The os level needs bubblewrap: install your distribution's package of that name.";
  const error = startError(os, probe);
  if (!error) return undefined;
  return (
    `The os level needs bubblewrap, which does not start (${error}). ` +
    "Ubuntu 24.04 and Docker block the user namespaces that it needs until you allow them: see docs/reference/sandbox.md."
  );
}

function startError(confinement: Confinement, probe: Launch): string | undefined {
  const { file, args, options } = confine(probe, confinement, DEFAULT_LIMITS);
  const { failed, exitCode, stderr, originalMessage } = execaSync(file, args, {
    ...options,
    stdio: ["ignore", "ignore", "pipe", "pipe"],
    timeout: PROBE_TIMEOUT_MS,
    reject: false,
  });
  if (!failed) return undefined;
  return originalMessage || stderr.trim().split("\n")[0] || `status ${exitCode}`;
}

function findOnLinux(program: string): string | undefined {
  return (process.platform === "linux" && which.sync(program, { nothrow: true })) || undefined;
}
