// Rewrites a compiled class for the guest. Each use of Java's library is sent to a hook (hooks.ts), or else is
// allowed or refused (rules.ts). A refused use throws only when it runs, so it fails only the checks that reach it.

import { ACCESS, type ClassFile, CONSTRUCTOR, type Member, type Reference } from "../class-file/class-file";
import { renameClass } from "../class-file/constant-pool";
import { binaryName, simpleName } from "../class-file/descriptors";
import { ClassPatch } from "./class-patch";
import { GUEST, type Hooks, SHIMS } from "./hooks";
import { type Rule, ruleFor } from "./rules";

/** The guest's class loader throws when it is asked for a class in this package. */
const REFUSED_PACKAGE = "plumbline/refused/";

const HASH_CODE = { name: "hashCode", descriptor: "()I" };
const ASSIGN_HASH = { owner: `${GUEST}/IdentityHashes`, name: "assign", descriptor: "(Ljava/lang/Object;)V" };
const NOTE_REFUSAL = { owner: `${GUEST}/Hooks`, name: "noteRefusal", descriptor: "(Ljava/lang/String;)V" };
/** Takes an int, a long or a double, and returns nothing. */
const PAUSE_DESCRIPTOR = /^\([IJD]\)V$/;

const ASSERT_TIMEOUT = /^org\/junit\/jupiter\/api\/Assertions\.assertTimeout(Preemptively)?$/;
/** Refused to tests too, so that they do the same at every isolation level. */
const OUTSIDE_WORLD = /^java\/(io\/(Random|File)|nio\/(file|channels)|net\/\w*Socket|lang\/Process)/;

type Classes = ReadonlyMap<string, ClassFile>;
type NameAndType = Omit<Member, "owner">;

export interface RewriteContext {
  /** The student's classes and the provided ones, by name. */
  classes: Classes;
  provided: readonly ClassFile[];
  /** Whether the class that is being rewritten is provided, or a copy of such a class. */
  isProvided: boolean;
  /** Whether it belongs to the instructor's JUnit tests. */
  isTest?: boolean;
  /** The assignment's pause method, as "Module.method". */
  pause?: string;
  hooks: Hooks;
  fileAccess: boolean;
}

export function rewriteClass(file: ClassFile, context: RewriteContext): { bytes: Buffer; notes: string[] } {
  const patch = new ClassPatch(file);
  for (const reference of file.references()) {
    if (context.isTest && ASSERT_TIMEOUT.test(`${reference.owner}.${reference.name}`))
      patch.useHook(reference, { ...reference, owner: "plumbline/junit/JupiterTimeouts", name: "within" });
    else if (!redirectStaticCall(patch, reference, context))
      redirectLibraryUse(patch, reference, file, context);
  }
  if (!context.classes.has(file.superclass) && !declares(file, HASH_CODE)) patch.callAfterSuper(ASSIGN_HASH);
  // Reporting a refusal in provided code would flag every student.
  if (!context.isProvided) patch.callWhenSkipping(NOTE_REFUSAL);

  const { bytes, skipped } = patch.finish();
  const notes = skipped.map(
    ({ owner }) =>
      `${simpleName(file.name)} sets a static field with a part of ${binaryName(owner)} that is not available here, and gets null or 0.`,
  );
  return { bytes: withShims(bytes), notes };
}

function withShims(original: Buffer): Buffer {
  let bytes = original;
  for (const [name, shim] of SHIMS) bytes = renameClass(bytes, name, shim);
  return bytes;
}

/** Redirects a call of the pause method, or of a student's copy of a provided method. Returns whether it did. */
function redirectStaticCall(patch: ClassPatch, reference: Reference, context: RewriteContext): boolean {
  const { classes, provided, pause } = context;
  const declarer = declarerOfStatic(reference, classes);
  if (!declarer) return false;
  const className = simpleName(declarer.name);
  if (`${className}.${reference.name}` === pause && PAUSE_DESCRIPTOR.test(reference.descriptor)) {
    patch.useHook(reference, { owner: `${GUEST}/Hooks`, name: "pause", descriptor: reference.descriptor });
    return true;
  }
  const original = provided.find(
    (each) => simpleName(each.name) === className && declaresStatic(each, reference),
  );
  if (!original || provided.includes(declarer)) return false;
  patch.changeOwner(reference, original.name);
  return true;
}

