import { execa } from "execa";

export interface Command {
  file: string;
  args: string[];
  options: { cwd: string; env: NodeJS.ProcessEnv; uid?: number; gid?: number };
}

export interface Timed {
  seconds: number;
  /** For each command, whether it exited with 0. */
  succeeded: boolean[];
}

/** Runs the commands, `concurrency` at a time, and measures the total time. */
export async function time(
  commands: readonly Command[],
  concurrency: number,
  onStart?: (pid: number) => void,
): Promise<Timed> {
  const succeeded: boolean[] = [];
  const queue = commands.entries();
  const start = performance.now();
  const runQueued = async (): Promise<void> => {
    for (const [index, { file, args, options }] of queue) {
      // Bubblewrap needs a fourth file descriptor, on which it reports the process id.
      const stdio = ["ignore", "ignore", "ignore", "pipe"] as const;
      const subprocess = execa(file, args, { ...options, extendEnv: false, reject: false, stdio });
      onStart?.(subprocess.pid!);
      succeeded[index] = !(await subprocess).failed;
    }
  };
  await Promise.all(Array.from({ length: concurrency }, runQueued));
  return { seconds: (performance.now() - start) / 1000, succeeded };
}

/** Samples the total resident memory of a process and its descendants while `run` is running. */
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
  const { stdout: lines } = await execa("ps", ["-A", "-o", "pid=,ppid=,rss="], { lines: true });
  const processes = lines.map((line) => {
    const [pid, parent, kb] = line.trim().split(/\s+/).map(Number);
    return { pid, parent, kb };
  });
  const family = processes.filter(({ pid }) => pid === root);
  // The loop also visits the children that it appends.
  for (const { pid } of family) family.push(...processes.filter(({ parent }) => parent === pid));
  return family.reduce((sum, { kb }) => sum + kb, 0) / 1024;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
