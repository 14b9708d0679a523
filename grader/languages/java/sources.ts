import { posix } from "node:path";
import type { Assignment } from "../../assignment/assignment";
import { extensionOf, type SourceFile, stemOf } from "../../common/source-file";
import type { Sources } from "../language";
import { outlineOf, qualifiersOf } from "./outline";

/** Where provided code goes when the student has pasted a copy of it. No student's class may be under it. */
export const OUR_PACKAGE = "plumbline";

export function isJava(path: string): boolean {
  return extensionOf(path) === "java";
}

/** The other files whose types this one names. Of several that declare a type, the likeliest. */
export function filesUsedBy(file: SourceFile, files: readonly SourceFile[]): SourceFile[] {
  const { mentions, types, packageName } = outlineOf(file);
  const visible = files.filter((other) => {
    if (other === file || !isJava(other.path)) return false;
    const theirs = outlineOf(other).packageName;
    return theirs === packageName || theirs.split(".").every((part) => mentions.has(part));
  });
  const names = new Set(visible.flatMap((other) => outlineOf(other).topLevelTypes));
  return [...names]
    .filter((name) => mentions.has(name) && !types.includes(name))
    .map((name) => {
      const distance = ({ path }: SourceFile): number =>
        2 * posix.relative(`/${posix.dirname(file.path)}`, `/${path}`).split("/").length +
        Number(stemOf(path) !== name);
      const declaring = visible.filter((other) => outlineOf(other).topLevelTypes.includes(name));
      // `import a.Node` hides a Node of the file's own package.
      const qualifiers = qualifiersOf(file, name);
      const isNamed = (other: SourceFile): number =>
        Number(qualifiers.includes(outlineOf(other).packageName));
      return declaring.sort((a, b) => isNamed(b) - isNamed(a) || distance(a) - distance(b))[0];
    });
}

export interface Chosen {
  own: SourceFile[];
  provided: SourceFile[];
  /** The student's copies of provided files, which ours have replaced. */
  replaced: SourceFile[];
}

/** The modules and the files that they need. Any other, such as a test, may hold what it likes. A copy of provided code gives way to ours, unless it is of the `keptTypes`. */
export function chooseSources(
  { files, modules }: Sources,
  assignment: Assignment,
  keptTypes: readonly string[] = [],
): Chosen {
  const given = assignment.provided.filter(({ path }) => isJava(path));
  const providedTypes = given.flatMap((file) => outlineOf(file).topLevelTypes);
  const copies = files.filter((file) => {
    const types = isJava(file.path) ? outlineOf(file).topLevelTypes : [];
    return types.length > 0 && types.every((type) => providedTypes.includes(type));
  });

  const isKept = (copy: SourceFile): boolean =>
    outlineOf(copy).topLevelTypes.every((type) => keptTypes.includes(type));

  const reached = new Set(modules.values());
  const replaced = new Set<SourceFile>();
  for (const file of reached) {
    const declared = [...reached].flatMap(qualifiedTypesOf);
    for (const used of filesUsedBy(file, files)) {
      const isRival = qualifiedTypesOf(used).some((type) => declared.includes(type));
      if (!isRival) (copies.includes(used) && !isKept(used) ? replaced : reached).add(used);
    }
  }
  const own = [...reached];
  const isPasted = (file: SourceFile): boolean =>
    own.some((each) => outlineOf(each).types.some((type) => outlineOf(file).topLevelTypes.includes(type)));
  const aside = given.some(isPasted) ? [`${OUR_PACKAGE}.provided`] : [];
  const stillDue = given.filter((file) => !isPasted(file)).flatMap((file) => outlineOf(file).topLevelTypes);
  const packages = packagesExpecting(stillDue, own, copies);
  const provided = given.flatMap((file) => placeIn(isPasted(file) ? aside : [...aside, ...packages], file));
  return { own, provided, replaced: [...replaced] };
}

function qualifiedTypesOf(file: SourceFile): string[] {
  const { packageName, topLevelTypes } = outlineOf(file);
  return topLevelTypes.map((type) => `${packageName}.${type}`);
}

/** A package cannot see the default one, so students move provided code to wherever theirs is. */
function packagesExpecting(types: string[], own: SourceFile[], copies: SourceFile[]): string[] {
  const users = own.filter((file) => types.some((type) => outlineOf(file).mentions.has(type)));
  if (users.length === 0) return [];
  return [
    ...new Set([
      ...[...users, ...copies].map((file) => outlineOf(file).packageName),
      ...users.flatMap((file) => types.flatMap((type) => qualifiersOf(file, type))),
    ]),
  ];
}

function placeIn(packages: string[], file: SourceFile): SourceFile[] {
  if (outlineOf(file).packageName !== "") return [file];
  return packages.map((name) => (name === "" ? file : { ...file, text: `package ${name}; ${file.text}` }));
}
