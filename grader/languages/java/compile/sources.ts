// Which of a student's files are compiled.

import { posix } from "node:path";
import type { Assignment } from "../../../assignment/assignment";
import { type SourceFile, stemOf } from "../../../common/source-file";
import { listOf } from "../../../common/words";
import type { Sources } from "../../language";
import { isJava, outlineOf, qualifiersOf } from "./outline";
import { declaresAny, placeProvided, providedFor, providedJava } from "./provided";

export interface ChosenSources {
  own: SourceFile[];
  provided: SourceFile[];
  /** The student's copies of provided files, which ours have replaced. */
  replaced: SourceFile[];
  notes: string[];
}

/** The other files whose types this one names. If several declare a type, the most likely one is chosen. */
export function filesUsedBy(file: SourceFile, files: readonly SourceFile[]): SourceFile[] {
  const { mentions, types, packageName } = outlineOf(file);
  const visible = files.filter((other) => {
    if (other === file || !isJava(other.path)) return false;
    const otherPackage = outlineOf(other).packageName;
    return otherPackage === packageName || otherPackage.split(".").every((part) => mentions.has(part));
  });
  const names = new Set(visible.flatMap(typesOf));
  return [...names]
    .filter((name) => mentions.has(name) && !types.includes(name))
    .map((name) => likeliestSourceOf(name, file, visible));
}

/** Prefers the package that the user names, then the nearest folder, then a file named after the type. */
function likeliestSourceOf(type: string, user: SourceFile, files: readonly SourceFile[]): SourceFile {
  // `import a.Node` hides a Node of the file's own package.
  const qualifiers = qualifiersOf(user, type);
  const isImported = (file: SourceFile): number => Number(qualifiers.includes(outlineOf(file).packageName));
  const distance = ({ path }: SourceFile): number =>
    posix.relative(`/${posix.dirname(user.path)}`, `/${path}`).split("/").length;
  const isNamedForIt = ({ path }: SourceFile): number => Number(stemOf(path) === type);
  return files
    .filter((file) => typesOf(file).includes(type))
    .sort(
      (a, b) =>
        isImported(b) - isImported(a) || distance(a) - distance(b) || isNamedForIt(b) - isNamedForIt(a),
    )[0];
}

/** A file too broken to show its class counts as the class that it is named after. Otherwise an old copy would be graded. */
export function typesOf(file: SourceFile): string[] {
  const { topLevelTypes, tokens } = outlineOf(file);
  return topLevelTypes.length === 0 && tokens.some((token) => token.is("{"))
    ? [stemOf(file.path)]
    : topLevelTypes;
}

/**
 * Chooses the modules and the files that they need. Other files, such as tests, are ignored.
 * A student's copy of provided code is replaced by ours, unless it declares only `keptTypes`.
 */
export function chooseSources(
  { files, modules }: Sources,
  assignment: Assignment,
  keptTypes: readonly string[] = [],
): ChosenSources {
  const java = files.filter(({ path }) => isJava(path));
  const providedTypes = providedJava(assignment).flatMap(typesOf);
  const declaresOnly = (types: readonly string[], file: SourceFile): boolean =>
    typesOf(file).length > 0 && typesOf(file).every((type) => types.includes(type));
  const copies = java.filter((file) => declaresOnly(providedTypes, file));

  const reached = new Set(modules.values());
  // A student may give a class its own file, though the reference declares it in a module's.
  for (const { name, declaredIn } of assignment.types) {
    const isMissing =
      declaredIn &&
      modules.has(declaredIn) &&
      ![...reached].some((each) => outlineOf(each).types.includes(name));
    const declaring = isMissing ? java.filter((file) => declaresAny(file, [name])) : [];
    if (declaring.length > 0) reached.add(likeliestSourceOf(name, modules.get(declaredIn!)!, declaring));
  }
  const replaced = new Set<SourceFile>();
  for (const file of reached) {
    for (const used of [...filesUsedBy(file, java), ...modulesUsedThroughProvided(file, java, assignment)]) {
      if ([...reached].some((other) => declareSameType(used, other))) continue;
      if (copies.includes(used) && !declaresOnly(keptTypes, used)) replaced.add(used);
      else reached.add(used);
    }
  }
  const own = [...reached];
  const helpers = own.filter((file) => ![...modules.values()].includes(file));
  const unused = java.filter((file) => !reached.has(file) && !copies.includes(file));
  return {
    own,
    provided: placeProvided(own, copies, assignment),
    replaced: [...replaced],
    notes: helpers.flatMap((helper) => noteDuplicates(helper, unused, own[0])),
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

function declareSameType(a: SourceFile, b: SourceFile): boolean {
  const isSamePackage = outlineOf(a).packageName === outlineOf(b).packageName;
  return isSamePackage && typesOf(a).some((type) => typesOf(b).includes(type));
}

/** Notes other versions of a helper. A helper in the module's folder clearly wins over those in other folders. */
function noteDuplicates(helper: SourceFile, others: SourceFile[], module: SourceFile): string[] {
  const isBeside = ({ path }: SourceFile): boolean => posix.dirname(path) === posix.dirname(module.path);
  const asNear = isBeside(helper) ? others.filter(isBeside) : others;
  const codeOf = (file: SourceFile): string =>
    outlineOf(file)
      .tokens.map(({ text }) => text)
      .join(" ");
  const duplicates = asNear.filter(
    (other) => declareSameType(helper, other) && codeOf(other) !== codeOf(helper),
  );
  if (duplicates.length === 0) return [];
  return [`${helper.path} was used rather than ${listOf(duplicates.map(({ path }) => path))}.`];
}
