/** Only a spec that waits for ever gets this far: a guest's own limits end a check long before. */
export const SPEC_TIMEOUT_MS = 30 * 60_000;

export type SpecGlobals = Pick<typeof globalThis, "Error" | "Map" | "Set">;

/**
 * The engine makes results outside Jest's sandbox, and `toEqual` tells one realm's Maps and Sets from another's.
 * Call it before Jest loads its matchers, which keep the classes that they find.
 */
export function shareCollectionsWith(sandbox: SpecGlobals): void {
  Object.assign(sandbox, { Map, Set });
}
