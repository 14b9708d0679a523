// Works out how a course can run this copy of Plumbline, which may be a local install, a global install or a checkout.

import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import which from "which";
import { bundlePath, packageRoot } from "../common/installation";

/** The package's folder, if npm and editors can resolve it from the course. */
export function packageSeenFrom(folder: string): string | undefined {
  const found = [folder, path.join(folder, "node_modules/plumbline")].find(isThisPackage);
  return found ?? (folder === path.dirname(folder) ? undefined : packageSeenFrom(path.dirname(folder)));
}

/**
 * The command to type for `grade`. It uses npx only for a local install, since npx would otherwise fetch an
 * unrelated package.
 */
export function commandIn(course: string): string {
  if (packageSeenFrom(course)) return "npx grade";
  return isOnPath() ? "grade" : `node "${bundlePath("grade")}"`;
}

function isOnPath(): boolean {
  const command = which.sync("grade", { nothrow: true });
  // npx puts that folder on the path for one command only.
  if (!command || path.basename(path.dirname(command)) === ".bin") return false;
  // The command is a link to our bundle or, on Windows, a script next to node_modules.
  return (
    realpathSync(command) === bundlePath("grade") ||
    isThisPackage(path.join(path.dirname(command), "node_modules/plumbline"))
  );
}

function isThisPackage(folder: string): boolean {
  return existsSync(folder) && realpathSync(folder) === packageRoot;
}
