import { readdirSync, readFileSync } from "node:fs";

export interface Usage {
  cpuSeconds: number;
  memoryMB: number;
  /** Whether any thread of it runs, or waits only for its turn to. Known on Linux alone. */
  runnable?: boolean;
}

/** Linux reports processor time in these units on every architecture that Node runs on. */
const TICKS_PER_SECOND = 100;

/** Asks the system, never the guest. Undefined where it will not say, or the process has gone. */
export async function usageOf(pid: number): Promise<Usage | undefined> {
  try {
    if (process.platform === "linux") return readProc(pid);
    const { default: pidusage } = await import("pidusage");
    const { ctime, memory } = await pidusage(pid);
    return { cpuSeconds: ctime / 1000, memoryMB: memory / 2 ** 20 };
  } catch {
    return undefined;
  }
}

function readProc(pid: number): Usage {
  const [state, ...fields] = readStat(`/proc/${pid}`);
  const residentKB = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0;
  return {
    cpuSeconds: (Number(fields[10]) + Number(fields[11])) / TICKS_PER_SECOND,
    memoryMB: Number(residentKB) / 1024,
    // A JVM's first thread only waits for the others.
    runnable: isRunnable(state) || readdirSync(`/proc/${pid}/task`).some((id) => isThreadRunnable(pid, id)),
  };
}

function isThreadRunnable(pid: number, id: string): boolean {
  try {
    return isRunnable(readStat(`/proc/${pid}/task/${id}`)[0]);
  } catch {
    return false;
  }
}

function isRunnable(state: string): boolean {
  return state === "R" || state === "D";
}

function readStat(folder: string): string[] {
  const stat = readFileSync(`${folder}/stat`, "utf8");
  return stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}
