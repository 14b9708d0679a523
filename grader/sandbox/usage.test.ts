import { spawnSync } from "node:child_process";
import which from "which";
import { testNeeding, testOnUnix } from "../testing/needs";
import { askPs, type Usage } from "./usage";
import { UsageMonitor } from "./usage-monitor";

const powerShell = ["powershell", "pwsh"].map((name) => which.sync(name, { nothrow: true })).find(Boolean);

function expectOurOwn({ cpuSeconds, memoryMB }: Usage) {
  const { user, system } = process.cpuUsage();
  // Linux's ps gives whole seconds.
  expect(Math.abs(cpuSeconds - (user + system) / 1e6)).toBeLessThan(1.5);
  expect(memoryMB / (process.memoryUsage.rss() / 2 ** 20)).toBeCloseTo(1, 0);
}

testNeeding("PowerShell", Boolean(powerShell))(
  "one PowerShell gives every reading, each as soon as it is asked",
  async () => {
    const monitor = new UsageMonitor(powerShell!);
    try {
      expectOurOwn(await monitor.usageOf(process.pid));
      const ended = spawnSync(process.execPath, ["--version"]).pid;
      const [none, ours] = await Promise.all([monitor.usageOf(ended), monitor.usageOf(process.pid)]);
      expect(none).toBeUndefined();
      expectOurOwn(ours);
    } finally {
      monitor.end();
    }
  },
);

test("without PowerShell there is no reading, and no wait", async () => {
  expect(await new UsageMonitor("no-such-program").usageOf(process.pid)).toBeUndefined();
});

testOnUnix("ps gives one too", async () => expectOurOwn(await askPs(process.pid)));
