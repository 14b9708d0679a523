import type { Context } from "node:vm";
import type { Circus } from "@jest/types";
import { collect, runOnly, testsIn } from "../collect";
import { LOADER, type Report, type RunOrder } from "../messages";
import { failureOf, sceneOf } from "./failures";
import { collectionTester } from "./guards";
import { JudgePeer } from "./judge-peer";
import { Modules } from "./modules";
import { ask, report } from "./worker-link";

interface Expect {
  addEqualityTesters(testers: unknown[]): void;
}

/** Follows Jest through one test file, and reports each verdict. */
export class TestRun {
  private peer?: JudgePeer;
  private tests: Circus.TestEntry[] = [];
  private readonly passed: Circus.TestEntry[] = [];
  /** Jest adds some of a test's errors after telling us that it is done. */
  private finished?: Circus.TestEntry;

  constructor(readonly order: RunOrder) {}

  handle(event: Circus.Event, state: Circus.State, context: Context): void {
    if (this.finished) this.reportVerdict(this.finished);
    this.finished = undefined;
    switch (event.name) {
      case "setup":
        return this.connect(context, event.runtimeGlobals.expect as Expect);
      case "run_start":
        return this.chooseTests(state);
      case "hook_start":
        if (event.hook.type.endsWith("All")) this.enter(testsIn(event.hook.parent), false);
        return;
      case "test_start":
        if (this.peer!.hasStopped) event.test.mode = "skip";
        if (event.test.mode !== "skip") this.enter([event.test], true);
        return;
      case "test_done":
        this.finished = event.test;
    }
  }

  /** `error` is what Jest caught, if the file did not load. */
  end(error: unknown): Report {
    const { peer, order } = this;
    if (!peer) throw error;
    if (peer.hasStopped) return { kind: "done", scene: sceneOf([peer.interruptedAt], order.file, peer) };
    // An error in a timer or a promise may come when its test is over.
    for (const test of this.passed) if (test.errors.length > 0) this.reportVerdict(test);
    const failure = error === undefined ? undefined : failureOf([error], order.file, peer);
    peer.hasStopped = true;
    return { kind: "done", failure };
  }

  private connect(context: Context, expect: Expect): void {
    const modules = new Modules(this.order.unavailable);
    const peer = (this.peer = new JudgePeer(context, modules));
    Reflect.set(context, Symbol.for(LOADER), modules.load.bind(modules, peer));
    expect.addEqualityTesters([collectionTester((value) => peer.isStudents(value))]);
  }

  private chooseTests(state: Circus.State): void {
    const collected = collect(state);
    this.tests = [...collected.keys()];
    const chosen = ask<number[]>({ kind: "collected", tests: [...collected.values()] });
    runOnly(
      state,
      chosen.map((index) => this.tests[index]),
    );
  }

  private enter(tests: Circus.TestEntry[], isTest: boolean): void {
    this.peer!.enter(isTest);
    report({ kind: "enter", tests: tests.map((test) => this.tests.indexOf(test)) });
  }

  private reportVerdict(test: Circus.TestEntry): void {
    const failure = test.errors.length > 0 ? failureOf(test.errors, this.order.file, this.peer!) : undefined;
    if (!failure) this.passed.push(test);
    report({ kind: "verdict", test: this.tests.indexOf(test), failure });
  }
}
