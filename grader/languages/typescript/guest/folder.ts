import { MOST_FILES, type NamedText } from "../../../sandbox/protocol";
import { builtin } from "./outside";

/** A program's private folder. It is only ever in memory, so no name can lead out of it. */
export class Folder {
  /** In parts, since a file may be appended to many times. */
  private readonly files = new Map<string, Buffer[]>();
  private size = 0;

  /** A name under one of the `homes`, where the program seems to lie, is taken as under this folder. */
  constructor(
    given: readonly NamedText[],
    private readonly homes: readonly string[],
    private readonly limit: number,
    private readonly onFull: () => void,
  ) {
    for (const [name, text] of given) this.append(name, Buffer.from(text));
  }

  nameOf(path: unknown): string {
    const spelt = path instanceof URL ? decodeURIComponent(path.pathname) : String(path);
    const whole = builtin("path").posix.resolve("/", spelt.replaceAll("\\", "/").replace(/^[a-z]:/i, ""));
    const home = this.homes.find((each) => `${whole}/`.startsWith(each)) ?? "/";
    return whole.slice(home.length);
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
    if (this.size > this.limit || this.files.size > MOST_FILES) this.onFull();
  }

  remove(name: string): void {
    this.size -= this.read(name)?.length ?? 0;
    this.files.delete(name);
  }

  /** A subfolder is there if a file is in it. */
  namesIn(folder: string): string[] {
    const prefix = folder && `${folder}/`;
    const inside = [...this.files.keys()].filter((name) => name.startsWith(prefix));
    return [...new Set(inside.map((name) => name.slice(prefix.length).split("/")[0]))].sort();
  }

  contents(): NamedText[] {
    return [...this.files.keys()].sort().map((name) => [name, this.read(name)!.toString()]);
  }
}
