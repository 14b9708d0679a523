// Where an assignment has `fileAccess`: how Java's ways to files lead to the guest's folder in memory, and none to the disk.

import type { ClassFile, Reference } from "./class-file";
import { anyOf, type Ruling } from "./rules";

const GUEST = "plumbline/guest";

export const FILE_HOOKS = [`${GUEST}/IoHooks`, `${GUEST}/NioHooks`];

/** Ours take their places wherever they are named. */
export const FILE_STREAMS = ["FileInputStream", "FileOutputStream", "FileReader", "FileWriter"].map(
  (name) => ({
    name: `java/io/${name}`,
    standIn: `${GUEST}/FileStreams$${name}`,
  }),
);

/** These work on names alone. */
const HARMLESS = anyOf(String.raw`
  java/io/File\.(<init>|getName|get(Absolute)?Path|getAbsoluteFile|getParent(File)?|isAbsolute|toPath|separator(Char)?)
  java/nio/file/Path\.(of|getFileName|getParent|normalize|resolve(Sibling)?|toAbsolutePath|toFile|(starts|ends)With)
  java/(io/File|nio/file/Path)\.(toString|equals|hashCode|compareTo)
  java/nio/file/(Paths\.get|Standard(Open|Copy)Option\.\w+)`);

/** Undefined for a use that has nothing to do with files, or that the hooks lack and the usual rules refuse. */
export function rulingOnFiles(
  { owner, name, descriptor }: Reference,
  hooks: readonly ClassFile[],
): Ruling | undefined {
  if (FILE_STREAMS.some((stream) => stream.name === owner)) return { kind: "allowed" };
  if (HARMLESS.test(`${owner}.${name}`) && !descriptor.includes("java/net/")) return { kind: "allowed" };

  const hookWith = (method: string, types: string): string | undefined =>
    hooks.find(({ methods }) => methods.some((each) => each.name === method && each.descriptor === types))
      ?.name;
  if (name === "<init>") {
    const factory = {
      name: `new${owner.slice(owner.lastIndexOf("/") + 1)}`,
      descriptor: descriptor.replace(/V$/, `L${owner};`),
    };
    const hook = hookWith(factory.name, factory.descriptor);
    return hook ? { kind: "factory", hook, ...factory } : undefined;
  }
  const ofFiles = owner === "java/nio/file/Files" && hookWith(name, descriptor);
  if (ofFiles) return { kind: "hooked", hook: ofFiles };
  const ofFile = owner === "java/io/File" && hookWith(name, `(L${owner};${descriptor.slice(1)}`);
  if (ofFile) return { kind: "hooked-with-object", hook: ofFile };
  return /^java\/(io\/File|nio\/file\/(Files|Path))$/.test(owner)
    ? { kind: "refused", what: `${owner}#${name}` }
    : undefined;
}
