// Default arguments for a check: modest values, on which any way of computing agrees in every language.
// Kits store their answers by case, so what a seed generates for an existing type must never change.

import * as fc from "fast-check";
import { callbacksOf } from "./callback-generators";
import type { Signature } from "./signature";
import { formatType, isSorted, type Parameter, type ScalarName, UNTYPED, type ValueType } from "./value-type";

type Values = fc.Arbitrary<unknown>;
export type GivenByName = Record<string, Values | undefined>;

const MAX_LENGTH = 8;
/** How often a recursive record may occur inside itself. */
const MAX_NESTING = 3;

const characters = fc.constantFrom(..."aaabbcdeeiouxyzABZ019  .,");
/** Half are small, so that zero and equal values come up often. */
const wholeNumbers = fc.oneof(fc.integer({ min: -3, max: 5 }), fc.integer({ min: -100, max: 100 }));
const beyond32Bits = fc.integer({ min: -(10 ** 10), max: 10 ** 10 });
const strings = fc.string({ unit: characters, maxLength: MAX_LENGTH });
const words = fc.constantFrom("a", "b", "cat", "dog", "Dog", "zebra");
const tokens = fc.oneof(words, wholeNumbers.map(String));

const SCALARS: Record<ScalarName, Values> = {
  byte: wholeNumbers,
  short: wholeNumbers,
  int: wholeNumbers,
  long: fc.oneof(wholeNumbers, wholeNumbers, beyond32Bits),
  BigInteger: fc.oneof(wholeNumbers.map(BigInt), fc.bigInt({ min: -(10n ** 25n), max: 10n ** 25n })),
  // A float holds quarters exactly.
  float: fc.oneof(
    wholeNumbers,
    fc.integer({ min: -400, max: 400 }).map((quarters) => quarters / 4),
  ),
  double: fc.oneof(
    wholeNumbers,
    fc.integer({ min: -10_000, max: 10_000 }).map((cents) => cents / 100),
  ),
  number: wholeNumbers,
  boolean: fc.boolean(),
  char: characters,
  String: strings,
  Date: fc.nat(3 * 366).map((days) => new Date(Date.UTC(2023, 0, 1 + days))),
  Scanner: fc
    .oneof(linesOf(tokens), linesOf(wholeNumbers.map(String)))
    .map((lines) => lines.map((line) => `${line.join(" ")}\n`).join("")),
  PrintStream: fc.constant(""),
};

/** Java boxes equal numbers above 127 into different objects, which exposes `==` in place of `equals`. */
const valuesOfVariable = fc.oneof(fc.nat(9), fc.integer({ min: 1000, max: 1009 }));

/** `given` has the author's own arbitraries, for any of the parameters. */
export function argumentListsFor(signature: Signature, given: GivenByName = {}): fc.Arbitrary<unknown[]> {
  assertNamesParameters(signature, given);
  return fc.tuple(
    ...signature.parameters.map((parameter) => {
      const values = given[parameter.name] ?? argumentsFor(parameter);
      if (!values) throw new Error(`${cannotGenerate(parameter)}, so it needs \`given\``);
      return values;
    }),
  );
}

export function assertNamesParameters({ name, parameters }: Signature, given: GivenByName): void {
  const unknown = Object.keys(given).find((key) => !parameters.some((parameter) => parameter.name === key));
  if (unknown !== undefined) throw new Error(`\`given\` names ${unknown}, which is no parameter of ${name}`);
}

export function cannotGenerate({ name, type }: Parameter): string {
  const text = formatType(type);
  return text === UNTYPED ? `${name} has no type` : `values of ${name}, a ${text}, cannot be generated`;
}

/** For a parameter or a field. `enclosing` has the records that it is inside. */
export function argumentsFor(
  { name, type, isOptional }: Parameter,
  enclosing: ValueType[] = [],
): Values | undefined {
  const values = valuesOf(type, enclosing, name);
  if (!isOptional) return values;
  return values ? fc.option(values, { nil: undefined, freq: 3 }) : fc.constant(undefined);
}

