import { constants, realpathSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import which from "which";
import { UsageError } from "../common/faults";
import type { Confinement } from "./confine";
import type { Launch } from "./launch";
import { containmentError, startError } from "./probe";
import { SANDBOX_EXEC } from "./seatbelt";

export const ISOLATION_CHOICES = ["auto", "os", "runtime"] as const;
export type IsolationChoice = (typeof ISOLATION_CHOICES)[number];

export interface ChosenConfinement {
  confinement: Confinement;
  /** Why `auto` could not use the os level, and how to enable it. */
  shortfall?: string;
}

/**
 * Finds the strongest level that works here. `node` is a Node that exits at once, with status 0, and `otherRuntimes` gives
 * the like for other languages.
 */
export async function chooseConfinement(
  choice: IsolationChoice,
  node: Launch,
  otherRuntimes: () => Promise<Launch[]>,
): Promise<ChosenConfinement> {
  if (choice === "runtime") return { confinement: await runtimeLevel(node) };

  const os: Confinement = {
    level: "os",
    bwrap: findOnLinux("bwrap"),
    prlimit: findOnLinux("prlimit"),
    sandboxExec: process.platform === "darwin" ? SANDBOX_EXEC : undefined,
  };
  const shortfall = await whyUnavailable(os, node, otherRuntimes);
  if (!shortfall) return { confinement: os };
  if (choice === "os") throw new UsageError(`--isolation os is not available here. ${shortfall}`);
  return {
    confinement: (await userLevel(node)) ?? { ...(await runtimeLevel(node)), isFallback: true },
    shortfall,
  };
}

export async function whyUnavailable(
  os: Confinement,
  node: Launch,
  otherRuntimes: () => Promise<Launch[]>,
): Promise<string | undefined> {
  if (os.sandboxExec) {
    let error = await containmentError(os, node);
    // Where a runtime keeps its files varies much more here than on Linux.
    for (const launch of error ? [] : await otherRuntimes()) {
      const cause = await startError(os, launch);
      error ??= cause && `does not start ${launch.command} (${cause})`;
    }
    return (
      error &&
      `The os level needs sandbox-exec, which ${error}. Grade untrusted work in a virtual machine with Linux.`
    );
  }
  if (process.platform !== "linux")
    return "The os level needs Linux or macOS: use WSL, with the package bubblewrap.";
  if (!os.bwrap) return "The os level needs bubblewrap: install your distribution's package of that name.";
  const error = await containmentError(os, node);
  return (
    error &&
    `The os level needs bubblewrap, which ${error}. ` +
      "Ubuntu 24.04 and Docker block the user namespaces that it needs until you allow them: see docs/reference/sandbox.md."
  );
}

async function userLevel(probe: Launch): Promise<Confinement | undefined> {
  const isRoot = process.platform === "linux" && process.getuid?.() === 0;
  const confinement = isRoot ? await withWorkingTools("user", probe) : undefined;
  // A guest then runs as another user, who must be able to read its runtime's temporary files.
  if (confinement && !isAccessibleToAll(realpathSync(tmpdir()))) process.env.TMPDIR = "/tmp";
  return confinement;
}

async function runtimeLevel(probe: Launch): Promise<Confinement> {
  const hasTools = ["prlimit", "setpriv"].some(findOnLinux);
  return (hasTools && (await withWorkingTools("runtime", probe))) || { level: "runtime" };
}

/** A tool may exist and still not work. For example, BusyBox's setpriv lacks our options. */
async function withWorkingTools(
  level: Confinement["level"],
  probe: Launch,
): Promise<Confinement | undefined> {
  const [prlimit, setpriv] = ["prlimit", "setpriv"].map(findOnLinux);
  for (const confinement of [{ level, prlimit, setpriv }, { level, prlimit }, { level }])
    if ((await startError(confinement, probe)) === undefined) return confinement;
  return undefined;
}

function isAccessibleToAll(folder: string): boolean {
  if ((statSync(folder).mode & constants.S_IXOTH) === 0) return false;
  const parent = path.dirname(folder);
  return parent === folder || isAccessibleToAll(parent);
}

function findOnLinux(program: string): string | undefined {
  return (process.platform === "linux" && which.sync(program, { nothrow: true })) || undefined;
}
