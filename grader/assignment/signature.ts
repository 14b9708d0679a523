/** int, double, boolean, char or String, with a `[]` for each dimension. */
export type ValueType = string;

export interface Signature {
  module: string;
  name: string;
  parameters: { name: string; type: ValueType }[];
  returns: ValueType;
}

/** The method that runs a whole program. Loading a module never runs it. */
export const MAIN = "main";

const TYPE = String.raw`(?:int|double|boolean|char|String)(?:\[\])*`;
const NAME = String.raw`[A-Za-z_]\w*`;
const PARAMETER = `${TYPE} ${NAME}`;
const SIGNATURE = new RegExp(`^static (void|${TYPE}) (${NAME})\\((${PARAMETER}(?:, ?${PARAMETER})*)?\\)$`);

/** Reads "static int add(int a, int b)". spec/typed-signatures.ts does the same for the type checker. */
export function parseSignature(module: string, text: string): Signature | undefined {
  const match = SIGNATURE.exec(text);
  if (!match) return undefined;
  const [, returns, name, parameterList = ""] = match;
  const parameters = parameterList
    .split(/, ?/)
    .filter(Boolean)
    .map((parameter) => {
      const [type, name] = parameter.split(" ");
      return { name, type };
    });
  return { module, name, parameters, returns };
}

/** What an array type holds; undefined for any other type. */
export function elementType(type: ValueType): ValueType | undefined {
  return type.endsWith("[]") ? type.slice(0, -2) : undefined;
}
