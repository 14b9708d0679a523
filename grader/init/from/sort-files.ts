// Decides which files are the reference, and which are given to students.

import path from "node:path";
import { UsageError } from "../../common/faults";
import { type SourceFile, stemOf } from "../../common/source-file";
import { codeOf } from "../../languages/code-of";
import { outlineOf } from "../../languages/java/compile/outline";
import type { FoundFiles } from "./find-files";
import { readFileSync } from "node:fs";
import type { Files } from "../../kit/files";

export interface SortedFiles {
  /** With their paths in the reference's folder. */
  reference: SourceFile[];
  provided: SourceFile[];
  /** The modules that only help the solution. */
  helpers: string[];
}

const PROVIDED_FOLDER = /^(.*\/)?provided\//;
/** Princeton's standard libraries, which many courses hand out as source files. */
const LIBRARY_CLASS = /^(Std[A-Z]\w+|In|Out)$/;

export function sortFiles({ language, files, entry }: FoundFiles): SortedFiles {
  const isJava = language.name === "java";
  // Students get the provided files, so a file that may hold part of the solution is never one.
  const isProvided = (file: SourceFile): boolean =>
    file !== entry && (PROVIDED_FOLDER.test(file.path) || (isJava && isGivenJava(file, files)));
  const provided = files.every(isProvided) ? [] : files.filter(isProvided);
  const own = files.filter((file) => !provided.includes(file));

  const root = commonFolder(own.filter((file) => language.isSource(file.path)));
  const reference = own.map((file) => ({
    ...file,
    path: isJava ? path.basename(file.path) : path.posix.relative(root, file.path),
  }));
  const repeated = own.filter((_, at) =>
    reference.some((other, index) => index !== at && other.path === reference[at].path),
  );
  if (repeated.length > 0)
    throw new UsageError(
      `${repeated[0].path} and ${repeated[1].path} have the same name. Name the folder of the solution alone.`,
    );
  const helpers = entry
    ? reference.filter(
        (file, at) => own[at] !== entry && !file.path.includes("/") && language.isSource(file.path),
      )
    : [];
  return {
    reference: reference.filter((file) => !file.path.startsWith("../")),
    provided: provided.map((file) => ({ ...file, path: file.path.replace(PROVIDED_FOLDER, "") })),
    helpers: helpers.map((file) => stemOf(file.path)),
  };
}

export function filesOf(sources: readonly SourceFile[]): Files {
  return new Map(sources.map((file) => [file.path, file.text]));
}

/** With the project's libraries. */
export function providedFiles(provided: readonly SourceFile[], { folder, jars }: FoundFiles): Files {
  return new Map([
    ...filesOf(provided),
    ...jars.map((jar) => [path.basename(jar), readFileSync(path.join(folder, jar))] as const),
  ]);
}

function isGivenJava(file: SourceFile, files: readonly SourceFile[]): boolean {
  const { packageName, topLevelTypes } = outlineOf(file);
  const code = codeOf(file.text);
  const users = files.filter(
    (other) => other !== file && topLevelTypes.some((type) => outlineOf(other).mentions.has(type)),
  );
  const draws = users.length > 0 && /\bimport\s+javax\.(swing|sound)/.test(code);
  const onlyDeclares =
    !/\bclass\b|\brecord\b|\)\s*(throws[^;{]*)?\{/.test(code) && /\b(interface|enum)\b/.test(code);
  // A library has a package such as edu.princeton, and the solution is somewhere else.
  const rootOf = (each: SourceFile): string => outlineOf(each).packageName.split(".")[0];
  const isForeign =
    packageName.includes(".") &&
    files.some((other) => rootOf(other) !== rootOf(file) && outlineOf(other).mentions.has(rootOf(file)));
  return (
    LIBRARY_CLASS.test(stemOf(file.path)) || /^lib\//.test(file.path) || draws || onlyDeclares || isForeign
  );
}

function commonFolder(files: readonly SourceFile[]): string {
  let folder = path.posix.dirname(files[0].path);
  while (folder !== "." && !files.every((file) => file.path.startsWith(`${folder}/`)))
    folder = path.posix.dirname(folder);
  return folder;
}
