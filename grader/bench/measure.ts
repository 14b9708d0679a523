import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";

export interface Command {
  file: string;
  args: string[];
  options: { cwd: string; env: NodeJS.ProcessEnv; uid?: number; gid?: number };
}

export interface Timed {
  seconds: number;
  statuses: (number | null)[];
}

/** Runs the commands, `width` at a time, and times them all together. */
export async function time(
  commands: readonly Command[],
  width: number,
  onStart?: (pid: number) => void,
): Promise<Timed> {
  const statuses: Timed["statuses"] = [];
  const queue = commands.entries();
  const start = performance.now();
  const runLane = async (): Promise<void> => {
    for (const [index, { file, args, options }] of queue) {
      const child = spawn(file, args, { ...options, stdio: ["ignore", "ignore", "ignore", "pipe"] });
      onStart?.(child.pid!);
      [statuses[index]] = (await once(child, "exit")) as [number | null];
    }
  };
  await Promise.all(Array.from({ length: width }, runLane));
  return { seconds: (performance.now() - start) / 1000, statuses };
}

/** Samples the resident memory of a process and all its descendants together, while `run` lasts. */
export async function withPeakMemory<T>(
  run: (onStart: (pid: number) => void) => Promise<T>,
): Promise<[result: T, peakMB: number]> {
  let peakMB = 0;
  let sampler: NodeJS.Timeout | undefined;
  const result = await run((pid) => {
    sampler = setInterval(() => void residentMB(pid).then((now) => (peakMB = Math.max(peakMB, now))), 1000);
  }).finally(() => clearInterval(sampler));
  return [result, peakMB];
}

async function residentMB(root: number): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  const rows = stdout
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number));
  const total = (pid: number): number =>
    rows.reduce((sum, [own, parent, kb]) => sum + (own === pid ? kb : parent === pid ? total(own) : 0), 0);
  return total(root) / 1024;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
