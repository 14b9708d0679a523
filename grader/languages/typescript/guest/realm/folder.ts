import { MAX_FILES, type NamedText } from "../../../../sandbox/protocol";
import { builtin } from "./node-internals";

/** A program's private folder. It exists only in memory, so no path can escape from it. */
export class Folder {
  /** Each file is a list of chunks, so that appending is cheap. */
  private readonly files = new Map<string, Buffer[]>();
  private size = 0;

  /** `roots` are the folders where the program appears to be. A path under any of them is a path in this folder. */
  constructor(
    given: readonly NamedText[],
    private readonly roots: readonly string[],
    private readonly limit: number,
    private readonly onFull: () => void,
  ) {
    for (const [name, text] of given) this.append(name, Buffer.from(text));
  }

  nameOf(path: unknown): string {
    const text = path instanceof URL ? decodeURIComponent(path.pathname) : String(path);
    const posixPath = text.replaceAll("\\", "/").replace(/^[a-z]:/i, "");
    const absolute = builtin("path").posix.resolve("/", posixPath);
    const root = this.roots.find((each) => `${absolute}/`.startsWith(each)) ?? "/";
    return absolute.slice(root.length);
  }

  has(name: string): boolean {
    return name === "" || this.files.has(name) || this.namesIn(name).length > 0;
  }

  read(name: string): Buffer | undefined {
    const parts = this.files.get(name);
    return parts && Buffer.concat(parts);
  }

  append(name: string, bytes: Buffer): void {
    if (!this.files.has(name)) this.files.set(name, []);
    this.files.get(name)!.push(bytes);
    this.size += bytes.length;
    if (this.size > this.limit || this.files.size > MAX_FILES) this.onFull();
  }

  remove(name: string): void {
    this.size -= this.read(name)?.length ?? 0;
    this.files.delete(name);
  }

  /** A subfolder exists only if it contains a file. */
  namesIn(folder: string): string[] {
    const prefix = folder && `${folder}/`;
    const inside = [...this.files.keys()].filter((name) => name.startsWith(prefix));
    return [...new Set(inside.map((name) => name.slice(prefix.length).split("/")[0]))].sort();
  }

  contents(): NamedText[] {
    return [...this.files.keys()].sort().map((name) => [name, this.read(name)!.toString()]);
  }
}
