import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { unzipSync, type Zippable, zipSync } from "fflate";
import { messageOf, UsageError } from "../../common/faults";
import { asJson } from "../../common/json";
import { byCodeUnit } from "../../common/words";
import type { Files } from "../../kit/files";
import { type Settings, SETTINGS_FILE } from "../settings";

const SCRIPTS = ["setup.sh", "run_autograder"];
const UNIX = 3;

/** Only an earlier autograder may be overwritten, since any other zip could be the class's submissions. */
export function checkDestination(out: string): void {
  if (!/\.zip$/i.test(out)) throw new UsageError("--out takes the name of a zip, such as autograder.zip.");
  if (!existsSync(out)) return;
  if (!statSync(out).isFile())
    throw new UsageError(`${out} is not a file. Name one, such as autograder.zip.`);
  const names = namesIn(out);
  if (!SCRIPTS.every((script) => names.includes(script)))
    throw new UsageError(`${out} exists, and is not an autograder's zip. Name another file.`);
}

/**
 * Writes the zip atomically and reproducibly. If the earlier zip was edited, it is kept under another name, which
 * is returned.
 */
export function writeZip(out: string, contents: Files): string | undefined {
  const files: Files = new Map(contents);
  files.set(SETTINGS_FILE, asJson({ ...settingsIn(files), checksum: checksumOf(files) }));
  // Zip timestamps have no time zone, and fflate converts from the local one.
  const mtime = new Date(2000, 0, 1, 12);
  const entries: Zippable = {};
  for (const [name, bytes] of sorted(files)) {
    const mode = SCRIPTS.includes(name) ? 0o100755 : 0o100644;
    entries[name] = [Buffer.from(bytes), { mtime, os: UNIX, attrs: mode * 2 ** 16 }];
  }

  const draft = `${out}.${process.pid}.part`;
  try {
    mkdirSync(path.dirname(out), { recursive: true });
    writeFileSync(draft, zipSync(entries));
    const keptAs = existsSync(out) && !isUnmodified(out) ? freeNameBeside(out) : undefined;
    if (keptAs) renameSync(out, keptAs);
    renameSync(draft, out);
    return keptAs;
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new UsageError(`Cannot write ${out}: ${messageOf(error)}`);
  }
}

function isUnmodified(zip: string): boolean {
  try {
    const files: Files = new Map(Object.entries(unzipSync(readFileSync(zip))));
    return settingsIn(files).checksum === checksumOf(files);
  } catch {
    return false;
  }
}

function settingsIn(files: Files): Settings {
  return JSON.parse(Buffer.from(files.get(SETTINGS_FILE)!).toString()) as Settings;
}

function checksumOf(files: Files): string {
  const digest = createHash("sha256").update(JSON.stringify({ ...settingsIn(files), checksum: undefined }));
  for (const [name, contents] of sorted(files))
    if (name !== SETTINGS_FILE) digest.update(name).update(contents);
  return digest.digest("hex");
}

function sorted(files: Files): [string, string | Uint8Array][] {
  return [...files].sort(([a], [b]) => byCodeUnit(a, b));
}

function freeNameBeside(zip: string, number = 1): string {
  const name = zip.replace(/\.zip$/i, `-earlier-${number}.zip`);
  return existsSync(name) ? freeNameBeside(zip, number + 1) : name;
}

function namesIn(zip: string): string[] {
  try {
    return Object.keys(unzipSync(readFileSync(zip), { filter: ({ name }) => SCRIPTS.includes(name) }));
  } catch {
    return [];
  }
}
