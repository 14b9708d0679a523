// Remembers the starters of earlier kits, because students may submit one after the instructor has changed it.

import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { asJson } from "../common/json";
import { readSettings } from "./manifest";

/** Stored next to the manifest. It affects no check, so the assignment's hash leaves it out. */
export const RELEASED_STARTERS_NAME = "released-starters.json";

const VERSION = 1;

const SCHEMA = {
  type: "object",
  required: ["schemaVersion", "fingerprints"],
  properties: {
    schemaVersion: { const: VERSION },
    fingerprints: { type: "array", items: { type: "string" } },
  },
};

export function readReleasedStarters(folder: string): string[] {
  const file = path.join(folder, RELEASED_STARTERS_NAME);
  if (!existsSync(file)) return [];
  return readSettings<{ fingerprints: string[] }>(file, SCHEMA, "the file").manifest.fingerprints;
}

export function writeReleasedStarters(folder: string, fingerprints: readonly string[]): void {
  const about = "The starters that `grade kit` has handed out. Keep this file with the assignment.";
  const text = asJson({ schemaVersion: VERSION, about, fingerprints });
  writeFileSync(path.join(folder, RELEASED_STARTERS_NAME), text);
}
