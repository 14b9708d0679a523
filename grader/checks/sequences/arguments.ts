import { argumentsFor } from "../../types/generators";
import type { Signature } from "../../types/signature";
import { elementType, OBJECT_CLASS, type Parameter, type ValueType } from "../../types/value-type";
import { prepareArgument } from "../calls";
import { isIndexed, objectCountOf, objectTypeOf } from "./catalogue";
import type { BuildContext, StepWriter, Variable } from "./context";
import { type Choice, isCount, SequenceValues } from "./values";

type ClassType = Extract<ValueType, { kind: "class" }>;

/** How deep objects may be nested in each other's constructors. */
const MAX_DEPTH = 4;
export const MAX_OBJECTS_IN_LIST = 4;

/** Chooses the arguments of one sequence, and has the builder make the objects among them. */
export class ArgumentChooser {
  /** The objects that may be passed again. */
  readonly objects = new Set<Variable>();
  private readonly values: SequenceValues;
  /** What each type variable stands for, once a parameter such as `Box<String> box` has said so. */
  private readonly bindings = new Map<string, ValueType>();
  private depth = 0;

  constructor(
    private readonly builder: StepWriter,
    private readonly context: BuildContext,
    scale: number,
  ) {
    this.values = new SequenceValues(context.dice, scale, context.specialValues);
  }

  argumentsFor(signature: Signature, on: Variable | undefined, choice: Choice): unknown[] {
    const chosen: Variable[] = on ? [on] : [];
    this.depth++;
    const args = signature.parameters.map((parameter) => {
      const given = this.context.catalogue.givenFor(signature)[parameter.name];
      if (given) return prepareArgument(signature, parameter, this.context.dice.from(given));
      const object = objectTypeOf(isIndexed(parameter.type) ? elementType(parameter.type)! : parameter.type);
      if (object?.kind !== "class") return this.valueFor(parameter, signature, choice);
      const type = object.name === OBJECT_CLASS ? { ...object, name: signature.module } : object;
      return this.objectsFor(parameter, type, chosen, on, choice);
    });
    this.depth--;
    // An object that becomes part of another is not passed again, which could make a cycle.
    if (signature.kind === "constructor") for (const each of chosen) this.objects.delete(each);
    return args;
  }

  /** Makes an object of this class or a subclass. */
  create({ name, arguments: typeArguments }: Pick<ClassType, "name" | "arguments">): Variable {
    const producers = this.context.catalogue.producersOf(name);
    const [simplest] = producers.toSorted((a, b) => objectCountOf(a) - objectCountOf(b));
    const producer = this.depth < MAX_DEPTH ? this.context.dice.pick(producers) : simplest;
    const { returns } = producer;
    const isBound = returns.kind === "class" && typeArguments?.every((each) => each.kind === "scalar");
    if (!isBound) return this.builder.call(producer)!;
    for (const [at, variable] of (returns.arguments ?? []).entries())
      if (variable.kind === "any") this.bindings.set(variable.name, typeArguments[at]);
    return this.builder.call({ ...producer, returns: { ...returns, arguments: typeArguments } })!;
  }

  private valueFor(parameter: Parameter, { kind }: Signature, choice: Choice): unknown {
    const { type } = parameter;
    const bound = (each: ValueType): ValueType =>
      (each.kind === "any" && this.bindings.get(each.name)) || each;
    if (this.bindings.size > 0 && "of" in type)
      return this.context.dice.from(argumentsFor({ ...parameter, type: { ...type, of: bound(type.of) } })!);
    // A constructor's number is often a size, which most of the later numbers should fit.
    const isSize = kind === "constructor" && isCount(parameter) && this.context.dice.chance(0.6);
    if (isSize) return this.values.scale;
    return this.values.next(bound(type) === type ? parameter : { ...parameter, type: bound(type) }, choice);
  }

  /** A handle, a list of handles, or null. `chosen` collects the objects of one call, so that none is passed twice. */
  private objectsFor(
    parameter: Parameter,
    type: ClassType,
    chosen: Variable[],
    on: Variable | undefined,
    choice: Choice,
  ): unknown {
    const { dice } = this.context;
    const isInnermost = this.depth >= MAX_DEPTH;
    if (isIndexed(parameter.type)) {
      const length = isInnermost ? 0 : dice.between(0, this.depth > 1 ? 2 : MAX_OBJECTS_IN_LIST);
      return Array.from({ length }, () => this.create(type).handle);
    }
    const absent = this.absentValueOf(parameter, type);
    if (absent && (isInnermost || dice.chance(0.2))) return absent.value;
    const object = this.reusedObject(type, chosen, on, choice) ?? this.newObject(type, choice);
    chosen.push(object);
    return object.handle;
  }

  /** Java allows null anywhere, so there it is passed only to end a linked structure. */
  private absentValueOf(
    { type, isOptional }: Parameter,
    { name }: ClassType,
  ): { value: unknown } | undefined {
    if (isOptional) return { value: undefined };
    const takesItself = ({ parameters }: Signature): boolean =>
      parameters.some((each) => objectTypeOf(each.type)?.name === name);
    const isLinked = this.context.catalogue.producersOf(name).some(takesItself);
    if (type.kind === "nullable" || (type.mayBeNull && isLinked)) return { value: null };
    const literal = type.kind === "union" ? type.options.find((each) => each.kind === "literal") : undefined;
    return literal && { value: literal.value };
  }

  private reusedObject(
    { name }: ClassType,
    chosen: Variable[],
    on: Variable | undefined,
    choice: Choice,
  ): Variable | undefined {
    const { catalogue, dice } = this.context;
    if (this.depth > 1 || choice === "new") return undefined;
    const fits = ({ type }: Variable): boolean =>
      type.kind === "class" && catalogue.isSubtype(type.name, name);
    if (on && fits(on) && choice === "mixed" && dice.chance(0.3)) return this.builder.twinOf(on);
    const existing = [...this.objects].filter((each) => fits(each) && !chosen.includes(each));
    return existing.length > 0 && (choice === "earlier" || dice.chance(0.4))
      ? dice.pick(existing)
      : undefined;
  }

  /** With a few changes, so that it is not always empty. */
  private newObject(type: ClassType, choice: Choice): Variable {
    const { catalogue, dice, queries } = this.context;
    const object = this.create(type);
    const mutators = catalogue
      .membersOf(object.type, object.module)
      .filter((each) => !queries.has(each.key) && objectCountOf(each) === 0);
    const adding = mutators.filter(({ parameters }) => parameters.length > 0);
    const count = mutators.length > 0 && choice === "mixed" && this.depth === 1 ? dice.between(0, 6) : 0;
    for (let left = count; left > 0; left--)
      this.builder.call(dice.pick([...mutators, ...adding, ...adding]), object);
    return object;
  }
}
