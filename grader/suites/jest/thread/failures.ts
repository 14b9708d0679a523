// Turns what Jest caught into plain data.

import { inspect } from "node:util";
import { isFailedExpect } from "../../../failures/mistake";
import { lineInStack } from "../../../failures/stack";
import { SCRIPT_PREFIX } from "../../../languages/typescript/bundle";
import { isObject } from "../../../mirror/messages";
import type { TestFailure } from "../messages";
import type { JudgePeer } from "./judge-peer";
import type { Scene } from "../../scene";

/** Each of the `errors` may be paired with another, whose stack shows the test's declaration. */
export function failureOf(errors: readonly unknown[], file: string, peer: JudgePeer): TestFailure {
  const pairs = errors.map(
    (each) => (!peer.isStudents(each) && Array.isArray(each) ? each : [each]) as unknown[],
  );
  // A failed assertion may be why the test never finished.
  const [error, declaration] = pairs.find(([each]) => !isTimeout(each)) ?? pairs[0];
  const [message, stack, name] = ["message", "stack", "name"].map((key) => textAt(error, key));
  const isStudents =
    peer.isStudents(error) || stack.includes(SCRIPT_PREFIX) || (!isObject(error) && !isTimeout(error));
  const isAssertion =
    !peer.isStudents(error) && (isFailedExpect(error) || /^(\S*expect|Expected)\b/.test(message));
  const scene = sceneOf([error, isStudents && peer.interruptedAt, declaration], file, peer);
  if (isTimeout(error)) return { ...scene, cause: "timeout", message: "", stack };
  if (isAssertion) return { ...scene, cause: "assertion", message, stack };
  const text = name ? `${name}: ${message}` : inspect(error, { customInspect: false });
  return { ...scene, cause: isStudents ? "student-threw" : "error", message: text, stack };
}

/** The line is from the first of the errors whose stack passes through the test file. */
export function sceneOf(errors: readonly unknown[], file: string, peer: JudgePeer): Scene {
  const lines = errors
    .filter((error) => !peer.isStudents(error))
    .map((error) => lineInStack(textAt(error, "stack"), file));
  return {
    line: Number(lines.find(Boolean)) || undefined,
    calls: attempt(() => peer.calls.statements()) ?? [],
  };
}

function isTimeout(error: unknown): boolean {
  return /^(thrown: ")?Exceeded timeout of/.test(
    typeof error === "string" ? error : textAt(error, "message"),
  );
}

function textAt(error: unknown, key: string): string {
  const value = attempt((): unknown => Reflect.get(Object(error) as object, key));
  return typeof value === "string" ? value : "";
}

/** Looking at a student's value runs their getters, and fails once their program has ended. */
function attempt<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