function redirectLibraryUse(
  patch: ClassPatch,
  reference: Reference,
  file: ClassFile,
  context: RewriteContext,
): void {
  const rule = strictestRule(reference, context);
  const hook = libraryMembersFor(reference, context.classes)
    .map((member) => context.hooks.find(member))
    .find(Boolean);
  const isConstructor = reference.name === CONSTRUCTOR;
  // A hook cannot replace `super(…)`, and for `super.method(…)` it would call the overriding method again.
  const mayBeSuperCall = reference.owner === file.superclass && (isConstructor || overrides(file, reference));

  if (hook && !mayBeSuperCall) {
    // Java links `e::printStackTrace` to a static method only if that takes exactly the type of `e`.
    // So method references keep the original, where that is allowed.
    patch.useHook(reference, hook, rule.kind === "allowed");
  } else if (rule.kind === "subclassed") {
    patch.useSubclass(reference, rule.subclass);
  } else if (rule.kind === "refused") {
    const what = hook && isConstructor ? `a subclass of ${rule.what}` : rule.what;
    // A class's name cannot contain a dot, and with slashes `withShims` might rename it.
    const refusal = REFUSED_PACKAGE + what.replace(/[./]/g, "#");
    patch.refuse(reference, refusal, isConstructor && rule.isWholeClass === true);
  }
}

/** A member inherited from Java's library follows the library's rule, even when called through a student's interface. */
function strictestRule(reference: Reference, { classes, fileAccess, isTest }: RewriteContext): Rule {
  const implementers = classes.has(reference.owner) ? implementersOf(reference.owner, classes) : [];
  const rules = [reference.owner, ...implementers]
    .flatMap((owner) => libraryMembersFor({ ...reference, owner }, classes))
    .map((member) => ruleFor(member, (name) => classes.has(name), fileAccess));
  return (
    rules.find(
      (rule) =>
        rule.kind === "subclassed" || (rule.kind === "refused" && (!isTest || OUTSIDE_WORLD.test(rule.what))),
    ) ?? { kind: "allowed" }
  );
}

function implementersOf(owner: string, classes: Classes): string[] {
  return [...classes.values()]
    .filter(({ interfaces }) => interfaces.includes(owner))
    .flatMap(({ name }) => [name, ...implementersOf(name, classes)]);
}

/** The member itself if it is in Java's library, or else the library's members that it may be inherited from. */
function libraryMembersFor(member: Member, classes: Classes): Member[] {
  const file = classes.get(member.owner);
  if (!file) return [member];
  if (declares(file, member)) return [];
  return [file.superclass, ...file.interfaces].flatMap((owner) =>
    libraryMembersFor({ ...member, owner }, classes),
  );
}

/** For a static method in the student's or the provided code, the class or superclass that declares it. */
function declarerOfStatic(member: Member, classes: Classes): ClassFile | undefined {
  let file = classes.get(member.owner);
  while (file && !declaresStatic(file, member)) file = classes.get(file.superclass);
  return file;
}

function declares({ methods, fields }: ClassFile, wanted: NameAndType): boolean {
  return [...methods, ...fields].some((member) => matches(member, wanted));
}

function declaresStatic({ methods }: ClassFile, wanted: NameAndType): boolean {
  return methods.some((method) => matches(method, wanted) && method.access & ACCESS.static);
}

function overrides(file: ClassFile, wanted: NameAndType): boolean {
  return declares(file, wanted) && !declaresStatic(file, wanted);
}

function matches(a: NameAndType, b: NameAndType): boolean {
  return a.name === b.name && a.descriptor === b.descriptor;
}
