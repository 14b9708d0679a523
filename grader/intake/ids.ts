import path from "node:path";

interface Entry {
  path: string;
  isFolder: boolean;
}

/**
 * A submission's id is its own name. Ids that collide take their parent folder's name, or the nearest name
 * above it that tells them apart. An id does not depend on the order of the entries.
 */
export function assignIds(entries: readonly Entry[]): string[] {
  const choices = entries.map(namesFor);
  const chosen = entries.map(() => 0);
  for (;;) {
    const ids = choices.map((names, index) => names[chosen[index]]);
    const holders = new Map<string, number[]>();
    ids.forEach((id, index) => holders.set(id, [...(holders.get(id) ?? []), index]));

    const movable = [...holders.values()]
      .filter((group) => group.length > 1)
      .flatMap((group) => {
        // Whoever has the id as their own name keeps it against one who only fell back on it.
        const owners = group.filter((index) => chosen[index] === 0);
        return owners.length === 1 ? group.filter((index) => index !== owners[0]) : group;
      })
      .filter((index) => chosen[index] < choices[index].length - 1);
    if (movable.length === 0) return ids;

    const areSiblings = (a: number, b: number): boolean =>
      a !== b && path.dirname(entries[a].path) === path.dirname(entries[b].path);
    for (const index of movable) {
      // No folder above tells `ada.zip` from `ada.ts` beside it: only their whole names do.
      const hasTwin = holders.get(ids[index])!.some((other) => areSiblings(index, other));
      chosen[index] = Math.max(chosen[index] + 1, hasTwin ? choices[index].length - WHOLE_NAMES : 0);
    }
  }
}

const WHOLE_NAMES = 3;

function namesFor(entry: Entry): string[] {
  const parts = entry.path.normalize("NFC").split(path.sep).filter(Boolean);
  const whole = parts.at(-1) ?? entry.path;
  const own = entry.isFolder ? whole : path.parse(whole).name;
  const folders = parts.slice(0, -1).reverse();
  return [own, ...folders.slice(0, 3), whole, parts.slice(-2).join("/"), entry.path];
}
