// Students hand in the starter that their kit had, even after the instructor has changed it.

import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readSettings } from "./manifest";

/** Beside the manifest. It decides no check, so it is no part of the assignment's hash. */
export const RELEASED_STARTERS_NAME = "released-starters.json";

const SCHEMA = {
  type: "object",
  required: ["fingerprints"],
  properties: { fingerprints: { type: "array", items: { type: "string" } } },
};

export function readReleasedStarters(folder: string): string[] {
  const file = path.join(folder, RELEASED_STARTERS_NAME);
  if (!existsSync(file)) return [];
  return readSettings<{ fingerprints: string[] }>(file, SCHEMA, "the file").manifest.fingerprints;
}

export function writeReleasedStarters(folder: string, fingerprints: readonly string[]): void {
  const about = "The starters that `grade kit` has handed out. Keep this file with the assignment.";
  const text = JSON.stringify({ about, fingerprints }, undefined, 2);
  writeFileSync(path.join(folder, RELEASED_STARTERS_NAME), `${text}\n`);
}