/** Undefined if the type's values cannot be generated, as for objects, which only calls can make. */
export function valuesOf(type: ValueType, enclosing: ValueType[] = [], name = ""): Values | undefined {
  const inner = (each: ValueType): Values | undefined => valuesOf(each, enclosing, name);
  switch (type.kind) {
    case "scalar":
      return SCALARS[type.name];
    case "enum":
      return fc.constantFrom(...type.constants);
    case "literal":
      return fc.constant(type.value);
    case "any":
      return valuesOfAny(type.name, enclosing);
    case "function":
      return callbacksOf(type, name, inner(type.returns));
    case "promise":
      return inner(type.of);
    case "nullable": {
      const values = inner(type.of);
      return values && fc.option(values);
    }
    case "union": {
      const options = type.options.flatMap((option) => inner(option) ?? []);
      return options.length > 0 ? fc.oneof(...options) : undefined;
    }
    case "tuple":
      return allOf(type.elements.map(inner));
    case "record":
      return recordsOf(type, enclosing);
    case "class":
    case "void":
      return undefined;
    default:
      return collectionsOf(type, enclosing, inner);
  }
}

function valuesOfAny(name: string, enclosing: ValueType[]): Values | undefined {
  const selves = enclosing.filter((each) => formatType(each) === name);
  if (selves.length > 0) return selves.length > MAX_NESTING ? undefined : valuesOf(selves[0], enclosing);
  return name === UNTYPED ? undefined : valuesOfVariable;
}

function recordsOf(type: Extract<ValueType, { kind: "record" }>, enclosing: ValueType[]): Values | undefined {
  return allOf(type.fields.map((field) => argumentsFor(field, [...enclosing, type])))?.map((values) => {
    const entries = type.fields.map(({ name }, index) => [name, values[index]] as const);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  });
}

function collectionsOf(
  type: Extract<ValueType, { of: ValueType }>,
  enclosing: ValueType[],
  inner: (type: ValueType) => Values | undefined,
): Values | undefined {
  if (type.kind === "array" && type.of.kind === "array") {
    const cells = inner(type.of.of);
    return cells && gridsOf(cells);
  }
  const isRecursive = enclosing.some((each) => formatType(each) === formatType(type.of));
  const maxLength = isRecursive ? 3 : MAX_LENGTH;
  const elements = "key" in type ? allOf([keysOf(type), inner(type.of)]) : inner(type.of);
  // A recursion ends with an empty collection.
  if (!elements && !isRecursive) return undefined;
  const items = elements ? fc.array(elements, { maxLength }) : fc.constant<unknown[]>([]);
  return items.map((each) => collect([...each], type));
}

function keysOf({ kind, key }: Extract<ValueType, { key: ValueType }>): Values | undefined {
  return kind === "dictionary" && formatType(key) === "String" ? words : valuesOf(key);
}

function collect(items: unknown[], type: ValueType): unknown {
  const keyOf = (item: unknown): number => (type.kind === "map" ? (item as number[])[0] : (item as number));
  if (isSorted(type)) items.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : Number(keyOf(a) > keyOf(b))));
  if (type.kind === "set") return new Set(items);
  if (type.kind === "map") return new Map(items as [unknown, unknown][]);
  return type.kind === "dictionary" ? Object.fromEntries(items as [string, unknown][]) : items;
}

function allOf(parts: (Values | undefined)[]): fc.Arbitrary<unknown[]> | undefined {
  return parts.every((part) => part !== undefined) ? fc.tuple(...parts) : undefined;
}

function linesOf(tokens: fc.Arbitrary<string>): fc.Arbitrary<string[][]> {
  return fc.array(fc.array(tokens, { minLength: 1, maxLength: 4 }), { maxLength: 4 });
}

/** Neither empty nor jagged, since few handouts say what should happen then. */
function gridsOf(cells: Values): fc.Arbitrary<unknown[][]> {
  return fc
    .integer({ min: 1, max: 5 })
    .chain((width) =>
      fc.array(fc.array(cells, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 5 }),
    );
}
