// A course's libraries. Their classes are rewritten and sent to the guest like provided ones, if a program can reach them.

import { readFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import type { Assignment } from "../../../assignment/assignment";
import { messageOf } from "../../../common/faults";
import { once } from "../../../common/once";
import { graderError } from "../../../results/rejection";
import { ClassFile } from "../class-file/class-file";
import { simpleName } from "../class-file/descriptors";
import type { CompiledClass } from "./compiler";

/** Each class is parsed when it is first needed. */
type Library = Map<string, () => CompiledClass>;

const libraries = new WeakMap<readonly string[], Library>();

/** The classes that the `compiled` ones use, directly or not, and those with one of these simple `names`. */
export function classesFromJars(
  compiled: readonly CompiledClass[],
  names: readonly string[],
  { jars }: Assignment,
): CompiledClass[] {
  if (jars.length === 0) return [];
  const library = libraryOf(jars);
  const compiledNames = compiled.map(({ file }) => file.name);
  const missing = names.filter((name) => !compiledNames.some((each) => simpleName(each) === name));
  const wanted = new Set([
    ...compiled.flatMap(({ file }) => file.mentionedClasses()),
    ...[...library.keys()].filter((name) => !name.includes("$") && missing.includes(simpleName(name))),
  ]);
  const found: CompiledClass[] = [];
  for (const name of wanted) {
    const each = compiledNames.includes(name) ? undefined : library.get(name)?.();
    if (!each) continue;
    found.push(each);
    for (const used of each.file.mentionedClasses()) wanted.add(used);
  }
  return found;
}

/** With their packages, such as java/lang/String. */
export function classNamesInJars(jars: readonly string[]): string[] {
  return [...libraryOf(jars).keys()];
}

function libraryOf(jars: readonly string[]): Library {
  // The first jar that has a class wins, as on a class path.
  if (!libraries.has(jars)) libraries.set(jars, new Map(jars.toReversed().flatMap(classesIn)));
  return libraries.get(jars)!;
}

function classesIn(jar: string): [name: string, read: () => CompiledClass][] {
  const source = { path: path.basename(jar), text: "" };
  try {
    const entries = unzipSync(readFileSync(jar), { filter: ({ name }) => name.endsWith(".class") });
    return Object.entries(entries).map(([name, bytes]) => [
      name.slice(0, -".class".length),
      once(() => ({ source, file: new ClassFile(Buffer.from(bytes)) })),
    ]);
  } catch (error) {
    throw graderError(`the provided library ${source.path} cannot be read: ${messageOf(error)}`);
  }
}
