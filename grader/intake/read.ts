import { statSync } from "node:fs";
import path from "node:path";
import { KIT, KIT_FILES } from "../assignment/kit";
import type { Limits } from "../assignment/limits";
import type { SourceFile } from "../common/source-file";
import { Rejection } from "../results/rejection";
import { isArchive, listArchive } from "./archives/archive";
import { listParts } from "./download-parts";
import { fileEntry, listFolder } from "./folder";
import { type Entry, Inventory } from "./inventory";
import type { Share, Submission } from "./submission";

export interface ReadOptions {
  limits: Limits;
  isSource: (path: string) => boolean;
  /** A file that source code may import, though it is not code. */
  isData: (path: string) => boolean;
  /** Whether these files contain the work to grade, so that archives can stay unopened. */
  holdsWork: (files: SourceFile[]) => boolean;
  /** A report written inside the submission is ignored. */
  reportFolder?: string;
}

export interface Contents {
  files: SourceFile[];
  /** The paths of everything else. */
  others: string[];
  /** The submission is a single source file, so the file's name is the student's id rather than a module name. */
  isLoneFile?: boolean;
}

const MAX_NESTED_ARCHIVES = 3;
const MAX_DATA_FILE_BYTES = 64 * 1024;

/**
 * Reads a folder, an archive, a file or a student's share of a download into memory. Later steps never read the
 * student's files from disk.
 */
export async function readSubmission(submission: Submission, options: ReadOptions): Promise<Contents> {
  if (submission.refusal) throw new Rejection("needs-review", submission.refusal);
  try {
    return await (submission.share
      ? readShare(submission.share, options)
      : readPath(submission.path, options));
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw syscall ? new Rejection("needs-review", `Its files cannot be read (${code}).`) : error;
  }
}

function readPath(root: string, options: ReadOptions): Promise<Contents> {
  const inventory = new Inventory(options.limits);
  const stats = statSync(root);
  if (stats.isDirectory()) listFolder(root, inventory, options.reportFolder);
  else if (stats.isFile()) inventory.add(fileEntry(root, path.basename(root), stats));
  return readListed(inventory, options, { isOneFile: stats.isFile() });
}

async function readShare({ copies }: Share, options: ReadOptions): Promise<Contents> {
  const versions: Contents[] = [];
  for (const parts of copies) {
    const inventory = new Inventory(options.limits);
    listParts(parts, inventory, options.reportFolder);
    versions.push(await readListed(inventory, options, { isOneFile: false }));
  }
  const [contents, ...repeats] = versions;
  if (repeats.some((each) => JSON.stringify(each) !== JSON.stringify(contents)))
    throw new Rejection(
      "needs-review",
      "It is in more than one download, with different files. Grade the download that counts by itself.",
    );
  // Unlike a folder, a download can contain two files with the same name. After sorting, they are adjacent.
  const { files } = contents;
  const twice = files.find(
    (file, at) => file.path === files[at + 1]?.path && file.text !== files[at + 1].text,
  );
  if (twice) throw new Rejection("needs-review", `It holds two different files named ${twice.path}.`);
  return contents;
}

async function readListed(
  inventory: Inventory,
  options: ReadOptions,
  { isOneFile }: { isOneFile: boolean },
): Promise<Contents> {
  let contents = await contentsOf(inventory, options);
  if (isOneFile && contents.files.length > 0) return { ...contents, isLoneFile: true };
  for (let level = 0; level < MAX_NESTED_ARCHIVES; level++) {
    const archives = withoutKitsChecks(inventory.entries).filter((entry) => isArchive(entry.path));
    // An archive next to the work is a backup, a handout or a library, so it is not opened.
    if (archives.length === 0 || options.holdsWork(contents.files)) break;
    for (const archive of archives) {
      inventory.remove(archive);
      await listArchive(archive, level === 0 && isOneFile ? "" : `${archive.path}/`, inventory);
    }
    contents = await contentsOf(inventory, options);
  }
  return contents;
}

async function contentsOf(inventory: Inventory, { isSource, isData }: ReadOptions): Promise<Contents> {
  const entries = withoutKitsChecks(inventory.entries);
  const isWanted = ({ path, size }: Entry): boolean =>
    isSource(path) || (isData(path) && size <= MAX_DATA_FILE_BYTES);
  return {
    files: await inventory.readText(entries.filter(isWanted)),
    others: entries
      .filter((entry) => !isWanted(entry))
      .map((entry) => entry.path)
      .sort(),
  };
}

/** A student may submit their whole kit, or a repository made from it. */
function withoutKitsChecks(entries: Entry[]): Entry[] {
  const folders = entries
    .filter((entry) => `/${entry.path}`.endsWith(`/${KIT.checks}/${KIT_FILES.settings}`))
    .map((entry) => entry.path.slice(0, -KIT_FILES.settings.length));
  return entries.filter((entry) => !folders.some((folder) => entry.path.startsWith(folder)));
}
