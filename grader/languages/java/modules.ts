// Which compiled class is each module, and which method each required one. A note says where it is not the obvious one.

import type { Assignment } from "../../assignment/assignment";
import type { Signature } from "../../types/signature";
import type { SourceFile } from "../../common/source-file";
import { listOf } from "../../common/words";
import { Rejection } from "../../results/rejection";
import type { Program } from "../language";
import type { Built } from "./compile/build";
import { ACCESS, dotted, simpleName } from "./class-file/class-file";
import { findInHelpers, findMember, type Found, type OwnClass } from "./members";
import { namesInManifest } from "./compile/provided";

export interface Resolved extends Pick<Program, "uncompiled" | "isAbstract" | "notes"> {
  modules: Map<string, OwnClass>;
  /** By the signature's key. */
  members: Map<string, Found>;
  /** A class's name, as the manifest has it. */
  showDeclared: (type: string) => string;
}

export function resolveModules(
  built: Built,
  files: ReadonlyMap<string, SourceFile>,
  assignment: Assignment,
): Resolved {
  const own = built.classes.filter(({ source }) => built.own.includes(source));
  const provided = built.classes.filter((each) => !own.includes(each));
  const providedNames = namesInManifest(assignment).filter((name) => !assignment.modules.includes(name));
  const notes: string[] = [];

  const modules = new Map<string, OwnClass>();
  for (const [module, file] of files) {
    const inFile = own.filter(({ source }) => source === file);
    const found = findModuleClass(module, inFile, assignment);
    if (!found) continue;
    modules.set(module, found);
    if (nameOf(found) !== module) notes.push(`The class ${nameOf(found)} was graded as ${module}.`);
  }
  const [first] = modules.values();
  for (const name of providedNames) {
    // The student's code takes only objects of its own pasted copy.
    const isType = assignment.types.some((type) => type.name === name);
    const found = findBeside(first, name, isType ? [...own, ...provided] : provided);
    if (!found) continue;
    modules.set(name, found);
    if (own.includes(found))
      notes.push(`The class ${name} in ${found.source.path} was used rather than the provided one.`);
  }

  const showDeclared = (type: string): string =>
    [...modules].find(([, { file }]) => dotted(file.name) === type)?.[0] ?? simpleName(type);
  const inHelper = (signature: Signature): Found | undefined => {
    const found = theOnly(findInHelpers(signature, own, showDeclared), signature);
    if (found)
      notes.push(`${nameOf(found)}.${signature.name} was graded as ${signature.module}.${signature.name}.`);
    return found;
  };
  const members = new Map<string, Found>();
  for (const signature of assignment.signatures) {
    const { module, key, kind } = signature;
    const isOurs = providedNames.includes(module) && kind === "static";
    const owner = isOurs ? findBeside(first, module, provided) : modules.get(module);
    if (!owner) continue;
    const found =
      findMember(signature, owner, built.classes, showDeclared) ?? (isOurs ? undefined : inHelper(signature));
    if (found) members.set(key, found);
  }

  const leftOut = [...built.leftOut].filter(([name]) => providedNames.includes(name) && !modules.has(name));
  return {
    modules,
    members,
    showDeclared,
    notes,
    uncompiled: new Map(leftOut.map(([name, message]) => [name, { message }])),
    isAbstract: (module) =>
      modules.has(module) ? (modules.get(module)!.file.access & ACCESS.abstract) !== 0 : undefined,
  };
}

/** The class in a module's file that has its name, or failing that most of its methods. Never another module's. */
function findModuleClass(module: string, inFile: OwnClass[], assignment: Assignment): OwnClass | undefined {
  const depth = ({ file }: OwnClass): number => file.name.split("$").length;
  const outermostFirst = inFile.toSorted((a, b) => depth(a) - depth(b));
  const named = outermostFirst.find((each) => nameOf(each) === module);
  if (named) return named;

  const required = assignment.signatures.filter((signature) => signature.module === module);
  const merit = ({ file }: OwnClass): number =>
    required.filter(({ name }) => file.methods.some((method) => method.name === name)).length;
  const taken = namesInManifest(assignment);
  return outermostFirst
    .filter((each) => !/\$\d/.test(each.file.name) && !taken.includes(nameOf(each)))
    .sort((a, b) => merit(b) - merit(a))
    .at(0);
}

/** Provided code may have been put in several packages. */
function findBeside(
  neighbour: OwnClass | undefined,
  name: string,
  classes: OwnClass[],
): OwnClass | undefined {
  const packageOf = (own: OwnClass | undefined): string | undefined => own?.file.name.replace(/[^/]*$/, "");
  const named = classes.filter((each) => nameOf(each) === name);
  return named.find((each) => packageOf(each) === packageOf(neighbour)) ?? named.at(0);
}

function theOnly(candidates: Found[], { module, name }: Signature): Found | undefined {
  if (candidates.length <= 1) return candidates.at(0);
  throw new Rejection(
    "needs-review",
    `${module} has no ${name}, but ${listOf(candidates.map(nameOf))} each have one. Move one into ${module} and grade again.`,
  );
}

/** javac puts a number before the name of a class that is declared in a method. */
function nameOf({ file }: OwnClass): string {
  return simpleName(file.name).replace(/^\d+(?=\D)/, "");
}
