// Which provided files are compiled with a submission, and in which packages.

import type { Assignment } from "../../../assignment/assignment";
import type { SourceFile } from "../../../common/source-file";
import { isJava, isName, outlineOf, qualifiersOf } from "./outline";
import { replacing, withEdits } from "../../../syntax/tree";

/** A provided class gets this prefix if the student pasted a copy of it. `simpleName` removes the prefix. */
const RENAME_PREFIX = "Provided$";

export function providedJava({ provided }: Assignment): SourceFile[] {
  return provided.filter(({ path }) => isJava(path));
}

/** The classes that a check may use: the student's modules and the provided ones. */
export function namesInManifest({ types, signatures, suite }: Assignment): string[] {
  return [
    ...new Set([
      ...types.map(({ name }) => name),
      ...signatures.map(({ module }) => module),
      ...(suite?.junit?.provided ?? []),
    ]),
  ];
}

export function declaresAny(file: SourceFile, names: Iterable<string>): boolean {
  const wanted = new Set(names);
  return isJava(file.path) && outlineOf(file).topLevelTypes.some((type) => wanted.has(type));
}

/** The provided files that declare one of these names, and those that they use. */
export function providedFor(names: Iterable<string>, assignment: Assignment): SourceFile[] {
  const given = providedJava(assignment);
  const wanted = [...names];
  const reached = new Set(given.filter((file) => declaresAny(file, wanted)));
  for (const user of reached)
    for (const file of given) if (declaresAny(file, outlineOf(user).mentions)) reached.add(file);
  return [...reached];
}

/** The provided code that the student's files or the checks use, placed where both can see it. */
export function placeProvided(own: SourceFile[], copies: SourceFile[], assignment: Assignment): SourceFile[] {
  const mentioned = own.flatMap((file) => [...outlineOf(file).mentions]);
  const needed = providedFor([...mentioned, ...namesInManifest(assignment)], assignment);
  const packages = packagesExpecting(needed, own, copies);
  return needed.flatMap((file) => {
    const placed =
      outlineOf(file).packageName === ""
        ? packages.map((name) => placeIn(name, file, own, assignment.modules))
        : [file];
    return placed.map((each) => renamedIfPasted(each, own));
  });
}

/** A package cannot see the default one, so students move provided code to wherever their own is. */
function packagesExpecting(provided: SourceFile[], own: SourceFile[], copies: SourceFile[]): string[] {
  const types = provided.flatMap((file) => outlineOf(file).topLevelTypes);
  const users = own.filter((file) => types.some((type) => outlineOf(file).mentions.has(type)));
  if (users.length === 0) return [outlineOf(own[0]).packageName];
  return [
    ...new Set([
      ...[...users, ...copies].map((file) => outlineOf(file).packageName),
      ...users.flatMap((file) => types.flatMap((type) => qualifiersOf(file, type))),
    ]),
  ];
}

/** Moves a file to a package, and imports the student's modules from other packages. Line numbers stay the same. */
function placeIn(packageName: string, file: SourceFile, own: SourceFile[], modules: string[]): SourceFile {
  const imports = own
    .map(outlineOf)
    .filter((outline) => outline.packageName !== "" && outline.packageName !== packageName)
    .flatMap((outline) =>
      outline.topLevelTypes
        .filter((type) => modules.includes(type) && outlineOf(file).mentions.has(type))
        .map((type) => `import ${outline.packageName}.${type}; `),
    );
  const header = (packageName === "" ? "" : `package ${packageName}; `) + imports.join("");
  return header === "" ? file : { ...file, text: header + file.text };
}

function renamedIfPasted(file: SourceFile, own: SourceFile[]): SourceFile {
  const { packageName, topLevelTypes, tokens } = outlineOf(file);
  const pasted = own
    .map(outlineOf)
    .filter((outline) => outline.packageName === packageName)
    .flatMap((outline) => outline.topLevelTypes.filter((type) => topLevelTypes.includes(type)));
  if (pasted.length === 0) return file;
  const names = tokens.filter((token) => isName(token) && pasted.includes(token.text));
  return withEdits(
    file,
    names.map((name) => replacing(name, RENAME_PREFIX + name.text)),
  );
}
