import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import type { Report, ThreadData } from "../messages";

export const { config, stubs, mockedLibraries, answers, signal } = workerData as ThreadData;

export function report(message: Report): void {
  parentPort!.postMessage(message);
}

/** Blocks until the worker answers. */
export function ask<Answer>(message: Report): Answer {
  Atomics.store(signal, 0, 0);
  report(message);
  for (;;) {
    const received = receiveMessageOnPort(answers);
    if (received) return received.message as Answer;
    // The signal for an earlier answer may come late, so only the answer itself counts.
    Atomics.wait(signal, 0, 0);
    Atomics.store(signal, 0, 0);
  }
}
