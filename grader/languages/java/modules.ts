// Finds the compiled class for each module, and the method for each required signature.
// A note tells the student whenever the choice is not the obvious one.

import type { Assignment } from "../../assignment/assignment";
import { homeOf } from "../../assignment/requirements";
import type { Signature } from "../../types/signature";
import type { SourceFile } from "../../common/source-file";
import { listOf } from "../../common/words";
import { Rejection } from "../../results/rejection";
import type { Program } from "../language";
import type { Build } from "./compile/build";
import { ACCESS } from "./class-file/class-file";
import { binaryName, type ShowClass, simpleName } from "./class-file/descriptors";
import type { CompiledClass } from "./compile/compiler";
import { findInHelpers, findMember, type FoundMethod } from "./members";
import { namesInManifest } from "./compile/provided";

const LOCAL_OR_ANONYMOUS = /\$\d/;

export interface ResolvedModules extends Pick<Program, "uncompiled" | "isAbstract" | "notes"> {
  modules: Map<string, CompiledClass>;
  /** By the signature's key. */
  members: Map<string, FoundMethod>;
  /** Gives a class the name that it has in the manifest. */
  showDeclared: ShowClass;
}

export function resolveModules(
  built: Build,
  files: ReadonlyMap<string, SourceFile>,
  assignment: Assignment,
): ResolvedModules {
  const own = built.classes.filter(({ source }) => built.own.includes(source));
  const provided = built.classes.filter((each) => !own.includes(each));
  // The provided classes, and the types that have no file of their own.
  const otherNames = namesInManifest(assignment).filter((name) => !assignment.modules.includes(name));
  const notes: string[] = [];

  const modules = new Map<string, CompiledClass>();
  for (const [module, file] of files) {
    const inFile = own.filter(({ source }) => source === file);
    const found = findModuleClass(module, inFile, assignment);
    if (!found) continue;
    modules.set(module, found);
    if (nameOf(found) !== module) notes.push(`The class ${nameOf(found)} was graded as ${module}.`);
  }
  const [first] = modules.values();
  for (const name of otherNames) {
    // If the student pasted a copy of a provided type, their methods accept only objects of that copy.
    const isType = assignment.types.some((type) => type.name === name);
    const found = findInPackageOf(
      first,
      name,
      isType || homeOf(name, assignment) ? [...own, ...provided] : provided,
    );
    if (!found) continue;
    modules.set(name, found);
    if (own.includes(found) && provided.some((each) => nameOf(each) === name))
      notes.push(`The class ${name} in ${found.source.path} was used rather than the provided one.`);
  }

  const showDeclared = (type: string): string =>
    [...modules].find(([, { file }]) => binaryName(file.name) === type)?.[0] ?? simpleName(type);
  // If another module has a member of the same name, as with `main`, that one is no substitute.
  const helpersFor = ({ name }: Signature): CompiledClass[] =>
    own.filter(
      (each) =>
        !assignment.signatures.some((other) => other.name === name && modules.get(other.module) === each),
    );
  const inHelper = (signature: Signature): FoundMethod | undefined => {
    const found = onlyCandidate(findInHelpers(signature, helpersFor(signature), showDeclared), signature);
    if (found)
      notes.push(`${nameOf(found)}.${signature.name} was graded as ${signature.module}.${signature.name}.`);
    return found;
  };
  const members = new Map<string, FoundMethod>();
  for (const signature of assignment.signatures) {
    const { module, key, kind } = signature;
    const isProvided = !homeOf(module, assignment) && kind === "static";
    const owner = isProvided ? findInPackageOf(first, module, provided) : modules.get(module);
    if (!owner) continue;
    const overloads = assignment.signatures.filter(
      (other) => other !== signature && other.module === module && other.name === signature.name,
    );
    const found =
      findMember(signature, overloads, owner, built.classes, showDeclared) ??
      (isProvided || overloads.length > 0 ? undefined : inHelper(signature));
    if (found) members.set(key, found);
  }

  const leftOut = [...built.leftOut].filter(([name]) => otherNames.includes(name) && !modules.has(name));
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

/** The class with the module's name, or else the one with most of its methods. It is never another module's class. */
function findModuleClass(
  module: string,
  inFile: CompiledClass[],
  assignment: Assignment,
): CompiledClass | undefined {
  const depth = ({ file }: CompiledClass): number => file.name.split("$").length;
  const outermostFirst = inFile.toSorted((a, b) => depth(a) - depth(b));
  const named = outermostFirst.find((each) => nameOf(each) === module);
  if (named) return named;

  const required = assignment.signatures.filter((signature) => signature.module === module);
  const requiredMethodCount = ({ file }: CompiledClass): number =>
    required.filter(({ name }) => file.methods.some((method) => method.name === name)).length;
  const taken = namesInManifest(assignment);
  return outermostFirst
    .filter((each) => !LOCAL_OR_ANONYMOUS.test(each.file.name) && !taken.includes(nameOf(each)))
    .sort((a, b) => requiredMethodCount(b) - requiredMethodCount(a))
    .at(0);
}

/** Provided code may have been put in several packages. */
function findInPackageOf(
  neighbour: CompiledClass | undefined,
  name: string,
  classes: CompiledClass[],
): CompiledClass | undefined {
  const packageOf = (own: CompiledClass | undefined): string | undefined =>
    own?.file.name.replace(/[^/]*$/, "");
  const named = classes.filter((each) => nameOf(each) === name);
  return named.find((each) => packageOf(each) === packageOf(neighbour)) ?? named.at(0);
}

function onlyCandidate(candidates: FoundMethod[], { module, name }: Signature): FoundMethod | undefined {
  if (candidates.length <= 1) return candidates.at(0);
  throw new Rejection(
    "needs-review",
    `${module} has no ${name}, but ${listOf(candidates.map(nameOf))} each have one. Move one into ${module} and grade again.`,
  );
}

/** javac puts a number before the name of a class that is declared in a method. */
function nameOf({ file }: CompiledClass): string {
  return simpleName(file.name).replace(/^\d+(?=\D)/, "");
}
