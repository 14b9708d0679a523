import { realpathSync } from "node:fs";
import path from "node:path";
import { isPartOfReport } from "../reports/files";

export function isWithin(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

/** With forward slashes on every system. */
export function nameWithin(folder: string, file: string): string {
  return path.relative(folder, file).split(path.sep).join("/");
}

/** A broken link stays as it is: reading it later gives that submission its message. */
export function realPathOf(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    return file;
  }
}

/** Only the report's own files are ours: its folder may hold a student's work too. */
export function isReportFile(file: string, reportFolder: string | undefined): boolean {
  return reportFolder !== undefined && isPartOfReport(file, reportFolder);
}
