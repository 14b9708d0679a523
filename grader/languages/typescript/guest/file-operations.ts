import type { Folder } from "./folder";
import { Input } from "./input";
import type { Outside } from "./outside";
import type { Realm } from "./realm";
import { standIn } from "./stand-in";
import { bytesOf } from "./streams";

export type Options =
  BufferEncoding | { encoding?: BufferEncoding; flag?: string; flags?: string; force?: boolean } | undefined;
type Operation = (...args: never[]) => unknown;

const FIRST_FD = 3;
export const STANDARD: Record<string, number | undefined> = {
  "/dev/stdin": 0,
  "/dev/tty": 0,
  "/dev/stdout": 1,
  "/dev/stderr": 2,
};

/** Each under its name without "Sync". */
export function fileOperations(outside: Outside, realm: Realm): Record<string, Operation> {
  const opened: { name: string; input?: Input }[] = [];
  const standard = (file: unknown): number | undefined =>
    typeof file === "number" ? (file < FIRST_FD ? file : undefined) : STANDARD[String(file)];
  const fault = (code: string, words: string, path: unknown): Error =>
    Object.assign(new realm.global.Error(`${code}: ${words}, open '${String(path)}'`), { code, path });
  const missing = (path: unknown): never => {
    throw fault("ENOENT", "no such file or directory", path);
  };
  /** Without a folder, it is refused as any absent library is. */
  const onFile = (file: unknown, work: (folder: Folder, name: string) => unknown): unknown => {
    const { folder } = outside;
    if (!folder) return (standIn("The file system", outside) as () => unknown)();
    outside.actAsProgram();
    return work(folder, typeof file === "number" ? opened[file - FIRST_FD].name : folder.nameOf(file));
  };
  const exists = (folder: Folder, name: string): boolean =>
    name === "" || folder.read(name) !== undefined || folder.namesIn(name).length > 0;
  const decoded = (bytes: Buffer, options: Options): unknown => {
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? bytes.toString(encoding) : bytes;
  };
  const put = (file: unknown, bytes: Buffer, flag: string): unknown => {
    if (standard(file) === 1) outside.print(bytes.toString());
    if (standard(file) !== undefined) return undefined;
    return onFile(file, (folder, name) => {
      if (flag.includes("x") && exists(folder, name)) throw fault("EEXIST", "file already exists", file);
      if (flag.startsWith("w") && typeof file !== "number") folder.remove(name);
      folder.append(name, bytes);
    });
  };
  const flagIn = (options: Options): string | undefined =>
    typeof options === "object" ? options?.flag : undefined;
  const copyFile = (from: unknown, to: unknown): unknown =>
    onFile(from, (folder, name) => put(to, folder.read(name) ?? missing(from), "w"));
  const rm = (file: unknown, options?: { force?: boolean }): unknown =>
    onFile(file, (folder, name) =>
      exists(folder, name) || options?.force ? folder.remove(name) : missing(file),
    );

  return {
    readFile: (file: unknown, options: Options) =>
      standard(file) === 0
        ? decoded(outside.input.rest(), options)
        : onFile(file, (folder, name) => decoded(folder.read(name) ?? missing(file), options)),
    writeFile: (file: unknown, data: unknown, options: Options) =>
      put(file, bytesOf(data), flagIn(options) ?? "w"),
    appendFile: (file: unknown, data: unknown) => put(file, bytesOf(data), "a"),
    open: (file: unknown, flag: string = "r") =>
      standard(file) ??
      onFile(file, (folder, name) => {
        if (!flag.startsWith("r")) put(file, Buffer.alloc(0), flag);
        return FIRST_FD - 1 + opened.push({ name, input: new Input(folder.read(name) ?? missing(file)) });
      }),
    close: () => undefined,
    read(fd: number, target: Uint8Array, offset?: unknown, length?: unknown) {
      const start = Number(offset) || 0;
      const most = typeof length === "number" ? length : target.length - start;
      const bytes = fd === 0 ? outside.input.line(most) : opened[fd - FIRST_FD].input!.take(most);
      return bytes?.copy(target, start) ?? 0;
    },
    write(fd: number, data: unknown, offset?: unknown, length?: unknown) {
      const start = typeof data === "string" ? 0 : Number(offset) || 0;
      const bytes = bytesOf(data).subarray(start, typeof length === "number" ? start + length : undefined);
      put(fd, bytes, "a");
      return bytes.length;
    },
    exists: (file: unknown) => onFile(file, exists),
    access: (file: unknown) => onFile(file, (folder, name) => void (exists(folder, name) || missing(file))),
    stat: (file: unknown) =>
      onFile(file, (folder, name) => {
        const bytes = exists(folder, name) ? folder.read(name) : missing(file);
        return { size: bytes?.length ?? 0, isFile: () => bytes !== undefined, isDirectory: () => !bytes };
      }),
    readdir: (file: unknown) => onFile(file, (folder, name) => realm.rehome(folder.namesIn(name))),
    mkdir: (file: unknown) => onFile(file, () => undefined),
    ...{ copyFile, rm, unlink: rm },
    rename: (from: unknown, to: unknown) => (copyFile(from, to), rm(from)),
  };
}
