import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  type Stats,
  statSync,
} from "node:fs";
import path from "node:path";
import { Rejection } from "../results/rejection";
import { type Entry, type Inventory, isClutter } from "./inventory";
import { isReportFile, isWithin } from "./paths";

export function listFolder(
  folder: string | Buffer,
  inventory: Inventory,
  reportFolder?: string,
  under = "",
): void {
  const root = realpathSync.native(folder, "buffer");
  // Paths are kept as bytes, since a name unpacked from an old zip may not be UTF-8.
  const visit = (parent: Buffer, relative: string): void => {
    const children = readdirSync(parent, { withFileTypes: true, encoding: "buffer" });
    for (const child of children) {
      const name = path.posix.join(relative, child.name.toString());
      const file = Buffer.concat([parent, Buffer.from(path.sep), child.name]);
      if (isClutter(child.name.toString()) || isReportFile(path.join(folder.toString(), name), reportFolder))
        continue;
      // Windows lists OneDrive's files and folders as links, although they are none.
      const kind = child.isSymbolicLink() ? lstatSync(file) : child;
      if (kind.isDirectory()) {
        inventory.countFolder(name);
        visit(file, name);
        continue;
      }
      if (
        kind.isSymbolicLink() &&
        !(existsSync(file) && isWithin(root.toString(), realpathSync.native(file)))
      )
        throw leadsOutside(name);
      // Reading a pipe or a device could block. A linked folder is already listed under its real name.
      const stats = statSync(file);
      if (stats.isFile()) inventory.add(fileEntry(file, name, stats));
    }
  };
  visit(root, under);
}

export function fileEntry(file: string | Buffer, name: string, { size }: Stats): Entry {
  return { path: name, size, read: () => Promise.resolve(readFileSync(file)) };
}

export function leadsOutside(name: string): Rejection {
  return new Rejection("needs-review", `${name} is a link that leads outside the submission.`);
}
