/** int, double, boolean, char or String, with a `[]` for each dimension; or the name of a required class. */
export type ValueType = string;

export interface Signature {
  kind: "static" | "constructor" | "instance";
  module: string;
  /** A constructor has its module's name, and returns that type. */
  name: string;
  parameters: { name: string; type: ValueType }[];
  returns: ValueType;
}

/** The method that runs a whole program. Loading a module never runs it. */
export const MAIN = "main";

const PLAIN_TYPE = String.raw`(?:int|double|boolean|char|[Ss]tring)(?:\[\])*`;
const IS_PLAIN = new RegExp(`^${PLAIN_TYPE}$`);
const NAME = String.raw`[A-Za-z_]\w*`;

/**
 * Reads "static int add(int a, int b)", "int size()" or "Stack(int most)". spec/typed-signatures.ts does the same
 * for the type checker.
 */
export function parseSignature(
  module: string,
  text: string,
  classes: readonly string[],
): Signature | undefined {
  const type = `(?:${[PLAIN_TYPE, ...classes].join("|")})`;
  const head = `(?:(static )?(void|${type}) (${NAME})|${module})`;
  const match = new RegExp(`^${head}\\((${type} ${NAME}(?:, ?${type} ${NAME})*)?\\)$`).exec(text);
  if (!match) return undefined;
  const [, isStatic, returns = module, name, parameterList = ""] = match;
  const parameters = parameterList
    .split(/, ?/)
    .filter(Boolean)
    .map((parameter) => {
      const [type, name] = parameter.split(" ");
      return { name, type: asInJava(type) };
    });
  const kind = isStatic ? "static" : name ? "instance" : "constructor";
  return { kind, module, name: name ?? module, parameters, returns: asInJava(returns) };
}

function asInJava(type: string): ValueType {
  return type.replace(/^string\b/, "String");
}

/** An object of such a type stays in its guest, and is called through a handle. */
export function isClassType(type: ValueType): boolean {
  return type !== "void" && !IS_PLAIN.test(type);
}

export function needsNoObject({ kind, parameters, returns }: Signature): boolean {
  return kind === "static" && !isClassType(returns) && !parameters.some(({ type }) => isClassType(type));
}

/** What an array type holds; undefined for any other type. */
export function elementType(type: ValueType): ValueType | undefined {
  return type.endsWith("[]") ? type.slice(0, -2) : undefined;
}
