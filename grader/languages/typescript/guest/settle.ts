import type { Realm } from "./realm";

type Ending = { value: unknown } | { error: unknown };

/** Lets an async function finish, and throws what it rejects with. Anything but a promise is left alone. */
export function settle(result: unknown, realm: Realm, runsAllTimers = false): void {
  const isPromise = result instanceof realm.Promise;
  if (!isPromise && !runsAllTimers) return;
  let ending: Ending | undefined;
  if (isPromise) {
    void result.then(
      realm.ownFunction((value) => (ending = { value })),
      realm.ownFunction((error) => (ending = { error })),
    );
  }
  const rejection = (): { error: unknown } | undefined => (ending && "error" in ending ? ending : undefined);
  realm.runUntil(() => (runsAllTimers ? rejection() : ending) !== undefined);
  const rejected = rejection();
  if (rejected) throw rejected.error;
}
