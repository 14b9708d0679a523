import { existsSync } from "node:fs";
import path from "node:path";
import { groupBy } from "../../common/group";
import { canvas, countPeople } from "./canvas";
import { type Download, downloadAt, formatOf } from "./download";
import { type Entry, isDocument } from "./entry";
import { type Claim, countDistinct, plainFileName, straysAmong } from "./format";
import { entryOnDisk } from "./on-disk";

export interface Recognised {
  downloads: Download[];
  /** The paths that are neither a download nor part of one. */
  ordinary: string[];
}

interface Found {
  download: Download;
  claims: Claim[];
  paths: string[];
}

/** With more than this many, the paths are an ordinary class, and opening each one would only waste time. */
const MAX_ORDINARY_PATHS = 10;
/** The most people whose files one student's submission is expected to contain. */
const MAX_PARTNERS = 4;
/** The default names of Canvas's and Gradescope's downloads, zipped or unpacked. */
const USUAL_NAME = /^(submissions( ?\(\d+\))?|assignment_\d+_export)(\.zip)?$/;

/** Sorts the paths of the command line into downloads and ordinary submissions. */
export async function recognise(paths: readonly string[], reportFolder?: string): Promise<Recognised> {
  const entries = new Map(paths.map((each) => [each, entryOnDisk(Buffer.from(each), reportFolder)]));
  const restAfter = (some: Found[]): string[] => {
    const used = new Set(some.flatMap((each) => each.paths));
    return paths.filter((each) => !used.has(each));
  };
  const workAfter = (some: Found[]): Entry[] =>
    restAfter(some)
      .map((each) => entries.get(each)!)
      .filter((entry) => !isDocument(entry));

  const allSpread = downloadsSpreadOver(entries, reportFolder);
  // A single zip that is named like a Canvas student's file may itself be a section's download.
  const certain = allSpread.filter((each) => isClass(each) || each.download.format !== canvas);
  const candidates = await downloadsAt(restAfter(certain), entries);
  const opened = new Set(candidates.flatMap((each) => each.paths));
  const spread = allSpread.filter((found) => !found.paths.some((each) => opened.has(each)));

  const beside = workAfter([...candidates, ...spread]);
  const whole = shareAnOwner(candidates)
    ? candidates.filter(hasUsualName)
    : candidates.filter(
        (each) => beside.length === 0 || isLikelyDownload(each, entries.get(each.paths[0])!, beside),
      );
  const isAlone = workAfter([...whole, ...spread]).length === 0;
  const found = [...whole, ...spread.filter((each) => isAlone || isClass(each))];
  return { downloads: found.map(({ download }) => download), ordinary: restAfter(found) };
}

function isClass({ claims }: Found): boolean {
  return countDistinct(claims.map(({ number }) => number)) > 1;
}

function peopleIn(found: readonly Found[]): number {
  const claims = found.flatMap((each) => each.claims);
  return found.every(({ download }) => download.format === canvas)
    ? countPeople(claims)
    : countDistinct(claims.map(({ number }) => number));
}

function hasUsualName({ download }: Found): boolean {
  return USUAL_NAME.test(path.basename(download.path));
}

/**
 * True if several paths appear to contain the same person, as when everyone must name their file
 * cs_101_2026_Main.ts.
 */
function shareAnOwner(found: readonly Found[]): boolean {
  return peopleIn(found) < found.length;
}

/**
 * Whether a path among ordinary submissions is really a download. It could be another submission whose student kept
 * files from the LMS, such as their own and a partner's.
 */
function isLikelyDownload(found: Found, entry: Entry, beside: readonly Entry[]): boolean {
  if (!isClass(found)) return false;
  const numbers = new Set(found.claims.map(({ number }) => number));
  // A path named after a student's id is a corrected copy of their work.
  const others = beside.filter(({ name }) => !numbers.has(path.parse(name).name));
  const people = peopleIn([found]);
  const isOfItsOwnKind = others.every(({ isFolder }) => isFolder !== entry.isFolder);
  // In a class, file names repeat. In one student's work, they differ.
  const sharesFiles = countDistinct(found.claims.map(plainFileName)) < found.claims.length;
  const isOnlyZip = isOfItsOwnKind && !entry.isFolder;
  const isLikeClass = people > MAX_PARTNERS || isOnlyZip || (sharesFiles && (people > 2 || isOfItsOwnKind));
  return hasUsualName(found) || (people > others.length && isLikeClass);
}

/** Finds downloads whose entries were passed one by one, as `grade folder/*` does. */
function downloadsSpreadOver(all: ReadonlyMap<string, Entry>, reportFolder: string | undefined): Found[] {
  return [...groupBy([...all.keys()], (each) => path.dirname(each))].flatMap(([folder, siblings]) => {
    const listed = siblings.map((each) => all.get(each)!);
    const format = formatOf({ name: path.basename(folder), entries: listed });
    if (!format) return [];
    const claims = format.claims(listed);
    // A folder that the LMS did not name is a separate submission.
    const ordinary = new Set(straysAmong(listed, claims).filter(({ isFolder }) => isFolder));
    const paths = siblings.filter((each) => !ordinary.has(all.get(each)!));
    const entries = paths.map((each) => all.get(each)!);
    const metadata = format.metadata && path.join(folder, format.metadata.fileName);
    const metadataBeside =
      metadata && existsSync(metadata) ? entryOnDisk(Buffer.from(metadata), reportFolder) : undefined;
    const download = { format, path: folder, within: "", entries, outside: [], metadataBeside };
    return [{ paths, claims, download }];
  });
}

async function downloadsAt(paths: readonly string[], entries: ReadonlyMap<string, Entry>): Promise<Found[]> {
  const found: Found[] = [];
  let ordinary = 0;
  for (const each of paths) {
    const entry = entries.get(each)!;
    const download = await downloadAt(each, entry);
    if (download) found.push({ download, claims: download.format.claims(download.entries), paths: [each] });
    else if (!isDocument(entry)) ordinary++;
    if (ordinary > MAX_ORDINARY_PATHS) return [];
  }
  return found;
}
