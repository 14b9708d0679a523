export interface SourceFile {
  /** From the root of its submission or folder, with forward slashes. */
  path: string;
  text: string;
}

/** A file's name without its folder and extension. */
export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.[^.]*$/, "");
}

/** In lower case. Notepad adds .txt to a name without showing it. */
export function extensionOf(path: string): string {
  return /\.(\w+)$/.exec(path.replace(/\.txt$/i, ""))?.[1].toLowerCase() ?? "";
}
