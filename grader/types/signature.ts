import { formatType, involves, type ValueType } from "./value-type";

export interface Parameter {
  name: string;
  type: ValueType;
}

/** A required function, constructor or method. */
export interface Signature {
  /** Identifies it within its assignment, as in "Stack.push(int)". */
  key: string;
  kind: "static" | "constructor" | "instance";
  module: string;
  /** A constructor has its module's name, and returns that type. */
  name: string;
  parameters: Parameter[];
  returns: ValueType;
  /** It can be called, but the module need not declare it: it is provided, abstract or inherited. */
  isImplied?: true;
}

/** The method that runs a whole program. Loading a module never runs it. */
export const MAIN = "main";

export function withKey<Member extends Omit<Signature, "key">>(member: Member): Member & { key: string } {
  const types = member.parameters.map(({ type }) => formatType(type));
  return { ...member, key: `${member.module}.${member.name}(${types.join(",")})` };
}

/** The parameters' types, and then the result's. */
export function typesOf({ parameters, returns }: Signature): ValueType[] {
  return [...parameters.map(({ type }) => type), returns];
}

/** Whether it is static, and takes and returns only plain data. The same call can then be made in any guest. */
export function needsNoObject(signature: Signature): boolean {
  return signature.kind === "static" && !typesOf(signature).some((type) => involves(type, "class"));
}
