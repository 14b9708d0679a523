import { builtin } from "../realm/node-internals";
import type { Realm } from "../realm/realm";

/** Node's `crypto`, with the realm's random numbers: they follow the seed and the case's `random` option. */
export function seededCrypto(realm: Realm): { webcrypto: object } {
  const real = realm.share(builtin("crypto"));
  const below = (size: number): number => Math.floor(realm.random() * size);

  const getRandomValues = <View extends ArrayBufferView>(view: View): View => {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    for (let index = 0; index < bytes.length; index++) bytes[index] = below(256);
    return view;
  };
  const randomUUID = (): string =>
    "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (digit) =>
      (digit === "x" ? below(16) : 8 + below(4)).toString(16),
    );
  const randomInt = (...range: number[]): number => {
    // Node's own function validates the arguments.
    Reflect.apply(real.randomInt, real, range);
    const [start, end] = range[1] === undefined ? [0, range[0]] : range;
    return start + below(end - start);
  };
  const randomBytes = (size: number): Buffer => getRandomValues(Buffer.alloc(size));

  const webcrypto = { getRandomValues, randomUUID, subtle: real.subtle };
  const seeded = {
    getRandomValues,
    randomUUID,
    randomInt: withOptionalCallback(randomInt, realm),
    randomBytes: withOptionalCallback(randomBytes, realm),
    webcrypto,
  };
  const copy = Object.defineProperties(
    {},
    { ...Object.getOwnPropertyDescriptors(real), ...Object.getOwnPropertyDescriptors(seeded) },
  );
  return copy as typeof seeded;
}

function withOptionalCallback(
  make: (...args: number[]) => unknown,
  realm: Realm,
): (...args: unknown[]) => unknown {
  return (...args) => {
    const done = args.at(-1);
    if (typeof done !== "function") return make(...(args as number[]));
    const value = make(...(args.slice(0, -1) as number[]));
    return realm.queueEvent(() => void Reflect.apply(done, undefined, [null, value]));
  };
}
