import {
  ACCESS,
  type ClassFile,
  type ClassMember,
  dotted,
  type Member,
  type Reference,
  simpleName,
} from "../class-file/class-file";
import { ClassPatch, renameClass } from "./class-patch";
import { GUEST, type Hooks, SHIMS } from "./hooks";
import { type Ruling, rulingOn } from "./rules";

/** The guest's class loader throws when it is asked for a class in here. */
const REFUSED = "plumbline/refused/";

const HASH_CODE = { name: "hashCode", descriptor: "()I" };
const NUMBER_OBJECT = {
  owner: `${GUEST}/IdentityHashes`,
  name: "assign",
  descriptor: "(Ljava/lang/Object;)V",
};
const NOTE_REFUSAL = { owner: `${GUEST}/Hooks`, name: "noteRefusal", descriptor: "(Ljava/lang/String;)V" };

export interface Surroundings {
  /** The student's classes and the provided ones, by name. */
  classes: ReadonlyMap<string, ClassFile>;
  /** Provided classes, whose static methods serve in place of a pasted copy's. */
  provided: readonly ClassFile[];
  /** As "Module.method". */
  pause?: string;
  hooks: Hooks;
  fileAccess: boolean;
}

/**
 * A class with each use of Java's library replaced, refused or left, as hooks.ts and rules.ts say. A refusal is
 * met only where that use is run, so it fails the checks that reach it and no others.
 */
export function restrain(file: ClassFile, surroundings: Surroundings): { bytes: Buffer; notes: string[] } {
  const { classes, provided, pause } = surroundings;
  const patch = new ClassPatch(file);
  for (const reference of file.references()) {
    const definer = staticDefinerOf(reference, classes);
    const original = definer && provided.find((each) => isCopyOf(each, definer, reference));
    const isPause = definer && `${simpleName(definer.name)}.${reference.name}` === pause;
    if (isPause && /^\([IJD]\)V$/.test(reference.descriptor))
      patch.moveToHook({ ...reference, owner: `${GUEST}/Hooks`, name: "pause" }, reference);
    else if (original && !provided.includes(definer)) patch.moveTo(original.name, reference);
    else apply(patch, reference, rulingIn(file, reference, surroundings));
  }
  if (!classes.has(file.superclass) && !declares(file, HASH_CODE)) patch.callAfterSuper(NUMBER_OBJECT);
  // What provided code goes without would mark the whole class of students.
  if (!provided.includes(file)) patch.callWhenSkipping(NOTE_REFUSAL);

  const bytes = [...SHIMS].reduce((sofar, [name, shim]) => renameClass(sofar, name, shim), patch.finish());
  const notes = [...patch.skipped].map(
    ({ owner }) =>
      `${simpleName(file.name)} sets a static field with a part of ${dotted(owner)} that is not available here, and gets null or 0.`,
  );
  return { bytes, notes };
}

/** Where it is a static method of the student's or of provided code: the class that has it, perhaps a superclass. */
function staticDefinerOf(reference: Reference, classes: Surroundings["classes"]): ClassFile | undefined {
  const own = classes.get(reference.owner);
  return !own || isStatic(own, reference)
    ? own
    : staticDefinerOf({ ...reference, owner: own.superclass }, classes);
}

function isCopyOf(original: ClassFile, copy: ClassFile, reference: Reference): boolean {
  return simpleName(copy.name) === simpleName(original.name) && isStatic(original, reference);
}

function isStatic({ methods }: ClassFile, reference: Reference): boolean {
  return methods.some((method) => matches(method, reference) && method.access & ACCESS.static);
}

function declares({ methods, fields }: ClassFile, wanted: Omit<Member, "owner">): boolean {
  return [...methods, ...fields].some((member) => matches(member, wanted));
}

function matches(member: ClassMember, { name, descriptor }: Omit<Member, "owner">): boolean {
  return member.name === name && member.descriptor === descriptor;
}

function rulingIn(file: ClassFile, reference: Reference, surroundings: Surroundings): Ruling {
  const hook = libraryMembersFor(reference, surroundings.classes)
    .map((member) => surroundings.hooks.find(member))
    .find(Boolean);
  // A hook cannot stand for `super(…)`, and for `super.method(…)` it would call the overriding method again.
  const isConstructor = reference.name === "<init>";
  const mayBeSuper = reference.owner === file.superclass && (isConstructor || overrides(file, reference));
  const ruling = strictestRuling(reference, surroundings);
  if (hook && !mayBeSuper) return { kind: "hooked", hook, isOptional: ruling.kind === "allowed" };
  return hook && isConstructor && ruling.kind === "refused"
    ? { ...ruling, what: `a subclass of ${ruling.what}` }
    : ruling;
}

function overrides(file: ClassFile, reference: Reference): boolean {
  return declares(file, reference) && !isStatic(file, reference);
}

/** The members of Java's own classes that this one is, or that a student's class inherits it from. */
function libraryMembersFor(member: Member, classes: Surroundings["classes"]): Member[] {
  const own = classes.get(member.owner);
  if (!own) return [member];
  if (declares(own, member)) return [];
  return [own.superclass, ...own.interfaces].flatMap((owner) =>
    libraryMembersFor({ ...member, owner }, classes),
  );
}

/** A member that a student's class inherits from Java's is ruled on as Java's, even when called through their interface. */
function strictestRuling(reference: Reference, { classes, fileAccess }: Surroundings): Ruling {
  const implementersOf = (owner: string): string[] =>
    [...classes.values()]
      .filter(({ interfaces }) => interfaces.includes(owner))
      .flatMap(({ name }) => [name, ...implementersOf(name)]);
  const owners = [reference.owner, ...(classes.has(reference.owner) ? implementersOf(reference.owner) : [])];
  const rulings = owners
    .flatMap((owner) => libraryMembersFor({ ...reference, owner }, classes))
    .map((member) => rulingOn(member, (name) => classes.has(name), fileAccess));
  return rulings.find(({ kind }) => kind !== "allowed") ?? { kind: "allowed" };
}

function apply(patch: ClassPatch, reference: Reference, ruling: Ruling): void {
  if (ruling.kind === "hooked") {
    // Java links `e::printStackTrace` to a static method only if that takes exactly the type of `e`.
    if (ruling.isOptional) patch.keepInMethodReferences(reference);
    patch.moveToHook(ruling.hook, reference);
  }
  if (ruling.kind === "subclassed") patch.moveToSubclass(ruling.subclass, reference);
  if (ruling.kind !== "refused") return;
  // A class's name can hold no dot, and with slashes it might be renamed as a shim's.
  const refusal = REFUSED + ruling.what.replace(/[./]/g, "#");
  patch.refuse(refusal, reference, ruling.isWholeClass === true && reference.name === "<init>");
}
