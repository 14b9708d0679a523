import { ACCESS, type ClassFile, type ClassMember, dotted, type Reference, simpleName } from "./class-file";
import { ClassPatch, renameClass } from "./class-patch";
import { FILE_STREAMS, rulingOnFiles } from "./file-rules";
import { HOOKS, type Ruling, rulingOn, THREAD_LOCAL_RANDOM } from "./rules";

/** The guest's class loader throws when it is asked for a class in here. */
const REFUSED = "plumbline/refused/";

export interface Surroundings {
  /** The student's classes and the provided ones, by name. */
  classes: ReadonlyMap<string, ClassFile>;
  /** Provided classes, whose static methods serve in place of a pasted copy's. */
  provided: readonly ClassFile[];
  /** As "Module.method". */
  pause?: string;
  /** The guest's classes that lead to its private folder, where the assignment has one. */
  fileHooks?: readonly ClassFile[];
}

/**
 * A class with each use of Java's library replaced, refused or left, as rules.ts says. A refusal is met only
 * where that use is run, so it fails the checks that reach it and no others.
 */
export function restrain(file: ClassFile, surroundings: Surroundings): { bytes: Buffer; notes: string[] } {
  const { classes, provided, pause, fileHooks } = surroundings;
  const patch = new ClassPatch(file);
  for (const reference of file.references()) {
    const definer = staticDefinerOf(reference, classes);
    const original = definer && provided.find((each) => isCopyOf(each, definer, reference));
    const isPause = definer && `${simpleName(definer.name)}.${reference.name}` === pause;
    if (isPause && /^\([IJD]\)V$/.test(reference.descriptor)) patch.moveTo(HOOKS, reference);
    else if (original && !provided.includes(definer)) patch.moveTo(original.name, reference);
    else {
      const ruling = strictestRuling(reference, surroundings);
      // A factory cannot stand in for a call of `super`.
      const isSuper = ruling.kind === "factory" && reference.owner === file.superclass;
      apply(
        patch,
        reference,
        isSuper ? { kind: "refused", what: `a subclass of ${reference.owner} on a file` } : ruling,
      );
    }
  }
  const renamed = [THREAD_LOCAL_RANDOM, ...(fileHooks ? FILE_STREAMS : [])];
  const bytes = renamed.reduce(
    (sofar, { name, standIn }) => renameClass(sofar, name, standIn),
    patch.finish(),
  );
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

function matches(member: ClassMember, { name, descriptor }: Reference): boolean {
  return member.name === name && member.descriptor === descriptor;
}

/** A member that a student's class inherits from Java's is ruled on as Java's, even when called through their interface. */
function strictestRuling(reference: Reference, { classes, fileHooks }: Surroundings): Ruling {
  const sourcesOf = (owner: string): string[] => {
    const own = classes.get(owner);
    if (!own) return [owner];
    const isDeclared = [...own.methods, ...own.fields].some((member) => matches(member, reference));
    return isDeclared ? [] : [own.superclass, ...own.interfaces].flatMap(sourcesOf);
  };
  const implementersOf = (owner: string): string[] =>
    [...classes.values()]
      .filter(({ interfaces }) => interfaces.includes(owner))
      .flatMap(({ name }) => [name, ...implementersOf(name)]);
  const owners = [reference.owner, ...(classes.has(reference.owner) ? implementersOf(reference.owner) : [])];
  const rulings = owners
    .flatMap(sourcesOf)
    .map((owner) => ({ ...reference, owner }))
    .map((use) => (fileHooks && rulingOnFiles(use, fileHooks)) ?? rulingOn(use, (name) => classes.has(name)));
  return rulings.find(({ kind }) => kind !== "allowed") ?? { kind: "allowed" };
}

function apply(patch: ClassPatch, reference: Reference, ruling: Ruling): void {
  if (ruling.kind === "refused")
    patch.refuse(
      REFUSED + ruling.what,
      reference,
      ruling.what === reference.owner && reference.name === "<init>",
    );
  if (ruling.kind === "hooked") patch.moveTo(ruling.hook, reference);
  if (ruling.kind === "hooked-with-object") patch.moveToStatic(ruling.hook, reference);
  if (ruling.kind === "factory") patch.moveToFactory(ruling.hook, { ...reference, ...ruling });
  if (ruling.kind === "subclassed") patch.moveToSubclass(ruling.subclass, reference);
}
