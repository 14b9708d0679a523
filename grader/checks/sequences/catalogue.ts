// The members that one check's sequences may use.

import type { Requirements } from "../../assignment/requirements";
import { invocationOf } from "../../types/built-in-members";
import {
  argumentsFor,
  assertNamesParameters,
  cannotGenerate,
  type GivenByName,
} from "../../types/generators";
import { MAIN, needsNoObject, type Signature, signaturesNamed, typesOf } from "../../types/signature";
import { ancestorsOf } from "../../types/type-declaration";
import {
  elementType,
  involves,
  OBJECT_CLASS,
  type Parameter,
  typesWithin,
  type ValueType,
} from "../../types/value-type";
import type { SequenceOptions } from "../api";
import { isCount } from "./values";

/** The type without the wrappers that a handle does not show, if its values stay in the guest. */
export function objectTypeOf(
  type: ValueType,
): Extract<ValueType, { kind: "class" | "function" }> | undefined {
  if (type.kind === "class" || type.kind === "function") return type;
  if (type.kind === "nullable" || type.kind === "promise") return objectTypeOf(type.of);
  const present = type.kind === "union" ? type.options.filter(({ kind }) => kind !== "literal") : [];
  return present.length === 1 ? objectTypeOf(present[0]) : undefined;
}

/** Whether its elements can be read and written by index, in every language. */
export function isIndexed(type: ValueType): boolean {
  return type.kind === "array" || (type.kind === "list" && type.name.endsWith("List"));
}

/** How many of its parameters need objects. */
export function objectCountOf({ parameters }: Signature): number {
  return parameters.filter(({ type }) => objectTypeOf(elementType(type) ?? type)?.kind === "class").length;
}

export class Catalogue {
  /** What the check is about: a class's members, a module's functions, or one function. */
  readonly subject: Signature[];
  /** Set if the check names a class. */
  readonly subjectClass?: string;
  /** The members that `methods` names. */
  readonly listed: Signature[];
  private readonly usable: Signature[];
  private readonly given = new Map<Signature, GivenByName>();

  constructor(
    name: string,
    private readonly requirements: Requirements,
    { methods, except = [], given = {} }: SequenceOptions,
  ) {
    const { signatures, types, modules } = requirements;
    const isClass = types.some((type) => type.name === name);
    const isModule = !isClass && modules.includes(name) && signaturesNamed(name, signatures).length === 0;
    const statics = signatures.filter(({ kind }) => kind === "static");
    const own =
      isClass || isModule
        ? signatures.filter(({ module }) => module === name)
        : signaturesNamed(name, statics);
    const resolve = (text: string): Signature[] => {
      const found = [own, signatures]
        .map((among) => signaturesNamed(text, among))
        .find((each) => each.length > 0);
      if (!found) throw new Error(`${text} is not a member of ${name}, or of another class`);
      return found;
    };
    for (const [text, values] of Object.entries(given)) this.addGiven(resolve(text), values as GivenByName);

    const listed = (this.listed = methods?.flatMap(resolve) ?? []);
    const excepted = except.flatMap(resolve);
    // `methods` limits a class's constructors, or its other members, only if it names one of those.
    const isLimited = ({ module, kind }: Signature): boolean =>
      listed.some(
        (each) => each.module === module && (each.kind === "constructor") === (kind === "constructor"),
      );
    const isWanted = (each: Signature): boolean =>
      listed.includes(each) ||
      (own.includes(each) && !isClass && !isModule) ||
      (!isLimited(each) && isUsedByDefault(each));
    this.usable = this.thatCanBeCalled(
      signatures.filter((each) => isWanted(each) && !excepted.includes(each)),
    );

    this.subjectClass = isClass ? name : undefined;
    // A static method that takes arguments and has nothing to do with the class's objects needs a check of its own.
    const isAboutObjects = (each: Signature): boolean => !needsNoObject(each) || each.parameters.length === 0;
    const belongs = (each: Signature): boolean =>
      !isClass || listed.includes(each) || (isAboutObjects(each) && !isConstant(each));
    this.subject = own.filter((each) => isWanted(each) && !excepted.includes(each) && belongs(each));
  }

