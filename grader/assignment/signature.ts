import { involves, parseType, type ValueType } from "./value-type";

export interface Signature {
  kind: "static" | "constructor" | "instance";
  module: string;
  /** A constructor has its module's name, and returns that type. */
  name: string;
  parameters: { name: string; type: ValueType }[];
  returns: ValueType;
  /** It can be called, but the module need not declare it: it is provided, abstract, or inherited whole. */
  isImplied?: true;
}

/** The method that runs a whole program. Loading a module never runs it. */
export const MAIN = "main";

const NAME = String.raw`[A-Za-z_]\w*`;
const PARAMETER = String.raw`([^\s,]\S*) (${NAME})(?:,(?!$)|$)`;

/**
 * Reads "static int add(int a, int b)", "int size()" or "Stack(int most)". spec/typed-signatures.ts does the same
 * for the type checker.
 */
export function parseSignature(
  module: string,
  text: string,
  declared: ReadonlyMap<string, ValueType>,
): (Signature & { isAbstract: boolean }) | undefined {
  const whole = new RegExp(String.raw`^(?:(?:(static|abstract) )?(\S+) (${NAME})|${module})\((.*)\)$`);
  const [, modifier, result = module, name, list] = whole.exec(text.replaceAll(", ", ",")) ?? [];
  if (list === undefined) return undefined;
  const matches = [...list.matchAll(new RegExp(PARAMETER, "gy"))];
  const parameters = matches.flatMap(([, spelt, name]) => {
    const type = parseType(spelt, declared);
    return type ? { name, type } : [];
  });
  const returns = result === "void" ? result : parseType(result, declared);
  const isWhole = matches.map(([each]) => each).join("") === list && parameters.length === matches.length;
  if (!returns || !isWhole) return undefined;
  const kind = modifier === "static" ? "static" : name ? "instance" : "constructor";
  return { kind, module, name: name ?? module, parameters, returns, isAbstract: modifier === "abstract" };
}

export function typesOf({ parameters, returns }: Signature): ValueType[] {
  return [...parameters.map(({ type }) => type), returns];
}

/** An object stays in its guest, and is called through a handle. */
export function needsNoObject(signature: Signature): boolean {
  return signature.kind === "static" && !typesOf(signature).some((type) => involves(type, "class"));
}
