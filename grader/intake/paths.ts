import { realpathSync } from "node:fs";
import path from "node:path";
import { isPartOfReport } from "../reports/files";

export function isWithin(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

/** The relative path, with forward slashes on every system. */
export function nameWithin(folder: string, file: string): string {
  return path.relative(folder, file).split(path.sep).join("/");
}

/** Returns a broken link unchanged. The error is reported when that submission is read. */
export function realPathOf(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    return file;
  }
}

/** The report's folder may also contain a student's work, so only the report's own files match. */
export function isReportFile(file: string, reportFolder: string | undefined): boolean {
  return reportFolder !== undefined && isPartOfReport(file, reportFolder);
}

/** The innermost folder that holds all of these. */
export function folderAround(paths: readonly string[], folder = paths[0]): string {
  const parent = path.dirname(folder);
  const holdsAll = paths.every((each) => isWithin(folder, each));
  return holdsAll || parent === folder ? folder : folderAround(paths, parent);
}
