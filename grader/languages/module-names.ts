// Matches file names to module names.

import { posix } from "node:path";
import { stemOf } from "../common/source-file";
import { LANGUAGES } from "./registry";

/** What browsers, file managers and course sites add to the name of a second copy. */
const COPY_SUFFIX = /( ?\(\d+\)|[-_ ]\d+|-[\da-f-]{36}|( -)? copy( \d+)?)+$/i;

/** Whether a file has the module's name, in any usual spelling, or is a numbered copy of such a file. */
export function isNamedFor(module: string, path: string): boolean {
  const withoutSuffix = nameOf(path).replace(COPY_SUFFIX, "");
  return hasNameOf(module, path) || comparable(withoutSuffix) === comparable(module);
}

/** The same, but not for a numbered copy. */
export function hasNameOf(module: string, path: string): boolean {
  const name = comparable(nameOf(path));
  const folder = comparable(posix.basename(posix.dirname(path)));
  // Build tools keep every program in src/main.
  const isIndexOfModule = name === "index" && folder === comparable(module) && folder !== "main";
  return name === comparable(module) || isIndexOfModule;
}

/** For example, Main_final.ts for the module Main. */
export function beginsWithName(module: string, path: string): boolean {
  return comparable(nameOf(path)).startsWith(comparable(module));
}

/** Whether a file is source code to which an editor has added an extension, such as Main.ts.rtf. */
export function hasSecondExtension(path: string): boolean {
  return LANGUAGES.some((language) => language.isSource(stemOf(path)));
}

/** Makes ShoppingBag, shopping-bag, shopping_bag and "Shopping Bag" equal. */
function comparable(name: string): string {
  return name.toLowerCase().replace(/[-_ .]/g, "");
}

function nameOf(path: string): string {
  return hasSecondExtension(path) ? stemOf(stemOf(path)) : stemOf(path);
}