  /** Why arguments for a member cannot be generated, or its results cannot be compared. Undefined if they can. */
  obstacleTo(signature: Signature, usable = this.usable): string | undefined {
    const lacking = signature.parameters.find((each) => !this.canMake(each, signature, usable));
    if (lacking) return cannotGenerate(lacking);
    const { kind, module, returns } = signature;
    if (kind === "instance" && this.producersOf(module, usable).length === 0)
      return `nothing makes a ${module}`;
    const inner = isIndexed(returns) ? elementType(returns)! : returns;
    const hidesObjects = involves(returns, "class", "function") && !objectTypeOf(inner);
    return hidesObjects ? "the objects in its result cannot be compared" : undefined;
  }

  givenFor(signature: Signature): GivenByName {
    return this.given.get(signature) ?? {};
  }

  /** Whether it has parameters, and all are whole numbers that the spec leaves open. */
  takesOnlyCounts(signature: Signature): boolean {
    const { parameters } = signature;
    return (
      parameters.length > 0 &&
      parameters.every((each) => isCount(each) && !this.givenFor(signature)[each.name])
    );
  }

  /** The members that can be used on an object or a function. */
  membersOf(type: ValueType, module: string): Signature[] {
    if (type.kind === "function") {
      const invocation = invocationOf(type, module);
      return this.obstacleTo({ ...invocation, kind: "static" }) ? [] : [invocation];
    }
    return this.usable.filter(
      (each) => each.kind === "instance" && type.kind === "class" && each.module === type.name,
    );
  }

  /** The constructors of a class and its subclasses or, failing those, the functions that return one. */
  producersOf(name: string, usable = this.usable): Signature[] {
    const producers = usable.filter(({ kind, returns }) => {
      const made = objectTypeOf(returns);
      return kind !== "instance" && made?.kind === "class" && this.isSubtype(made.name, name);
    });
    const constructors = producers.filter(({ kind }) => kind === "constructor");
    return constructors.length > 0 ? constructors : producers;
  }

  /** Whether a type has no constructor, so that it is tested only where a function returns it. */
  isOnlyReturned(type: ValueType): boolean {
    return type.kind === "class" && this.producersOf(type.name).every(({ kind }) => kind !== "constructor");
  }

  isSubtype(name: string, ancestor: string): boolean {
    return name === ancestor || ancestorsOf(name, this.requirements.types).includes(ancestor);
  }

  /** The instance members of the classes that the subject mentions, directly or not. */
  reachableMembers(): Signature[] {
    const reached = new Set(this.subject);
    for (const signature of reached) {
      const classes = typesOf(signature)
        .flatMap(typesWithin)
        .filter(({ kind }) => kind === "class");
      const producers = classes.flatMap((type) => (type.kind === "class" ? this.producersOf(type.name) : []));
      for (const each of [...classes.flatMap((type) => this.membersOf(type, signature.module)), ...producers])
        reached.add(each);
    }
    return [...reached].filter(({ kind }) => kind !== "constructor");
  }

  /** Overloads share a name, so each gets the parameters that it has. */
  private addGiven(overloads: Signature[], values: GivenByName): void {
    assertNamesParameters(
      { ...overloads[0], parameters: overloads.flatMap(({ parameters }) => parameters) },
      values,
    );
    for (const signature of overloads) this.given.set(signature, { ...this.given.get(signature), ...values });
  }

  /** A member can be called once its arguments can be made, and that may make further objects. */
  private thatCanBeCalled(wanted: readonly Signature[]): Signature[] {
    let usable: Signature[] = [];
    for (let count = -1; count < usable.length;) {
      count = usable.length;
      usable = wanted.filter((each) => !this.obstacleTo(each, usable));
    }
    return usable;
  }

  private canMake(parameter: Parameter, owner: Signature, usable: Signature[]): boolean {
    const { name, type } = parameter;
    if (this.givenFor(owner)[name] ?? argumentsFor(parameter)) return true;
    const object = objectTypeOf(isIndexed(type) ? elementType(type)! : type);
    if (object?.kind !== "class") return false;
    // A list of objects may be empty, and a chain of them may end with null.
    const canEnd = object.name === owner.module && (type !== object || type.mayBeNull === true);
    return (
      canEnd || this.producersOf(object.name === OBJECT_CLASS ? owner.module : object.name, usable).length > 0
    );
  }
}

function isConstant({ kind, access, name }: Signature): boolean {
  return kind === "static" && access === "get" && name === name.toUpperCase();
}

/** Correct hash codes differ, and `main` is a program. */
function isUsedByDefault({ name }: Signature): boolean {
  return name !== "hashCode" && name !== MAIN;
}
