import { existsSync } from "node:fs";
import path from "node:path";
import { groupBy } from "../../common/group";
import { canvas } from "./canvas";
import { type Download, downloadAt, formatOf } from "./download";
import { isDocument } from "./entry";
import { countDistinct } from "./format";
import { entryOnDisk } from "./on-disk";

export interface Recognised {
  downloads: Download[];
  /** The paths that are no download nor part of one. */
  ordinary: string[];
}

/** With more, the paths are an ordinary class, which must not wait for each to be opened. */
const MOST_ORDINARY_PATHS = 10;

/** Sorts the paths of the command line into downloads and ordinary submissions. */
export async function recognise(paths: readonly string[], reportFolder?: string): Promise<Recognised> {
  const spread = downloadsSpreadOver(paths, reportFolder);
  // A lone zip that is named as Canvas names a student's may be a section's download.
  const certain = spread.filter((each) => isClass(each) || each.download.format !== canvas);
  const taken = new Set(certain.flatMap((each) => each.paths));
  const whole = await downloadsAt(
    paths.filter((each) => !taken.has(each)),
    reportFolder,
  );
  const opened = new Set(whole.flatMap((each) => each.paths));
  const all = [...whole, ...spread.filter((found) => !found.paths.some((each) => opened.has(each)))];

  const restAfter = (some: Found[]): string[] => {
    const used = new Set(some.flatMap((each) => each.paths));
    return paths.filter((each) => !used.has(each));
  };
  // Among ordinary submissions, one that holds a file from the LMS is still that person's, under their usual id.
  const isAlone = restAfter(all).every((name) => isDocument(entryOnDisk(Buffer.from(name), reportFolder)));
  // As where a course has everybody name their file cs_101_2026_Main.ts.
  const areAllAlike = all.length > 2 && countDistinct(all.flatMap(numbersIn)) === 1;
  const found = isAlone && !areAllAlike ? all : all.filter(isClass);
  return { downloads: found.map(({ download }) => download), ordinary: restAfter(found) };
}

interface Found {
  download: Download;
  paths: string[];
}

function isClass(found: Found): boolean {
  return countDistinct(numbersIn(found)) > 1;
}

function numbersIn({ download: { format, entries } }: Found): string[] {
  return entries.flatMap((entry) => format.claim(entry)?.number ?? []);
}

/** `grade folder/*` names a download's entries, and not the download. */
function downloadsSpreadOver(all: readonly string[], reportFolder: string | undefined): Found[] {
  return [...groupBy(all, (each) => path.dirname(each))].flatMap(([folder, paths]) => {
    const entries = paths.map((each) => entryOnDisk(Buffer.from(each), reportFolder));
    const format = formatOf({ name: path.basename(folder), entries });
    if (!format) return [];
    const register = format.register && path.join(folder, format.register.fileName);
    const registerBeside =
      register && existsSync(register) ? entryOnDisk(Buffer.from(register), reportFolder) : undefined;
    return [{ paths, download: { format, path: folder, within: "", entries, outside: [], registerBeside } }];
  });
}

async function downloadsAt(paths: readonly string[], reportFolder: string | undefined): Promise<Found[]> {
  const found: Found[] = [];
  let ordinary = 0;
  for (const each of paths) {
    const entry = entryOnDisk(Buffer.from(each), reportFolder);
    const download = await downloadAt(each, entry);
    if (download) found.push({ download, paths: [each] });
    else if (!isDocument(entry) && ++ordinary > MOST_ORDINARY_PATHS) return [];
  }
  return found;
}
