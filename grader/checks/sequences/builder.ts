import { creationOf, elementGetterOf, elementSetterOf } from "../../types/built-in-members";
import { argumentsFor } from "../../types/generators";
import type { Signature } from "../../types/signature";
import { elementType, isScalar, OBJECT_CLASS, type Parameter, type ValueType } from "../../types/value-type";
import { encode, Handle } from "../../types/wire";
import { prepareArgument } from "../calls";
import { type Catalogue, isIndexed, objectTypeOf } from "./catalogue";
import type { Dice } from "./dice";
import type { Step } from "./sequence";
import { type Choice, isCount, SequenceValues } from "./values";

/** An object, function or array that a step has made. */
export interface Variable {
  handle: Handle;
  type: ValueType;
  /** Where the step that made it is declared. */
  module: string;
}

export interface BuildContext {
  catalogue: Catalogue;
  dice: Dice;
  /** The keys of the members that change nothing. */
  queries: ReadonlySet<string>;
  /** Whether to change each array after it has gone in or come out. */
  copies: boolean;
}

/** How deep objects may be nested in each other's constructors. */
const MAX_DEPTH = 3;
const MAX_OBJECTS_IN_LIST = 4;

/** Writes one sequence, without knowing any result. Steps that turn out to be impossible are removed later. */
export class SequenceBuilder {
  readonly steps: Step[] = [];
  private readonly objects: Variable[] = [];
  private readonly values: SequenceValues;
  private depth = 0;

  constructor(
    private readonly context: BuildContext,
    scale: number,
  ) {
    this.values = new SequenceValues(context.dice, scale);
  }

  /** Makes an object of this class or a subclass. */
  create(className: string): Variable {
    const { catalogue, dice } = this.context;
    const producers = catalogue.producersOf(className);
    const simplest = producers.toSorted((a, b) => objectCountOf(a) - objectCountOf(b))[0];
    return this.call(this.depth < MAX_DEPTH ? dice.pick(producers) : simplest)!;
  }

  /** Adds the call and whatever its arguments need. Returns the object that it gives, if any. */
  call(signature: Signature, on?: Variable, choice: Choice = "mixed"): Variable | undefined {
    this.depth++;
    const afterwards: (() => void)[] = [];
    const args = signature.parameters.map((parameter) => {
      const value = this.argumentFor(parameter, signature, on, choice);
      return this.needsVariable(value, parameter.type)
        ? this.inVariable(value, parameter.type, signature, afterwards)
        : value;
    });
    this.depth--;
    const { returns } = signature;
    const object = objectTypeOf(returns);
    const keepsArray =
      isIndexed(returns) && (this.context.copies || objectTypeOf(elementType(returns)!) !== undefined);
    const result = this.add(signature, args, on, object ?? (keepsArray ? returns : undefined));
    for (const task of afterwards) task();
    if (result && keepsArray) this.visitElements(result, MAX_OBJECTS_IN_LIST);
    if (result && object) this.objects.push(result);
    return object && result;
  }

  /** Like `call`, and then looks at the object that it gives. */
  callAndObserve(signature: Signature, on?: Variable, choice?: Choice): void {
    const result = this.call(signature, on, choice);
    if (result) this.observe(result);
  }

  /** Calls each query of an object. A function, or an object that has no query, gets a few calls of any kind. */
  observe(variable: Variable, depth = 0): void {
    const { catalogue, queries } = this.context;
    const members = catalogue.membersOf(variable.type, variable.module);
    const readOnly = members.filter(({ key }) => queries.has(key));
    const returning = members.filter(({ returns }) => returns.kind !== "void");
    const chosen = readOnly.length > 0 ? readOnly : [...members, ...returning, ...returning];
    for (const member of chosen) {
      const result = objectTypeOf(member.returns);
      // A linked structure is followed along its fields and getters, but its other methods could go on for ever.
      const isLink = member.parameters.length === 0 || result?.kind === "function";
      if (
        result &&
        (depth >= MAX_DEPTH ||
          !isLink ||
          (depth > 0 && members.filter((each) => objectTypeOf(each.returns)).length > 2))
      )
        continue;
      if (depth > 0 && objectCountOf(member) > 0 && variable.type.kind !== "function") continue;
      const made = this.call(member, variable);
      if (made) this.observe(made, depth + 1);
    }
  }

  /** The objects that were made after the first `count` steps, or passed to a step after those. */
  objectsUsedAfter(count: number): Variable[] {
    const passed = this.steps.slice(count).flatMap(({ args }) => args);
    return this.objects.filter(({ handle, type }) => type.kind === "class" && passed.includes(handle));
  }

  private add(signature: Signature, args: unknown[], on?: Variable, type?: ValueType): Variable | undefined {
    const made = type && new Handle(-this.steps.length - 1);
    const isQuery = this.context.queries.has(signature.key);
    this.steps.push({
      signature,
      args,
      wire: args.map((value) => encode(value)),
      on: on?.handle,
      made,
      isQuery,
    });
    return made && { handle: made, type, module: signature.module };
  }

