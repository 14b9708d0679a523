import path from "node:path";

interface Entry {
  path: string;
  isFolder: boolean;
}

/**
 * Each submission's id is the first of its candidate names that is unique: its own name, then a parent folder's,
 * then longer parts of its path. Ids do not depend on the order of the entries.
 */
export function assignIds(entries: readonly Entry[]): string[] {
  const choices = entries.map(namesFor);
  const ids = entries.map(() => "");
  const taken = new Set<string>();
  for (const rank of choices[0]?.keys() ?? []) {
    const names = choices.map((each) => each[rank]);
    names.forEach((name, index) => {
      if (ids[index] || !name) return;
      const isUnique = !taken.has(name) && names.indexOf(name) === names.lastIndexOf(name);
      if (!isUnique) return;
      ids[index] = name;
      taken.add(name);
    });
  }
  return ids.map((id, index) => id || entries[index].path);
}

function namesFor(entry: Entry): (string | undefined)[] {
  const [whole = "", ...folders] = entry.path.normalize("NFC").split(path.sep).filter(Boolean).reverse();
  const own = entry.isFolder ? whole : path.parse(whole).name.replace(/\.tar$/i, "");
  // Two names may differ only in Unicode normalisation.
  const asSpelled = path.basename(entry.path);
  return [own, folders[0], folders[1], folders[2], whole, `${folders[0]}/${whole}`, asSpelled];
}
