// Functions as arguments. A generated one is an expression, which every guest can evaluate and every language can show.

/** `compare` gives the order of two strings, as a number that is negative, 0 or positive. */
export type Operator = "+" | "-" | "*" | "%" | "<" | ">" | "==" | "compare";

export type Expression =
  | { op: "argument"; index: number }
  /** The value is in its encoded form. */
  | { op: "constant"; value: unknown }
  | { op: "field"; of: Expression; name: string }
  | { op: "length"; of: Expression }
  | { op: Operator; left: Expression; right: Expression };

export interface CallbackCode {
  arity: number;
  /** Absent if it returns nothing, or has `source`. */
  body?: Expression;
  /** The JavaScript of a function that a spec wrote. */
  source?: string;
}

export class Callback {
  readonly [Symbol.toStringTag] = "Callback";

  constructor(readonly code: CallbackCode) {}
}

/** The parts of an expression that languages write differently. */
export interface Dialect {
  lambda(names: string[], body: string): string;
  constant(value: unknown): string;
  field(owner: string, name: string): string;
  length(text: string): string;
  print(names: string[]): string;
  /** Undefined if it is written with the operator between its sides. */
  operation(operator: Operator, left: string, right: string): string | undefined;
}

export const JAVASCRIPT: Dialect = {
  lambda: (names, body) => `(${names.join(", ")}) => ${body}`,
  constant: (value) => JSON.stringify(value),
  field: (owner, name) => `${owner}.${name}`,
  length: (text) => `${text}.length`,
  print: (names) => `console.log(${names.join(", ") || '"called"'})`,
  operation(operator, left, right) {
    if (operator === "compare") return `${left} < ${right} ? -1 : ${left} > ${right} ? 1 : 0`;
    return operator === "==" ? `${left} === ${right}` : undefined;
  },
};

/** These are unlikely to be the names of a student's variables, which a Java lambda may not reuse. */
const NAMES = "pqrstuvw";

export function showCallback({ code: { arity, body, source } }: Callback, dialect = JAVASCRIPT): string {
  if (source !== undefined) return source;
  const names = [...NAMES.slice(0, arity)];
  return dialect.lambda(names, body ? showExpression(body, dialect) : dialect.print(names));
}

/** Generated expressions nest only to the left, with the stronger operator inside, so they need no brackets. */
function showExpression(expression: Expression, dialect: Dialect): string {
  const show = (inner: Expression): string => showExpression(inner, dialect);
  switch (expression.op) {
    case "argument":
      return NAMES[expression.index];
    case "constant":
      return dialect.constant(expression.value);
    case "field":
      return dialect.field(show(expression.of), expression.name);
    case "length":
      return dialect.length(show(expression.of));
    default: {
      const [left, right] = [expression.left, expression.right].map(show);
      return dialect.operation(expression.op, left, right) ?? `${left} ${expression.op} ${right}`;
    }
  }
}

const OPERATIONS: Record<Operator, (left: number, right: number) => unknown> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "%": (left, right) => left % right,
  "<": (left, right) => left < right,
  ">": (left, right) => left > right,
  "==": (left, right) => left === right,
  compare: (left, right) => (left < right ? -1 : Number(left > right)),
};

/** Each other guest does the same in its language. */
export function evaluate(expression: Expression, args: readonly unknown[]): unknown {
  switch (expression.op) {
    case "argument":
      return args[expression.index];
    case "constant":
      return JSON.parse(JSON.stringify(expression.value));
    case "field":
      return (evaluate(expression.of, args) as Record<string, unknown>)[expression.name];
    case "length":
      return (evaluate(expression.of, args) as string).length;
    default: {
      const [left, right] = [expression.left, expression.right].map((each) => evaluate(each, args) as number);
      return OPERATIONS[expression.op](left, right);
    }
  }
}
