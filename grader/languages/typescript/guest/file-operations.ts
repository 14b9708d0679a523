import type { Folder } from "./folder";
import { Input } from "./input";
import type { Outside } from "./outside";
import type { Realm } from "./realm";
import { standIn } from "./stand-in";
import { bytesOf } from "./streams";

export type Options =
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

export function optionsIn(options: Options): Exclude<Options, string | null | undefined> {
  return typeof options === "string" ? { encoding: options } : (options ?? {});
}

export function isStdin(file: unknown): boolean {
  return standardStreamOf(file) === STDIN;
}

function standardStreamOf(file: unknown): number | undefined {
  if (typeof file !== "number") return DEVICES[String(file)];
  return file < FIRST_FILE ? file : undefined;
}

/** Node's synchronous functions on files, each under its name without "Sync". A file is a path or a descriptor. */
export class FileOperations {
  readonly #opened: { name: string; input: Input }[] = [];
  readonly #outside: Outside;
  readonly #realm: Realm;

  constructor(outside: Outside, realm: Realm) {
    this.#outside = outside;
    this.#realm = realm;
  }

  readFile = (file: unknown, options?: Options): unknown => {
    const { encoding } = optionsIn(options);
    const decoded = (bytes: Buffer): unknown => (encoding ? bytes.toString(encoding) : bytes);
    if (isStdin(file)) return decoded(this.#outside.input.rest());
    return this.#on(file, (folder, name) => decoded(folder.read(name) ?? this.#missing(file)));
  };

  writeFile = (file: unknown, data: unknown, options?: Options): void => {
    const { flag = "w" } = optionsIn(options);
    const bytes = bytesOf(data, this.#realm);
    if (standardStreamOf(file) === STDOUT) this.#outside.print(bytes.toString());
    if (standardStreamOf(file) !== undefined) return;
    this.#on(file, (folder, name) => {
      if (flag.includes("x") && folder.has(name)) throw this.#fault("EEXIST", "file already exists", file);
      if (flag.startsWith("w") && typeof file !== "number") folder.remove(name);
      folder.append(name, bytes);
    });
  };

  appendFile = (file: unknown, data: unknown): void => this.writeFile(file, data, { flag: "a" });

  open = (file: unknown, flag = "r"): unknown =>
    standardStreamOf(file) ??
    this.#on(file, (folder, name) => {
      if (!flag.startsWith("r")) this.writeFile(file, "", { flag });
      this.#opened.push({ name, input: new Input(folder.read(name) ?? this.#missing(file)) });
      return FIRST_FILE + this.#opened.length - 1;
    });

  close = (): void => undefined;

  read = (fd: number, target: Uint8Array, offset?: unknown, length?: unknown): number => {
    const start = Number(offset) || 0;
    const most = typeof length === "number" ? length : target.length - start;
    const bytes = isStdin(fd)
      ? this.#outside.input.line(most)
      : this.#opened[fd - FIRST_FILE].input.take(most);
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

  exists = (file: unknown): unknown => this.#on(file, (folder, name) => folder.has(name));

  access = (file: unknown): void => {
    if (!this.exists(file)) this.#missing(file);
  };

  stat = (file: unknown): unknown =>
    this.#on(file, (folder, name) => {
      this.access(file);
      const bytes = folder.read(name);
      return { size: bytes?.length ?? 0, isFile: () => bytes !== undefined, isDirectory: () => !bytes };
    });
  lstat = this.stat;

  readdir = (file: unknown): unknown =>
    this.#on(file, (folder, name) => this.#realm.rehome(folder.namesIn(name)));

  mkdir = (file: unknown): unknown => this.#on(file, () => undefined);

  rm = (file: unknown, options?: Options): void => {
    if (!optionsIn(options).force) this.access(file);
    this.#on(file, (folder, name) => folder.remove(name));
  };
  unlink = this.rm;

  copyFile = (from: unknown, to: unknown): void => this.writeFile(to, this.readFile(from));

  rename = (from: unknown, to: unknown): void => {
    const bytes = this.readFile(from);
    this.rm(from);
    this.writeFile(to, bytes);
  };

  /** Without a folder, it is refused as any absent library is. */
  #on(file: unknown, work: (folder: Folder, name: string) => unknown): unknown {
    const { folder } = this.#outside;
    if (!folder) return (standIn("the file system", this.#outside) as () => unknown)();
    this.#outside.actAsProgram();
    return work(
      folder,
      typeof file === "number" ? this.#opened[file - FIRST_FILE].name : folder.nameOf(file),
    );
  }

  #missing(file: unknown): never {
    throw this.#fault("ENOENT", "no such file or directory", file);
  }

  #fault(code: string, words: string, path: unknown): Error {
    return Object.assign(new this.#realm.global.Error(`${code}: ${words}, open '${String(path)}'`), {
      code,
      path,
    });
  }
}
