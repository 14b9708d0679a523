// A thread that runs test files, one at a time. Its default export is their Jest environment.

// It must come first.
import "../../../reuse/tracer";
import { parentPort } from "node:worker_threads";
import type { EnvironmentContext, JestEnvironmentConfig } from "@jest/environment";
import type { Circus } from "@jest/types";
import { readConfig } from "jest-config";
import { TestEnvironment } from "jest-environment-node";
import Runner, { type TestWatcher } from "jest-runner";
import Runtime from "jest-runtime";
import { once } from "../../../common/once";
import { seededRandom } from "../../../languages/typescript/guest/realm/random";
import type { Global } from "../../../mirror/built-ins";
import type { RunOrder } from "../messages";
import { withoutProxies } from "./clone";
import { compileLibrariesOnce } from "./compile-once";
import { TestRun } from "./test-run";
import { startVirtualTime } from "./virtual-time";
import { config, report } from "./worker-link";

let run: TestRun;

/** Each run gets a new one, so that nothing is left over from another student. */
export default class SuiteEnvironment extends TestEnvironment {
  private readonly stopClock: () => void;

  constructor(settings: JestEnvironmentConfig, context: EnvironmentContext) {
    super(settings, context);
    const global = this.global as unknown as Global;
    const { seed, startTime } = run.order;
    global.Math.random = seededRandom(seed);
    global.structuredClone = <T>(value: T): T => structuredClone(withoutProxies(value) as T);
    this.stopClock = startVirtualTime(global, startTime);
    // Jest's fake timers keep the real ones that they find, and start at the real time.
    const FakeTimers = this.fakeTimersModern!.constructor as new (
      options: object,
    ) => SuiteEnvironment["fakeTimersModern"];
    const fakeTimers = { now: startTime, ...settings.projectConfig.fakeTimers };
    this.fakeTimersModern = new FakeTimers({ config: { ...settings.projectConfig, fakeTimers }, global });
  }

  handleTestEvent(event: Circus.Event, state: Circus.State): void {
    run.handle(event, state, this.getVmContext()!);
  }

  override teardown(): Promise<void> {
    this.stopClock();
    return super.teardown();
  }
}

const setUpJest = once(async () => {
  const options = { ...config, testEnvironment: __filename };
  const args = { _: [], $0: "grade", config: JSON.stringify(options), ci: true, silent: true };
  const { globalConfig, projectConfig } = await readConfig(args, config.rootDir!);
  const context = await Runtime.createContext(projectConfig, { maxWorkers: 1, watchman: false });
  return { globalConfig, context };
});

async function runFile(order: RunOrder): Promise<void> {
  const { globalConfig, context } = await setUpJest();
  run = new TestRun(order);
  let error: unknown;
  const runner = new Runner(globalConfig, {});
  runner.on("test-file-failure", ([, thrown]) => void (error = thrown));
  const watcher = { isInterrupted: () => false } as TestWatcher;
  await runner.runTests([{ context, path: order.file }], watcher, { serial: true });
  report(run.end(error));
}

compileLibrariesOnce();
parentPort!.on("message", (order: RunOrder) => {
  runFile(order).catch((fault: unknown) => report({ kind: "fault", message: String(fault) }));
});
// A student's promise may be rejected, and a job may throw, when their run is over.
process.on("unhandledRejection", () => undefined);
process.on("uncaughtException", () => undefined);
