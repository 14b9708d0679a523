import { spawnSync } from "node:child_process";
import { constants, realpathSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import which from "which";
import { DEFAULT_LIMITS } from "../assignment/limits";
import { WrongCall } from "../common/faults";
import { confine, type Confinement } from "./confine";
import type { Launch } from "./launch";

export const ISOLATION_CHOICES = ["auto", "os", "runtime"] as const;
export type IsolationChoice = (typeof ISOLATION_CHOICES)[number];

export interface Chosen {
  confinement: Confinement;
  /** Why `auto` had to settle for less than the os level, and how to get it. */
  shortfall?: string;
}

const PROBE_TIMEOUT_MS = 60_000;

/** The strongest level that really starts. `probe` is a runtime that exits at once, with status 0. */
export function chooseConfinement(choice: IsolationChoice, probe: Launch): Chosen {
  const [bwrap, prlimit, setpriv] = ["bwrap", "prlimit", "setpriv"].map(findOnLinux);
  const starts = (confinement: Confinement): boolean => refusalOf(confinement, probe) === undefined;
  // BusyBox has a setpriv that lacks our options.
  const withTools = (level: Confinement["level"]): Confinement | undefined =>
    [{ level, prlimit, setpriv }, { level, prlimit }, { level }].find(starts);
  const runtime = (): Confinement => ((prlimit ?? setpriv) && withTools("runtime")) || { level: "runtime" };
  if (choice === "runtime") return { confinement: runtime() };

  const os: Confinement = { level: "os", bwrap, prlimit };
  const shortfall = whyNot(os, probe);
  if (!shortfall) return { confinement: os };
  if (choice === "os") throw new WrongCall(`--isolation os cannot be had here. ${shortfall}`);
  const isRoot = process.platform === "linux" && process.getuid?.() === 0;
  const user = isRoot && withTools("user");
  // A guest is then somebody else, who must reach its runtime's temporary files.
  if (user && !isOpenToAll(realpathSync(tmpdir()))) process.env.TMPDIR = "/tmp";
  return { confinement: user || runtime(), shortfall };
}

function isOpenToAll(folder: string): boolean {
  const parent = path.dirname(folder);
  return (statSync(folder).mode & constants.S_IXOTH) !== 0 && (parent === folder || isOpenToAll(parent));
}

function whyNot(os: Confinement, probe: Launch): string | undefined {
  if (process.platform !== "linux")
    return "The os level needs Linux with bubblewrap: use WSL or a virtual machine.";
  if (!os.bwrap) return "The os level needs bubblewrap: install your distribution's package of that name.";
  const refusal = refusalOf(os, probe);
  return (
    refusal &&
    `The os level needs bubblewrap, which does not start (${refusal}). ` +
      "Ubuntu 24.04 and Docker refuse it user namespaces until you allow them: see docs/reference/sandbox.md."
  );
}

function refusalOf(confinement: Confinement, probe: Launch): string | undefined {
  const { file, args, options } = confine(probe, confinement, DEFAULT_LIMITS);
  const { status, stderr, error } = spawnSync(file, args, {
    ...options,
    stdio: ["ignore", "ignore", "pipe", "pipe"],
    encoding: "utf8",
    timeout: PROBE_TIMEOUT_MS,
  });
  return status === 0 ? undefined : (error?.message ?? (stderr.trim().split("\n")[0] || `status ${status}`));
}

function findOnLinux(program: string): string | undefined {
  return (process.platform === "linux" && which.sync(program, { nothrow: true })) || undefined;
}
