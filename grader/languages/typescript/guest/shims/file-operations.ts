import type { Folder } from "../realm/folder";
import { Input } from "../realm/input";
import type { Realm } from "../realm/realm";
import { refuse } from "./unavailable";
import { bytesOf } from "./streams";

export type FileOptions =
  | BufferEncoding
  | { encoding?: BufferEncoding; flag?: string; flags?: string; force?: boolean }
  | null
  | undefined;

const [STDIN, STDOUT, FIRST_FILE] = [0, 1, 3];
const DEVICES: Record<string, number | undefined> = {
  "/dev/stdin": 0,
  "/dev/tty": 0,
  "/dev/stdout": 1,
  "/dev/stderr": 2,
};

export function optionsIn(options: FileOptions): Exclude<FileOptions, string | null | undefined> {
  return typeof options === "string" ? { encoding: options } : (options ?? {});
}

export function isStdin(file: unknown): boolean {
  return standardStreamOf(file) === STDIN;
}

function standardStreamOf(file: unknown): number | undefined {
  if (typeof file !== "number") return DEVICES[String(file)];
  return file < FIRST_FILE ? file : undefined;
}

/**
 * Node's synchronous file functions, named without "Sync". A `file` is a path or a descriptor.
 * Every enumerable field becomes a member of `fs`, so the others use `#`.
 */
export class FileOperations {
  readonly #opened: { name: string; input: Input }[] = [];
  readonly #realm: Realm;

  constructor(realm: Realm) {
    this.#realm = realm;
  }

  readFile = (file: unknown, options?: FileOptions): unknown => {
    const { encoding } = optionsIn(options);
    const decoded = (bytes: Buffer): unknown => (encoding ? bytes.toString(encoding) : bytes);
    if (isStdin(file)) return decoded(this.#realm.host.input.rest());
    return this.#inFolder(file, (folder, name) => decoded(folder.read(name) ?? this.#throwMissing(file)));
  };

  writeFile = (file: unknown, data: unknown, options?: FileOptions): void => {
    const { flag = "w" } = optionsIn(options);
    const bytes = bytesOf(data, this.#realm);
    if (standardStreamOf(file) === STDOUT) this.#realm.host.print(bytes.toString());
    if (standardStreamOf(file) !== undefined) return;
    this.#inFolder(file, (folder, name) => {
      if (flag.includes("x") && folder.has(name)) throw this.#error("EEXIST", "file already exists", file);
      if (flag.startsWith("w") && typeof file !== "number") folder.remove(name);
      folder.append(name, bytes);
    });
  };

  appendFile = (file: unknown, data: unknown): void => this.writeFile(file, data, { flag: "a" });

  open = (file: unknown, flag = "r"): unknown =>
    standardStreamOf(file) ??
    this.#inFolder(file, (folder, name) => {
      if (!flag.startsWith("r")) this.writeFile(file, "", { flag });
      this.#opened.push({ name, input: new Input(folder.read(name) ?? this.#throwMissing(file)) });
      return FIRST_FILE + this.#opened.length - 1;
    });

  close = (): void => undefined;

  read = (fd: number, target: Uint8Array, offset?: unknown, length?: unknown): number => {
    const start = Number(offset) || 0;
    const maxBytes = typeof length === "number" ? length : target.length - start;
    const bytes = isStdin(fd)
      ? this.#realm.host.input.line(maxBytes)
      : this.#opened[fd - FIRST_FILE].input.take(maxBytes);
    return bytes?.copy(target, start) ?? 0;
  };

  write = (fd: number, data: unknown, offset?: unknown, length?: unknown): number => {
    const start = typeof data === "string" ? 0 : Number(offset) || 0;
    const bytes = bytesOf(data, this.#realm).subarray(
      start,
      typeof length === "number" ? start + length : undefined,
    );
    this.appendFile(fd, bytes);
    return bytes.length;
  };

  exists = (file: unknown): unknown => this.#inFolder(file, (folder, name) => folder.has(name));

  access = (file: unknown): void => {
    if (!this.exists(file)) this.#throwMissing(file);
  };

  stat = (file: unknown): unknown =>
    this.#inFolder(file, (folder, name) => {
      this.access(file);
      const bytes = folder.read(name);
      return { size: bytes?.length ?? 0, isFile: () => bytes !== undefined, isDirectory: () => !bytes };
    });
  lstat = this.stat;

  readdir = (file: unknown): unknown =>
    this.#inFolder(file, (folder, name) => this.#realm.adopt(folder.namesIn(name)));

  mkdir = (file: unknown): unknown => this.#inFolder(file, () => undefined);

  rm = (file: unknown, options?: FileOptions): void => {
    if (!optionsIn(options).force) this.access(file);
    this.#inFolder(file, (folder, name) => folder.remove(name));
  };
  unlink = this.rm;

  copyFile = (from: unknown, to: unknown): void => this.writeFile(to, this.readFile(from));

  rename = (from: unknown, to: unknown): void => {
    const bytes = this.readFile(from);
    this.rm(from);
    this.writeFile(to, bytes);
  };

  /** If the assignment does not allow file access, the operation is refused. */
  #inFolder(file: unknown, work: (folder: Folder, name: string) => unknown): unknown {
    const { folder } = this.#realm.host;
    if (!folder) return refuse("the file system", this.#realm);
    this.#realm.host.onProgramAction();
    const name = typeof file === "number" ? this.#opened[file - FIRST_FILE].name : folder.nameOf(file);
    return work(folder, name);
  }

  #throwMissing(file: unknown): never {
    throw this.#error("ENOENT", "no such file or directory", file);
  }

  #error(code: string, description: string, path: unknown): Error {
    return Object.assign(new this.#realm.global.Error(`${code}: ${description}, open '${String(path)}'`), {
      code,
      path,
    });
  }
}
