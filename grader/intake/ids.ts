import path from "node:path";

interface Entry {
  path: string;
  isFolder: boolean;
}

/**
 * A submission's id is the first of its names that no other entry shares: its own, then a folder's above it,
 * then ever more of its path. An id does not depend on the order of the entries.
 */
export function assignIds(entries: readonly Entry[]): string[] {
  const choices = entries.map(namesFor);
  const ids = entries.map(() => "");
  const taken = new Set<string>();
  for (const rank of choices[0]?.keys() ?? []) {
    const names = choices.map((each) => each[rank]);
    names.forEach((name, index) => {
      if (ids[index] || !name || taken.has(name) || names.indexOf(name) !== names.lastIndexOf(name)) return;
      ids[index] = name;
      taken.add(name);
    });
  }
  return ids.map((id, index) => id || entries[index].path);
}

function namesFor(entry: Entry): (string | undefined)[] {
  const [whole = "", ...folders] = entry.path.normalize("NFC").split(path.sep).filter(Boolean).reverse();
  const own = entry.isFolder ? whole : path.parse(whole).name.replace(/\.tar$/i, "");
  // Two names may differ only in how their accents are composed.
  const asSpelled = path.basename(entry.path);
  return [own, folders[0], folders[1], folders[2], whole, `${folders[0]}/${whole}`, asSpelled];
}
