import { runInContext } from "node:vm";
import { Callback, evaluate } from "../../../../types/callback";
import { showBriefly } from "../../../../types/show";
import { type FunctionType, OBJECT_CLASS, type ValueType } from "../../../../types/value-type";
import { mapParts } from "../../../../types/values";
import { encode, Handle, Opaque, type Wire } from "../../../../types/wire";
import { awaitResult } from "../realm/promises";
import type { Program } from "./program";

/** Beyond this, an iterator is taken to be endless. */
const MAX_ELEMENTS = 500_000;

/** Converts between a call's decoded values and the student's: objects, enum constants, functions, promises and iterators. */
export class Converter {
  constructor(
    private readonly types: readonly ValueType[],
    private readonly program: Program,
  ) {}

  importArguments(args: readonly unknown[]): unknown[] {
    return Array.from(args, (value, index) => this.importValue(value, this.types[index]));
  }

  exportArguments(args: readonly unknown[]): unknown[] {
    return args.map((value, index) => this.exportValue(value, this.types[index]));
  }

  exportResult(value: unknown): unknown {
    return this.exportValue(value, this.types.at(-1)!);
  }

  private readonly importValue = (value: unknown, type: ValueType): unknown => {
    const { objects, realm } = this.program;
    if (type.kind === "promise") return realm.Promise.resolve(this.importValue(value, type.of));
    if (value instanceof Handle) return objects.fromHandle(value);
    if (value instanceof Callback && type.kind === "function") return this.importCallback(value, type);
    if (type.kind === "enum" && value !== null) return this.constant(type.name, value as string);
    const imported = realm.adopt(mapParts(value, type, this.importValue));
    const isIterator = type.kind === "list" && type.name === "Iterator" && Array.isArray(imported);
    return isIterator ? imported.values() : imported;
  };

  private importCallback({ code: { arity, body, source } }: Callback, type: FunctionType): unknown {
    const { realm, callbackCalls } = this.program;
    const written = source && (runInContext(`(${source})`, realm.global) as (...args: unknown[]) => unknown);
    const callback = (...args: unknown[]): unknown => {
      if (type.returns.kind === "void") callbackCalls.push(this.describeCall(args, type));
      if (written) return written(...args);
      return this.importValue(body && evaluate(body, args), type.returns);
    };
    return realm.adopt(Object.defineProperty(callback, "length", { value: arity }));
  }

  /** Only the declared arguments count, so that `items.forEach(callback)` is as right as a loop. */
  private describeCall(args: unknown[], { parameters }: FunctionType): Wire {
    return encode(parameters.map(({ type }, index) => this.exportValue(args[index], type)));
  }

  private readonly exportValue = (value: unknown, type: ValueType): unknown => {
    const { objects } = this.program;
    if (value === undefined && type.mayBeNull) return null;
    switch (type.kind) {
      case "class":
        return objects.toHandle(value);
      case "any":
        return type.name === OBJECT_CLASS ? objects.toHandle(value) : value;
      case "function":
        return typeof value === "function" ? objects.handleOf(value) : value;
      case "enum":
        return this.exportConstant(value, type);
      case "promise":
        return this.exportPromise(value, type.of);
      case "list":
        return mapParts(
          type.name.startsWith("Iter") ? drain(value, type.name) : value,
          type,
          this.exportValue,
        );
      default:
        return mapParts(value, type, this.exportValue);
    }
  };

  private exportConstant(value: unknown, { name, constants }: Extract<ValueType, { kind: "enum" }>): unknown {
    const found = constants.find((each) => this.constant(name, each) === value);
    if (found !== undefined) return found;
    // A constant is sent as its name, so a plain string with that text must be told apart from it.
    return constants.includes(value as string) ? `the string ${value as string}` : value;
  }

  private exportPromise(value: unknown, type: ValueType): unknown {
    const state = awaitResult(this.program.realm, value);
    if (!state) return new Opaque(`${showBriefly(value)} without a promise around it`);
    if (state.status === "pending") return new Opaque("a promise that never settles");
    return type.kind === "void" ? undefined : this.exportValue(state.value, type);
  }

  /** A union of string literals does not exist at run time, so its constants are just their names. */
  private constant(type: string, name: string): unknown {
    return Reflect.get(Object(this.program.enumNamed(type)) as object, name) ?? name;
  }
}

/** The elements of an iterator or an iterable. Any other value is kept. */
function drain(value: unknown, kind: string): unknown {
  const source = Object(value) as Partial<Iterator<unknown> & Iterable<unknown>>;
  const iterator = kind === "Iterator" ? source : typeof value === "object" && source[Symbol.iterator]?.();
  if (!iterator || typeof iterator.next !== "function")
    return Array.isArray(value) ? new Opaque("an array, and not an iterator") : value;
  const items: unknown[] = [];
  for (let step = iterator.next(); !step.done; step = iterator.next()) {
    if (items.push(step.value) === MAX_ELEMENTS) return new Opaque("an iterator that never ends");
  }
  return items;
}
