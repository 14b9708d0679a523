import { lstatSync, readdirSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { UsageError } from "../common/faults";
import { nameWithin, realPathOf } from "./paths";

/** Expands a glob, since Windows shells do not. A path that exists is never treated as a glob. */
export function expand(argument: string): string[] {
  if (argument !== "" && exists(argument)) return [path.resolve(argument)];

  // Existing folders are literal too, even with brackets in their names.
  let base = path.dirname(path.resolve(argument));
  while (!exists(base) && base !== path.dirname(base)) base = path.dirname(base);
  const pattern = nameWithin(base, path.resolve(argument));
  if (argument === "" || !/[*?[{]/.test(pattern))
    throw new UsageError(`There is no file or folder "${argument}".`);

  const matches = globSync(pattern.replace(/[()]/g, "\\$&"), {
    cwd: base,
    onlyFiles: false,
    expandDirectories: false,
    fs: { readdirSync: listLinksAsEntries(pattern.includes("**")) as typeof readdirSync },
  })
    .map((match) => path.resolve(base, match))
    .filter((match) => !/[\\/]$/.test(argument) || isFolder(match));
  if (matches.length === 0) throw new UsageError(`Nothing matches "${argument}".`);
  return matches;
}

export function isFolder(file: string): boolean {
  const target = realPathOf(file);
  return exists(target) && lstatSync(target).isDirectory();
}

/**
 * tinyglobby skips broken links and links to folders, which would drop that student from the report. As in a shell,
 * `**` does not follow links.
 */
function listLinksAsEntries(isRecursive: boolean): (folder: string) => unknown {
  return (folder) =>
    readdirSync(folder, { withFileTypes: true }).map((child) => {
      if (!child.isSymbolicLink()) return child;
      const isEntered = !isRecursive && isFolder(path.join(folder, child.name));
      return {
        name: child.name,
        isFile: () => !isEntered,
        isDirectory: () => isEntered,
        isSymbolicLink: (): boolean => false,
      };
    });
}

function exists(file: string): boolean {
  try {
    return Boolean(lstatSync(file));
  } catch {
    return false;
  }
}
