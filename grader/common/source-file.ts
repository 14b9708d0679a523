export interface SourceFile {
  /** Relative to its submission or folder, with forward slashes. */
  path: string;
  text: string;
}

/** A file's name without its folder and extension. */
export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.[^.]*$/, "");
}

/** The extension in lower case, ignoring a final .txt, which Notepad adds without showing it. */
export function extensionOf(path: string): string {
  return /\.(\w+)$/.exec(path.replace(/\.txt$/i, ""))?.[1].toLowerCase() ?? "";
}
