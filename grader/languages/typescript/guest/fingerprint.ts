/** Remembers some objects' own properties, to tell later whether any was added, removed or replaced. */
export class Fingerprint {
  private readonly prints: { object: object; keys: PropertyKey[]; values: unknown[]; size: number }[];

  constructor(objects: readonly object[], mayBeReplaced: (key: string) => boolean) {
    this.prints = objects.map((object) => {
      const all = Reflect.ownKeys(object);
      // Reading an accessor would run it.
      const keys = all.filter(
        (key) => mayBeReplaced(String(key)) && "value" in Object.getOwnPropertyDescriptor(object, key)!,
      );
      return { object, keys, values: keys.map((key): unknown => Reflect.get(object, key)), size: all.length };
    });
  }

  matches(): boolean {
    for (const { object, keys, values, size } of this.prints) {
      if (Reflect.ownKeys(object).length !== size || !Object.isExtensible(object)) return false;
      for (let index = 0; index < keys.length; index++) {
        if (!Object.is((object as Record<PropertyKey, unknown>)[keys[index]], values[index])) return false;
      }
    }
    return true;
  }
}