  private argumentFor(
    parameter: Parameter,
    owner: Signature,
    on: Variable | undefined,
    choice: Choice,
  ): unknown {
    const { catalogue, dice } = this.context;
    const { name, type } = parameter;
    const given = catalogue.givenFor(owner)[name];
    if (given) return prepareArgument(owner, parameter, dice.from(given));
    const object = objectTypeOf(isIndexed(type) ? elementType(type)! : type);
    if (object?.kind !== "class") {
      // A constructor's number is often a size, which most of the later numbers should fit.
      const isSize = owner.kind === "constructor" && isCount(parameter) && dice.chance(0.6);
      return isSize ? this.values.scale : this.values.next(parameter, choice);
    }

    const className = object.name === OBJECT_CLASS ? owner.module : object.name;
    const isLast = this.depth >= MAX_DEPTH;
    if (isIndexed(type)) {
      const length = isLast ? 0 : dice.between(0, MAX_OBJECTS_IN_LIST);
      return Array.from({ length }, () => this.create(className).handle);
    }
    const absent = absentValueOf(parameter);
    const isChain = catalogue
      .producersOf(className)
      .some((each) => each.parameters.some((other) => objectTypeOf(other.type)?.name === className));
    if (absent && (isChain || !type.mayBeNull) && (isLast || dice.chance(0.15))) return absent.value;
    return this.objectFor(className, on, choice).handle;
  }

  private objectFor(className: string, on: Variable | undefined, choice: Choice): Variable {
    const { catalogue, dice, queries } = this.context;
    const fits = ({ type }: Variable): boolean =>
      type.kind === "class" && catalogue.isSubtype(type.name, className);
    const existing = this.objects.filter((each) => fits(each) && each !== on);
    if (on && fits(on) && this.depth === 1 && dice.chance(0.3)) return this.twinOf(on);
    if (
      existing.length > 0 &&
      this.depth === 1 &&
      choice !== "new" &&
      (choice === "earlier" || dice.chance(0.4))
    )
      return dice.pick(existing);
    const object = this.create(className);
    const mutators = catalogue
      .membersOf(object.type, object.module)
      .filter((each) => !queries.has(each.key) && objectCountOf(each) === 0);
    for (let left = mutators.length > 0 && choice === "mixed" ? dice.between(0, 5) : 0; left > 0; left--)
      this.call(dice.pick(mutators), object);
    return object;
  }

  /** Another object with the same history, so that equal objects come up. */
  private twinOf(original: Variable): Variable {
    const [creation, ...changes] = this.steps.filter(
      ({ made, on, isQuery }) => made === original.handle || (on === original.handle && !isQuery),
    );
    const twin = { ...original, handle: new Handle(-this.steps.length - 1) };
    this.steps.push(
      { ...creation, made: twin.handle },
      ...changes.map((step) => ({ ...step, on: twin.handle, made: undefined })),
    );
    return twin;
  }

  /** An array is kept in a variable if it must be changed or read after the call. */
  private needsVariable(value: unknown, type: ValueType): value is unknown[] {
    if (!isIndexed(type) || !Array.isArray(value) || value.length === 0) return false;
    return this.context.copies || value[0] instanceof Handle;
  }

  private inVariable(
    value: unknown[],
    type: ValueType,
    { module }: Signature,
    afterwards: (() => void)[],
  ): Handle {
    const variable = this.add(creationOf(type, module), [value], undefined, type)!;
    afterwards.push(() => this.visitElements(variable, value.length));
    return variable.handle;
  }

  /** Looks at the objects among an array's first elements and, with `copies`, then overwrites some elements. */
  private visitElements(array: Variable, count: number): void {
    const { dice, copies } = this.context;
    const { type, module } = array;
    const element = elementType(type)!;
    const object = objectTypeOf(element);
    const elementAt = (index: number, as: ValueType): Variable =>
      this.add(elementGetterOf(type, module), [index], array, as)!;
    if (object && this.depth === 0)
      for (let index = 0; index < count; index++) this.observeElement(elementAt(index, object));
    if (!copies) return;
    if (isIndexed(element)) return this.visitElements(elementAt(0, element), count);
    const values = argumentsFor({ name: "value", type: element });
    for (const index of [0, 1]) {
      const value = isScalar(element, "boolean") ? index === 0 : values ? dice.from(values) : null;
      this.add(elementSetterOf(type, module), [index, value], array);
    }
  }

  private observeElement(element: Variable): void {
    this.depth++;
    this.observe(element, 1);
    this.depth--;
  }
}

function objectCountOf({ parameters }: Signature): number {
  return parameters.filter(({ type }) => objectTypeOf(elementType(type) ?? type)?.kind === "class").length;
}

function absentValueOf({ type, isOptional }: Parameter): { value: unknown } | undefined {
  if (isOptional) return { value: undefined };
  if (type.mayBeNull ?? type.kind === "nullable") return { value: null };
  const literal = type.kind === "union" ? type.options.find((each) => each.kind === "literal") : undefined;
  return literal && { value: literal.value };
}
