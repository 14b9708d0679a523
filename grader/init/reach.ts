// How a course reaches this copy of Plumbline: it may be installed there, installed globally, or a checkout.

import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import which from "which";
import { bundlePath, packageRoot } from "../common/installation";

/** The package's folder as npm and an editor find it from the course, if they do. */
export function packageSeenFrom(folder: string): string | undefined {
  const found = [folder, path.join(folder, "node_modules/plumbline")].find(isThisPackage);
  return found ?? (folder === path.dirname(folder) ? undefined : packageSeenFrom(path.dirname(folder)));
}

/** What to type for `grade`. Never npx where it would fetch somebody else's package of that name. */
export function commandIn(course: string): string {
  if (packageSeenFrom(course)) return "npx grade";
  return isOnPath() ? "grade" : `node "${bundlePath("grade")}"`;
}

function isOnPath(): boolean {
  const command = which.sync("grade", { nothrow: true });
  // npx puts that folder on the path for one command only.
  if (!command || path.basename(path.dirname(command)) === ".bin") return false;
  // It is a link to our bundle, or on Windows a script beside node_modules.
  return (
    realpathSync(command) === bundlePath("grade") ||
    isThisPackage(path.join(path.dirname(command), "node_modules/plumbline"))
  );
}

function isThisPackage(folder: string): boolean {
  return existsSync(folder) && realpathSync(folder) === packageRoot;
}
