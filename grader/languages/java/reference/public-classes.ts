// Chooses the classes and members of a Java reference that students must write, and the provided ones that those use.

import type { OmitList } from "../../../assignment/omit";
import { type SourceFile, stemOf } from "../../../common/source-file";
import { MAIN } from "../../../types/signature";
import { type ClassMember, CONSTRUCTOR } from "../class-file/class-file";
import { binaryName, genericTypesOf, simpleName } from "../class-file/descriptors";
import type { Build } from "../compile/build";
import type { CompiledClass } from "../compile/compiler";
import { type FoundMethod, withSupertypes } from "../members";
import { hasFlag, onlyHoldsData } from "./declarations";

export interface PublicClass extends CompiledClass {
  name: string;
  isProvided: boolean;
  /** Whether it is the class that its file is for, rather than a nested or a second one. */
  isModule: boolean;
  /** A record that checks pass by value. */
  isData: boolean;
  members: FoundMethod[];
}

export function publicClassesOf(
  built: Build,
  moduleFiles: readonly SourceFile[],
  omitted: OmitList,
): PublicClass[] {
  const { classes, own } = built;
  const mainClasses = moduleFiles.flatMap((source) => mainClassIn(source, classes) ?? []);
  const publicOnes = mainClasses.filter(({ file }) => hasFlag(file, "public"));
  const chosen = new Set(publicOnes.length > 0 ? publicOnes : mainClasses);
  const named = (name: string): CompiledClass | undefined =>
    classes.find(({ file }) => binaryName(file.name) === name);

  // A class that a signature names is needed too. So is a supertype, unless it is a helper.
  const usedInSignatures = new Set<CompiledClass>();
  const isHelper = (each: CompiledClass): boolean => own.includes(each.source) && !chosen.has(each);
  for (const each of chosen) {
    for (const parent of withSupertypes(each, classes).filter((parent) => !isHelper(parent)))
      chosen.add(parent);
    const isLibrary = !own.includes(each.source);
    const members = onlyHoldsData(each)
      ? each.file.fields
      : isLibrary
        ? []
        : membersOf(each, [each]).map(({ method }) => method);
    const required = members.filter(({ name }) => !omitted.has(simpleName(each.file.name), name));
    for (const used of required.flatMap(classNamesIn).flatMap((name) => named(name) ?? [])) {
      chosen.add(used);
      if (used !== each) usedInSignatures.add(used);
    }
  }

  return [...chosen].map((each) => {
    const isData = onlyHoldsData(each) && usedInSignatures.has(each);
    const isType = hasFlag(each.file, "interface") || hasFlag(each.file, "enum") || isData;
    // What it inherits from a helper counts as its own.
    const owners = withSupertypes(each, classes).filter((parent) => parent === each || isHelper(parent));
    const members = isData || hasFlag(each.file, "enum") ? [] : membersOf(each, owners);
    const hasObjects = usedInSignatures.has(each) || hasInstanceMembers(each, members, classes);
    return {
      ...each,
      name: simpleName(each.file.name),
      isProvided: !own.includes(each.source),
      isModule: mainClassIn(each.source, classes) === each && own.includes(each.source) && !isType,
      isData,
      members: members.filter(
        ({ method }) => method.name !== CONSTRUCTOR || (hasObjects && !hasFlag(each.file, "abstract")),
      ),
    };
  });
}

function mainClassIn(source: SourceFile, classes: readonly CompiledClass[]): CompiledClass | undefined {
  const topLevel = classes.filter((each) => each.source === source && !each.file.name.includes("$"));
  return (
    topLevel.find(({ file }) => hasFlag(file, "public")) ??
    topLevel.find(({ file }) => simpleName(file.name) === stemOf(source.path)) ??
    topLevel.at(0)
  );
}

/** Its public members. If it has none but `main` and constructors, then all that are not private. */
function membersOf(each: CompiledClass, owners: readonly CompiledClass[]): FoundMethod[] {
  const all = owners.flatMap((owner) =>
    [...owner.file.fields, ...owner.file.methods].map((method) => ({ ...owner, method })),
  );
  const signatureOf = ({ method }: FoundMethod): string =>
    method.name + method.descriptor.replace(/\).*/, "");
  // A synthetic method is how javac implements an abstract one whose parameters are generic.
  const overrides = (lower: FoundMethod, upper: FoundMethod): boolean =>
    signatureOf(lower) === signatureOf(upper) &&
    (!hasFlag(lower.method, "synthetic") || (lower.file !== upper.file && hasFlag(upper.method, "abstract")));
  const distinct = all.filter(
    (member, index) =>
      !hasFlag(member.method, "synthetic") &&
      (!member.method.name.startsWith("<") ||
        (member.method.name === CONSTRUCTOR && member.file === each.file)) &&
      !all.slice(0, index).some((earlier) => overrides(earlier, member)),
  );
  const isOrdinary = ({ method: { name } }: FoundMethod): boolean => name !== CONSTRUCTOR && name !== MAIN;
  const publicOnes = distinct.filter(({ method }) => hasFlag(method, "public"));
  const isPublicClass = hasFlag(each.file, "public");
  if (
    publicOnes.some(isOrdinary) &&
    (isPublicClass || publicOnes.some(({ method }) => method.name === CONSTRUCTOR))
  )
    return publicOnes;
  const visible = distinct.filter(({ method }) => !hasFlag(method, "private"));
  // A field that is not public is part of the interface only if there is nothing else, as in a node of a list.
  const methods = visible.filter(
    ({ method }) => method.descriptor.startsWith("(") || hasFlag(method, "public"),
  );
  return methods.some(isOrdinary) || methods.some(({ method }) => method.name === MAIN) ? methods : visible;
}

/** javac gives a class of static methods a constructor too, which nobody is meant to call. */
function hasInstanceMembers(
  each: CompiledClass,
  members: FoundMethod[],
  classes: readonly CompiledClass[],
): boolean {
  const isOfInstance = ({ method }: FoundMethod): boolean =>
    !hasFlag(method, "static") && method.name !== CONSTRUCTOR;
  return members.some(isOfInstance) || withSupertypes(each, classes).length > 1;
}

function classNamesIn(member: ClassMember): string[] {
  const names: string[] = [];
  genericTypesOf(member, (name) => String(names.push(name)));
  return names;
}
