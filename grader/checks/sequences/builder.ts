import { creationOf, elementGetterOf, elementSetterOf } from "../../types/built-in-members";
import { valuesOf } from "../../types/generators";
import type { Signature } from "../../types/signature";
import { elementType, isScalar, type ValueType } from "../../types/value-type";
import { encode, Handle } from "../../types/wire";
import { ArgumentChooser, MAX_OBJECTS_IN_LIST } from "./arguments";
import { isIndexed, objectCountOf, objectTypeOf } from "./catalogue";
import type { BuildContext, StepWriter, Variable } from "./context";
import type { Step } from "./sequence";
import type { Choice } from "./values";

/** How many objects of a linked structure are looked at. */
const MAX_LINKS = 10;
const LINK_NAME = /^(get[A-Z]\w*|next|rest|left|right)$/;

/** Writes one sequence, without knowing any result. Steps that turn out to be impossible are removed later. */
export class SequenceBuilder implements StepWriter {
  readonly steps: Step[] = [];
  private readonly chooser: ArgumentChooser;
  private isObserving = false;

  constructor(
    private readonly context: BuildContext,
    scale: number,
  ) {
    this.chooser = new ArgumentChooser(this, context, scale);
  }

  create(className: string): Variable {
    return this.chooser.create({ name: className });
  }

  /** Uses a constructor that takes only whole numbers, if there is one. */
  createOfSize(className: string, size: number): Variable {
    const { catalogue } = this.context;
    const sized = catalogue.producersOf(className).find((each) => catalogue.takesOnlyCounts(each));
    return sized
      ? this.callWith(
          sized,
          sized.parameters.map(() => size),
        )!
      : this.create(className);
  }

  call(signature: Signature, on?: Variable, choice: Choice = "mixed"): Variable | undefined {
    const { module, parameters, returns } = signature;
    const arrays: [array: Variable, length: number][] = [];
    const args = this.chooser.argumentsFor(signature, on, choice).map((value, index) => {
      const { type } = parameters[index];
      if (!Array.isArray(value) || value.length === 0 || !this.needsVariable(type)) return value;
      const array = this.add(creationOf(type, module), [value], undefined, type)!;
      arrays.push([array, signature.kind === "constructor" ? 0 : value.length]);
      return array.handle;
    });
    const object = objectTypeOf(returns);
    const result = this.add(
      signature,
      args,
      on,
      object ?? (this.needsVariable(returns) ? returns : undefined),
    );
    if (result && !object) arrays.push([result, MAX_OBJECTS_IN_LIST]);
    for (const [array, length] of arrays) this.visitElements(array, length);
    if (result && object && !this.isObserving) this.chooser.objects.add(result);
    return object && result;
  }

  /** A call with plain arguments of the planner's own choice. */
  callWith(signature: Signature, args: unknown[], on?: Variable): Variable | undefined {
    return this.add(signature, args, on, objectTypeOf(signature.returns));
  }

  /** Like `call`, and then looks at the object that it gives. */
  callAndObserve(signature: Signature, on?: Variable): Variable | undefined {
    const result = this.call(signature, on);
    if (result) this.observe(result);
    return result;
  }

  /** Looks at an object, and at those that it leads to. With `briefly`, it avoids queries that take arguments. */
  observe(start: Variable, briefly = false): void {
    const wasObserving = this.isObserving;
    this.isObserving = true;
    const pending = [start];
    for (const variable of pending) {
      const isFirst = variable === start;
      for (const member of this.observersOf(variable, briefly || !isFirst)) {
        const isLink = member.access !== undefined || LINK_NAME.test(member.name);
        const isFollowed =
          pending.length < MAX_LINKS && (isLink || (isFirst && !briefly && member.parameters.length === 0));
        if (objectTypeOf(member.returns) && !isFollowed) continue;
        if (wasObserving && this.needsVariable(member.returns)) continue;
        const made = this.call(member, variable);
        if (made) pending.push(made);
      }
    }
    this.isObserving = wasObserving;
  }

  /** The objects that have been passed to the steps from this one on. */
  objectsPassedSince(index: number): Variable[] {
    const passed = this.steps.slice(index).flatMap(({ args }) => args);
    return [...this.chooser.objects].filter(({ handle }) => passed.includes(handle));
  }

  twinOf(original: Variable): Variable {
    const [creation, ...changes] = this.steps.filter(
      ({ made, on, isQuery }) => made === original.handle || (on === original.handle && !isQuery),
    );
    const twin = { ...original, handle: this.nextHandle() };
    this.steps.push(
      { ...creation, made: twin.handle },
      ...changes.map((step) => ({ ...step, on: twin.handle, made: undefined })),
    );
    return twin;
  }

  /** Its queries. A function, or an object that has no query, gets a few calls of any kind. */
  private observersOf({ type, module }: Variable, briefly: boolean): Signature[] {
    const { catalogue, queries } = this.context;
    const members = catalogue.membersOf(type, module);
    const readOnly = members.filter((each) => queries.has(each.key) && objectCountOf(each) === 0);
    const plain = readOnly.filter(({ parameters }) => parameters.length === 0);
    if (readOnly.length > 0) return briefly && plain.length > 0 ? plain : readOnly;
    const simple = members.filter((each) => type.kind === "function" || objectCountOf(each) === 0);
    const returning = simple.filter(({ returns }) => returns.kind !== "void");
    return [...simple, ...returning, ...returning];
  }

  private add(signature: Signature, args: unknown[], on?: Variable, type?: ValueType): Variable | undefined {
    const made = type && this.nextHandle();
    const isQuery = this.context.queries.has(signature.key) || signature.access === "get-element";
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

  private nextHandle(): Handle {
    return new Handle(-this.steps.length - 1);
  }

  /** An array is kept in a variable if it must be changed or read after the call. */
  private needsVariable(type: ValueType): boolean {
    return (
      isIndexed(type) && (this.context.copies === true || objectTypeOf(elementType(type)!)?.kind === "class")
    );
  }

  /** Looks at the objects among an array's first elements and, with `copies`, then overwrites some elements. */
  private visitElements(array: Variable, count: number): void {
    const { type, module } = array;
    const element = elementType(type)!;
    const object = objectTypeOf(element);
    const elementAt = (index: number, as: ValueType): Variable =>
      this.add(elementGetterOf(type, module), [index], array, as)!;
    for (let index = 0; object && index < count; index++) this.observe(elementAt(index, object), true);
    if (!this.context.copies) return;
    if (isIndexed(element)) return this.visitElements(elementAt(0, element), count);
    const values = valuesOf(element);
    for (const index of [0, 1]) {
      const value = isScalar(element, "boolean")
        ? index === 0
        : values
          ? this.context.dice.from(values)
          : null;
      this.add(elementSetterOf(type, module), [index, value], array);
    }
  }
}
