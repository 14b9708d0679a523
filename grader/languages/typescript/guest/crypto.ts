import { builtin } from "./outside";
import type { Realm } from "./realm";

/** Node's `crypto`, with the realm's random numbers: they follow the seed, and a case's `random` reaches them. */
export function seededCrypto(realm: Realm): { webcrypto: object } {
  const real = realm.borrow(builtin("crypto"));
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
    // Only for its errors.
    Reflect.apply(real.randomInt, real, range);
    const [least, end] = range[1] === undefined ? [0, range[0]] : range;
    return least + below(end - least);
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
    return realm.soon(() => void Reflect.apply(done, undefined, [null, value]));
  };
}
