import type { Realm } from "./realm";

interface PromiseState {
  status: "pending" | "fulfilled" | "rejected";
  value?: unknown;
  reason?: unknown;
}

/** If the result is a promise, runs the event loop until it settles, and throws if it rejects. */
export function awaitResult(realm: Realm, result: unknown): PromiseState | undefined {
  if (!(result instanceof realm.Promise)) return undefined;
  const state = watch(realm, result);
  realm.runUntil(() => state.status !== "pending");
  if (state.status === "rejected") throw state.reason;
  return state;
}

/** Runs the event loop until it is empty. Stops early and throws if the result is a promise that rejects. */
export function runEventLoop(realm: Realm, result?: unknown): void {
  const state = result instanceof realm.Promise ? watch(realm, result) : undefined;
  realm.runUntil(() => state?.status === "rejected");
  if (state?.status === "rejected") throw state.reason;
}

function watch(realm: Realm, promise: Promise<unknown>): PromiseState {
  const state: PromiseState = { status: "pending" };
  void promise.then(
    realm.wrapFunction((value) => Object.assign(state, { status: "fulfilled", value })),
    realm.wrapFunction((reason) => Object.assign(state, { status: "rejected", reason })),
  );
  return state;
}
