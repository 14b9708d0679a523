import * as fc from "fast-check";
import { Callback, type Expression, type Operator } from "./callback";
import { type FunctionType, isNumber, isSameType, isScalar, UNTYPED, type ValueType } from "./value-type";
import { encode } from "./wire";

const COMPARATOR_NAME = /compar|^cmp|order/i;

/** What a function can read from its arguments. */
interface Operands {
  numbers: Expression[];
  strings: Expression[];
}

/**
 * Simple, pure functions of this type. `name` is the parameter's, and `results` generates constants for a function
 * that has nothing to compute with. Undefined if there are none.
 */
export function callbacksOf(
  type: FunctionType,
  name: string,
  results: fc.Arbitrary<unknown> | undefined,
): fc.Arbitrary<Callback> | undefined {
  const arity = type.parameters.length;
  const returns = type.returns.kind === "promise" ? type.returns.of : type.returns;
  if (returns.kind === "void") return fc.constant(new Callback({ arity }));

  const isComparator = arity === 2 && isNumber(returns) && COMPARATOR_NAME.test(`${type.name ?? name}`);
  const bodies = isComparator ? comparisons(type.parameters[0].type) : computations(type, returns);
  if (bodies.length > 0) return fc.constantFrom(...bodies).map((body) => new Callback({ arity, body }));
  if (isComparator) return undefined;
  return results
    ?.map((value) => encode(value))
    .map((value) => new Callback({ arity, body: { op: "constant", value } }));
}

/** Each order, ascending and descending. */
function comparisons(type: ValueType): Expression[] {
  const [first, second] = [0, 1].map((index) => operandsIn({ op: "argument", index }, type));
  const bothWays = (op: Operator, lefts: Expression[], rights: Expression[]): Expression[] =>
    lefts.flatMap((left, at) => [binary(op, left, rights[at]), binary(op, rights[at], left)]);
  // Comparing lengths would leave ties, whose order a handout rarely gives.
  const numbersOf = ({ numbers }: Operands): Expression[] => numbers.filter(({ op }) => op !== "length");
  return [
    ...bothWays("-", numbersOf(first), numbersOf(second)),
    ...bothWays("compare", first.strings, second.strings),
  ];
}

function computations({ parameters }: FunctionType, returns: ValueType): Expression[] {
  const operands = parameters.map(({ type }, index) => operandsIn({ op: "argument", index }, type));
  const numbers = operands.flatMap((each) => each.numbers);
  const strings = operands.flatMap((each) => each.strings);
  const pairs = (operands.at(0)?.numbers ?? []).flatMap((left) =>
    (operands.at(1)?.numbers ?? []).map((right) => [left, right]),
  );
  const unchanged = parameters.flatMap(({ type }, index): Expression[] =>
    isSameType(type, returns) ? [{ op: "argument", index }] : [],
  );

  if (isScalar(returns, "boolean"))
    return [
      ...pairs.flatMap(([left, right]) => [binary("<", left, right), binary("==", left, right)]),
      ...numbers.flatMap((each) => [
        binary(">", each, 2),
        binary("<", each, 4),
        binary("==", binary("%", each, 2), 0),
      ]),
    ];
  if (isScalar(returns, "String"))
    return [
      ...[...strings, ...numbers].map((each) => binary("+", each, "!")),
      ...strings.flatMap((each) => [each, binary("+", each, each)]),
    ];
  if (!actsAsNumber(returns)) return unchanged;
  // A function of two numbers depends on their order, so that swapping them shows.
  if (pairs.length > 0)
    return pairs.flatMap(([left, right]) => [
      binary("+", left, right),
      binary("-", left, right),
      binary("+", binary("*", left, 2), right),
    ]);
  return numbers.flatMap((each) => [binary("+", each, 1), binary("*", each, 2), binary("%", each, 3)]);
}

function operandsIn(of: Expression, type: ValueType): Operands {
  if (actsAsNumber(type)) return { numbers: [of], strings: [] };
  if (isScalar(type, "String")) return { numbers: [{ op: "length", of }], strings: [of] };
  const fields = type.kind === "record" ? type.fields.filter(({ isOptional }) => !isOptional) : [];
  const inFields = fields.map((field) => operandsIn({ op: "field", of, name: field.name }, field.type));
  return {
    numbers: inFields.flatMap(({ numbers }) => numbers),
    strings: inFields.flatMap(({ strings }) => strings),
  };
}

/** A type variable's generated values are whole numbers. */
function actsAsNumber(type: ValueType): boolean {
  return (isNumber(type) && !isScalar(type, "BigInteger")) || (type.kind === "any" && type.name !== UNTYPED);
}

function binary(op: Operator, left: Expression, right: Expression | number | string): Expression {
  return { op, left, right: typeof right === "object" ? right : { op: "constant", value: right } };
}
