/** Computes the value on the first call, and caches it. */
export function once<T, Args extends unknown[] = []>(compute: (...args: Args) => T): (...args: Args) => T {
  let value: T | undefined;
  return (...args) => (value ??= compute(...args));
}
