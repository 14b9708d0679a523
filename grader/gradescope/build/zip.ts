import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { unzipSync, type Zippable, zipSync } from "fflate";
import { messageOf, WrongCall } from "../../common/faults";
import { byCodeUnit } from "../../common/words";
import type { Files } from "../../kit/files";

const SCRIPTS = ["setup.sh", "run_autograder"];
const UNIX = 3;

/** Only an earlier autograder is replaced. Another zip may be the class's submissions. */
export function checkDestination(out: string): void {
  if (!/\.zip$/i.test(out)) throw new WrongCall("--out takes the name of a zip, such as autograder.zip.");
  if (!existsSync(out)) return;
  if (!statSync(out).isFile()) throw new WrongCall(`${out} is not a file. Name one, such as autograder.zip.`);
  const names = namesIn(out);
  if (!SCRIPTS.every((script) => names.includes(script)))
    throw new WrongCall(`${out} exists, and is not an autograder's zip. Name another file.`);
}

/** The same files give the same bytes. An earlier zip stays whole until the new one is. */
export function writeZip(out: string, files: Files): void {
  // A zip holds the time on a clock with no zone, which fflate reads in this machine's.
  const mtime = new Date(2000, 0, 1, 12);
  const entries: Zippable = {};
  for (const [name, contents] of [...files].sort(([a], [b]) => byCodeUnit(a, b))) {
    const mode = SCRIPTS.includes(name) ? 0o100755 : 0o100644;
    entries[name] = [Buffer.from(contents), { mtime, os: UNIX, attrs: mode * 2 ** 16 }];
  }

  const draft = `${out}.${process.pid}.part`;
  try {
    mkdirSync(path.dirname(out), { recursive: true });
    writeFileSync(draft, zipSync(entries));
    renameSync(draft, out);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new WrongCall(`Cannot write ${out}: ${messageOf(error)}`);
  }
}

function namesIn(zip: string): string[] {
  try {
    return Object.keys(unzipSync(readFileSync(zip), { filter: ({ name }) => SCRIPTS.includes(name) }));
  } catch {
    return [];
  }
}
