import { readdirSync, readFileSync } from "node:fs";
import { execa } from "execa";
import { once } from "../common/once";
import { UsageMonitor } from "./usage-monitor";

export interface Usage {
  cpuSeconds: number;
  memoryMB: number;
  /** Whether any of its threads is running or waiting for a core. Undefined if the system does not say. */
  runnable?: boolean;
}

/** Linux reports processor time in these units on every architecture that Node runs on. */
const TICKS_PER_SECOND = 100;

const monitor = once(() => new UsageMonitor("powershell.exe"));

/** Asks the operating system, never the guest. Undefined if that fails, or the process has ended. */
export async function usageOf(pid: number): Promise<Usage | undefined> {
  try {
    if (process.platform === "linux") return readProc(pid);
    return await (process.platform === "win32" ? monitor().usageOf(pid) : askPs(pid));
  } catch {
    return undefined;
  }
}

/** For macOS, where `ps` starts in a few milliseconds. Its time is as in 1:02.34, or 01:02:03. */
export async function askPs(pid: number): Promise<Usage> {
  const { stdout } = await execa("ps", ["-o", "time=", "-o", "rss=", "-o", "state=", "-p", String(pid)]);
  const [time, residentKB, state] = stdout.trim().split(/\s+/);
  return {
    cpuSeconds: time.split(":").reduce((seconds, part) => 60 * seconds + Number(part), 0),
    memoryMB: Number(residentKB) / 1024,
    runnable: state.startsWith("R") || undefined,
  };
}

function readProc(pid: number): Usage {
  const { isRunnable, cpuTicks } = readStat(`/proc/${pid}`);
  const residentKB = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0;
  return {
    cpuSeconds: cpuTicks / TICKS_PER_SECOND,
    memoryMB: Number(residentKB) / 1024,
    // A JVM's first thread only waits for the others.
    runnable: isRunnable || readdirSync(`/proc/${pid}/task`).some((id) => isThreadRunnable(pid, id)),
  };
}

function isThreadRunnable(pid: number, id: string): boolean {
  try {
    return readStat(`/proc/${pid}/task/${id}`).isRunnable;
  } catch {
    return false;
  }
}

/** See proc(5). The fields that we need follow the command's name, which may itself contain spaces and brackets. */
function readStat(folder: string): { isRunnable: boolean; cpuTicks: number } {
  const stat = readFileSync(`${folder}/stat`, "utf8");
  const [state, ...fields] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const [userTicks, systemTicks] = fields.slice(10, 12).map(Number);
  return { isRunnable: state === "R" || state === "D", cpuTicks: userTicks + systemTicks };
}
