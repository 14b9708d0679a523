// Which of a student's files are compiled.

import { posix } from "node:path";
import type { Assignment } from "../../../assignment/assignment";
import { type SourceFile, stemOf } from "../../../common/source-file";
import { listOf } from "../../../common/words";
import type { Sources } from "../../language";
import { isJava, outlineOf, qualifiersOf } from "./outline";
import { declaresAny, placeProvided, providedFor, providedJava } from "./provided";

export interface Chosen {
  own: SourceFile[];
  provided: SourceFile[];
  /** The student's copies of provided files, which ours have replaced. */
  replaced: SourceFile[];
  notes: string[];
}

/** The other files whose types this one names. Of several that declare a type, the likeliest. */
export function filesUsedBy(file: SourceFile, files: readonly SourceFile[]): SourceFile[] {
  const { mentions, types, packageName } = outlineOf(file);
  const visible = files.filter((other) => {
    if (other === file || !isJava(other.path)) return false;
    const theirs = outlineOf(other).packageName;
    return theirs === packageName || theirs.split(".").every((part) => mentions.has(part));
  });
  const names = new Set(visible.flatMap(typesOf));
  return [...names]
    .filter((name) => mentions.has(name) && !types.includes(name))
    .map((name) => {
      const distance = ({ path }: SourceFile): number =>
        2 * posix.relative(`/${posix.dirname(file.path)}`, `/${path}`).split("/").length +
        Number(stemOf(path) !== name);
      const declaring = visible.filter((other) => typesOf(other).includes(name));
      // `import a.Node` hides a Node of the file's own package.
      const qualifiers = qualifiersOf(file, name);
      const isNamed = (other: SourceFile): number =>
        Number(qualifiers.includes(outlineOf(other).packageName));
      return declaring.sort((a, b) => isNamed(b) - isNamed(a) || distance(a) - distance(b))[0];
    });
}

/** Code too broken to show its class still stands for the one that it is named after, or an old copy would. */
export function typesOf(file: SourceFile): string[] {
  const { topLevelTypes, methods } = outlineOf(file);
  return topLevelTypes.length === 0 && methods.length > 0 ? [stemOf(file.path)] : topLevelTypes;
}

/**
 * The modules and the files that they need. Any other, such as a test, may hold what it likes.
 * A copy of provided code gives way to ours, unless it is of the `keptTypes`.
 */
export function chooseSources(
  { files, modules }: Sources,
  assignment: Assignment,
  keptTypes: readonly string[] = [],
): Chosen {
  const java = files.filter(({ path }) => isJava(path));
  const providedTypes = providedJava(assignment).flatMap(typesOf);
  const isOf = (types: readonly string[], file: SourceFile): boolean =>
    typesOf(file).length > 0 && typesOf(file).every((type) => types.includes(type));
  const copies = java.filter((file) => isOf(providedTypes, file));

  const reached = new Set(modules.values());
  const replaced = new Set<SourceFile>();
  for (const file of reached) {
    for (const used of [...filesUsedBy(file, java), ...modulesUsedThroughProvided(file, java, assignment)]) {
      if ([...reached].some((other) => areRivals(used, other))) continue;
      (copies.includes(used) && !isOf(keptTypes, used) ? replaced : reached).add(used);
    }
  }
  const own = [...reached];
  const helpers = own.filter((file) => ![...modules.values()].includes(file));
  const passedOver = java.filter((file) => !reached.has(file) && !copies.includes(file));
  return {
    own,
    provided: placeProvided(own, copies, assignment),
    replaced: [...replaced],
    notes: helpers.flatMap((helper) => noteRivals(helper, passedOver, own[0])),
  };
}

function modulesUsedThroughProvided(
  user: SourceFile,
  files: SourceFile[],
  assignment: Assignment,
): SourceFile[] {
  const used = providedFor(outlineOf(user).mentions, assignment).flatMap((file) =>
    assignment.modules.filter((module) => outlineOf(file).mentions.has(module)),
  );
  const isNamedForIt = (file: SourceFile): number => Number(used.includes(stemOf(file.path)));
  return files.filter((file) => declaresAny(file, used)).sort((a, b) => isNamedForIt(b) - isNamedForIt(a));
}

function areRivals(a: SourceFile, b: SourceFile): boolean {
  const isSamePackage = outlineOf(a).packageName === outlineOf(b).packageName;
  return isSamePackage && typesOf(a).some((type) => typesOf(b).includes(type));
}

/** A helper beside the module is plainly meant, rather than one in another folder. */
function noteRivals(helper: SourceFile, others: SourceFile[], module: SourceFile): string[] {
  const isBeside = ({ path }: SourceFile): boolean => posix.dirname(path) === posix.dirname(module.path);
  const asNear = isBeside(helper) ? others.filter(isBeside) : others;
  const codeOf = (file: SourceFile): string =>
    outlineOf(file)
      .tokens.map(({ text }) => text)
      .join(" ");
  const rivals = asNear.filter((other) => areRivals(helper, other) && codeOf(other) !== codeOf(helper));
  if (rivals.length === 0) return [];
  return [`${helper.path} was used rather than ${listOf(rivals.map(({ path }) => path))}.`];
}
