// Windows gives another process's usage only to a program of its own, which is slow to start. So one keeps running.

import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { execa } from "execa";

/** It answers each line of its input with one line. It uses nothing that a school's Constrained Language Mode forbids. */
const SCRIPT = [
  "$input | ForEach-Object {",
  "$p = Get-Process -Id $_ -ErrorAction SilentlyContinue;",
  "if ($p) { '{0} {1}' -f $p.TotalProcessorTime.Ticks, $p.WorkingSet64 } else { 'none' } }",
].join(" ");
const TICKS_PER_SECOND = 1e7;
const MAX_WAIT_MS = 15_000;

export class UsageMonitor {
  private readonly process;
  private readonly waiting: ((line?: string) => void)[] = [];
  private hasEnded = false;

  constructor(powerShell: string) {
    this.process = execa(powerShell, ["-NoProfile", "-NonInteractive", "-Command", SCRIPT], {
      buffer: false,
      reject: false,
      stderr: "ignore",
    });
    void this.process.then(() => this.end());
    if (this.process.pid === undefined) return;
    createInterface(this.process.stdout).on("line", (line) => this.waiting.shift()?.(line));
    // It must not keep a command from ending. It ends when its stdin closes.
    this.process.unref();
    for (const stream of [this.process.stdin, this.process.stdout]) (stream as unknown as Socket).unref();
  }

  /** Undefined if the process has ended, and from then on if PowerShell does not work. */
  async usageOf(pid: number): Promise<{ cpuSeconds: number; memoryMB: number } | undefined> {
    if (this.hasEnded) return undefined;
    const timer = setTimeout(() => this.end(), MAX_WAIT_MS);
    const line = await new Promise<string | undefined>((resolve) => {
      this.waiting.push(resolve);
      this.process.stdin.write(`${pid}\n`);
    });
    clearTimeout(timer);
    const [, ticks, bytes] = /^(\d+) (\d+)$/.exec(line?.trim() ?? "") ?? [];
    return ticks
      ? { cpuSeconds: Number(ticks) / TICKS_PER_SECOND, memoryMB: Number(bytes) / 2 ** 20 }
      : undefined;
  }

  end(): void {
    this.hasEnded = true;
    this.process.kill();
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
