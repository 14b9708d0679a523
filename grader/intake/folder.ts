import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import path from "node:path";
import { Rejection } from "../results/rejection";
import { type Entry, type Inventory, isClutter } from "./inventory";
import { isWithin } from "./paths";

export function listFolder(folder: string, inventory: Inventory, skipped?: string): void {
  const root = realpathSync(folder);
  const visit = (relative: string): void => {
    const children = readdirSync(path.join(root, relative), { withFileTypes: true });
    for (const child of children.filter(({ name }) => !isClutter(name))) {
      const name = path.posix.join(relative, child.name);
      const file = path.join(root, name);
      if (path.join(folder, name) === skipped) continue;
      if (child.isDirectory()) {
        inventory.countFolder(name);
        visit(name);
        continue;
      }
      const stats = statSync(file, { throwIfNoEntry: false });
      if (stats && child.isSymbolicLink() && !isWithin(root, realpathSync(file))) throw leadsOutside(name);
      // A pipe or a device would block us, and a linked folder is listed under its own name.
      if (stats?.isFile()) inventory.add(fileEntry(file, name, stats));
    }
  };
  visit("");
}

export function fileEntry(file: string, name: string, { size }: Stats): Entry {
  return { path: name, size, read: () => Promise.resolve(readFileSync(file)) };
}

export function leadsOutside(name: string): Rejection {
  return new Rejection("needs-review", `${name} is a link that leads outside the submission.`);
}
