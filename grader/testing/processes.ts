import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

export interface Process {
  pid: number;
  parent: number;
  cpuSeconds: number;
  command: string;
}

export function livingProcesses(): Process[] {
  const table = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,stat=,time=,args="], { encoding: "utf8" });
  return table.split("\n").flatMap((line) => {
    const [pid, parent, state, time, ...command] = line.trim().split(/\s+/);
    if (!time || state.startsWith("Z")) return [];
    const cpuSeconds = time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
    return [{ pid: Number(pid), parent: Number(parent), cpuSeconds, command: command.join(" ") }];
  });
}

export function descendantsOf(pid: number, all = livingProcesses()): Process[] {
  return all
    .filter(({ parent }) => parent === pid)
    .flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

/** Polls until `look` finds something, and gives up after `seconds`. */
export async function eventually<T>(
  what: string,
  seconds: number,
  look: () => T | undefined | false,
): Promise<T> {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(100)) {
    const found = look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting until ${what}.`);
}
