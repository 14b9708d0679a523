// Has a guest list or run the JUnit tests of one file.

import { readFileSync } from "node:fs";
import path from "node:path";
import type { Suite } from "../../assignment/suite";
import { decodeText } from "../../common/decode";
import { isJava } from "../../languages/java/compile/outline";
import type { JavaProgram, TestBundle } from "../../languages/java/program";
import type { Program } from "../../languages/language";
import type { Observed, Session } from "../../runner/session";
import type { NamedText, TestEvent } from "../../sandbox/protocol";

export interface TestsRun {
  tests: TestBundle;
  /** A `finished` event has what its test printed. */
  events: (TestEvent & { printed?: string })[];
  /** Set if the run did not finish. `id` is that of the test or the group that was running. */
  ending?: { observed: Observed; id?: string; timeout?: number };
}

/** Processor time for JUnit to start, and for the first test to load the assertion library. */
const START_SECONDS = 3;
const FIRST_TEST_SECONDS = 1;
/** Added to a test's own timeout, since a new JVM loads and compiles classes on the test's time. */
const GRACE_SECONDS = 0.5;

const RESOURCES = /^(.*?\/)?resources\//;

const bundles = new WeakMap<Program, Promise<TestBundle>>();

export function testsFor(program: Program): Promise<TestBundle> {
  if (!bundles.has(program)) bundles.set(program, (program as JavaProgram).bundleTests(program.uncompiled));
  return bundles.get(program)!;
}

/** Without `ids`, it only lists the tests. */
export async function runTests(
  suite: Suite,
  { file, seed, ids }: { file: string; seed: number; ids?: string[] },
  session: Session,
): Promise<TestsRun> {
  const tests = await testsFor(session.program);
  const needed = suite.files[file];
  const classes = tests.classes.filter(({ source }) => needed.includes(source));
  const data = needed
    .filter((name) => !isJava(name))
    .map((name) => [name, readFileSync(path.join(suite.root, name))] as const);
  // The student's code can read the folder too, so a resource is a file only for tests that spell out its path.
  const opensResources = needed.some(
    (name) => isJava(name) && /resources[/"\\]/.test(readFileSync(path.join(suite.root, name), "latin1")),
  );
  const files = data
    .filter(([name]) => opensResources || !RESOURCES.test(name))
    .map(([name, bytes]): NamedText => [name, decodeText(bytes)]);
  const channel = await session.openChannel(seed, { input: "", random: [], files });

  const { cpuSeconds } = session.assignment.limits;
  const run: TestsRun = { tests, events: [] };
  let [id, timeout, started] = [undefined as string | undefined, 0, 0];
  channel.renewBudget(cpuSeconds + START_SECONDS);
  let observed = await channel.ask({
    op: "test",
    adapters: tests.adapters,
    classes: Object.fromEntries(classes.map(({ name, bytes }) => [name, bytes])),
    resources: Object.fromEntries(
      data.map(([name, bytes]) => [name.replace(RESOURCES, ""), bytes.toString("base64")]),
    ),
    testClasses: classes
      .filter(({ source, name }) => source === file && !/\$\d/.test(name))
      .map(({ name }) => name),
    ids,
  });
  for (let printed = ""; ; observed = await channel.ask({ op: "resume", pauses: 0 })) {
    printed += observed.printed ?? "";
    for (const event of observed.events ?? []) {
      run.events.push(event.kind === "finished" ? { ...event, printed } : event);
      if (event.kind === "timeout") timeout = event.milliseconds / 1000;
      if (event.kind === "started" || event.kind === "entered") [id, timeout, printed] = [event.id, 0, ""];
      if (event.kind === "started") started++;
    }
    if (observed.outcome === "returned") return run;
    if (observed.outcome !== "paused") {
      await session.recover();
      return { ...run, ending: { observed: { ...observed, printed }, id, timeout } };
    }
    channel.renewBudget(
      (timeout > 0 ? timeout + GRACE_SECONDS : cpuSeconds) + (started <= 1 ? FIRST_TEST_SECONDS : 0),
    );
  }
}

/** A test's id begins with that of each group that it is in. */
export function isWithin(group: string, id: string): boolean {
  return id === group || id.startsWith(`${group}/`);
}
