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
  /** The paths that are no download nor part of one. */
  ordinary: string[];
}

interface Found {
  download: Download;
  claims: Claim[];
  paths: string[];
}

/** With more, the paths are an ordinary class, which must not wait for each to be opened. */
const MOST_ORDINARY_PATHS = 10;
/** One student keeps the files of no more people than this. */
const MOST_PARTNERS = 4;
/** As Canvas and Gradescope name a download, zipped or unpacked. */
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
  // A lone zip that is named as Canvas names a student's may be a section's download.
  const certain = allSpread.filter((each) => isClass(each) || each.download.format !== canvas);
  const candidates = await downloadsAt(restAfter(certain), entries);
  const opened = new Set(candidates.flatMap((each) => each.paths));
  const spread = allSpread.filter((found) => !found.paths.some((each) => opened.has(each)));

  const beside = workAfter([...candidates, ...spread]);
  const whole = areAlike(candidates)
    ? candidates.filter(hasUsualName)
    : candidates.filter(
        (each) => beside.length === 0 || standsOut(each, entries.get(each.paths[0])!, beside),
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

/** As where a course has everybody name their file cs_101_2026_Main.ts. */
function areAlike(found: readonly Found[]): boolean {
  return peopleIn(found) < found.length;
}

/**
 * Whether a path among ordinary submissions is a download. It may be just another of them, whose student kept
 * files that came from the LMS, such as their own and a partner's.
 */
function standsOut(found: Found, entry: Entry, beside: readonly Entry[]): boolean {
  if (!isClass(found)) return false;
  const numbers = new Set(found.claims.map(({ number }) => number));
  // One that is named with a student's id is a corrected copy of their work.
  const others = beside.filter(({ name }) => !numbers.has(path.parse(name).name));
  const people = peopleIn([found]);
  const isOfItsOwnKind = others.every(({ isFolder }) => isFolder !== entry.isFolder);
  // A class hands in the same file, where one student's files are different parts of the work.
  const sharesFiles = countDistinct(found.claims.map(plainFileName)) < found.claims.length;
  const isOnlyZip = isOfItsOwnKind && !entry.isFolder;
  const isLikeClass = people > MOST_PARTNERS || isOnlyZip || (sharesFiles && (people > 2 || isOfItsOwnKind));
  return hasUsualName(found) || (people > others.length && isLikeClass);
}

/** `grade folder/*` names a download's entries, and not the download. */
function downloadsSpreadOver(all: ReadonlyMap<string, Entry>, reportFolder: string | undefined): Found[] {
  return [...groupBy([...all.keys()], (each) => path.dirname(each))].flatMap(([folder, siblings]) => {
    const listed = siblings.map((each) => all.get(each)!);
    const format = formatOf({ name: path.basename(folder), entries: listed });
    if (!format) return [];
    const claims = format.claims(listed);
    // A folder that the LMS did not name is a submission of its own.
    const ordinary = new Set(straysAmong(listed, claims).filter(({ isFolder }) => isFolder));
    const paths = siblings.filter((each) => !ordinary.has(all.get(each)!));
    const entries = paths.map((each) => all.get(each)!);
    const register = format.register && path.join(folder, format.register.fileName);
    const registerBeside =
      register && existsSync(register) ? entryOnDisk(Buffer.from(register), reportFolder) : undefined;
    const download = { format, path: folder, within: "", entries, outside: [], registerBeside };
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
    else if (!isDocument(entry) && ++ordinary > MOST_ORDINARY_PATHS) return [];
  }
  return found;
}
