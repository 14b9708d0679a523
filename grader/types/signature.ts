import { formatType, involves, isScalar, type Parameter, type ValueType } from "./value-type";
import { snakeCase } from "../common/snake-case";

/** How a member is used, if it is not simply called. */
export type Access =
  /** A field, constant or accessor. */
  | "get"
  | "set"
  /** Java's `iterator()`, which is JavaScript's `[Symbol.iterator]()`. */
  | "iterate"
  // The rest belong to no module: see built-in-members.ts.
  | "invoke"
  | "create"
  | "get-element"
  | "set-element";

/** A required function, constructor, method or field. */
export interface Signature {
  /** Identifies it within its assignment, as in "Stack.push(int)". */
  key: string;
  kind: "static" | "constructor" | "instance";
  module: string;
  /** A constructor has its module's name, and returns that type. */
  name: string;
  parameters: Parameter[];
  returns: ValueType;
  access?: Access;
  /** It can be called, but the module need not declare it: it is provided, abstract or inherited. */
  isImplied?: true;
  /** Its one spelling in Python, if the reference is in Python and another might otherwise do. Such as `__str__`. */
  inPython?: string;
}

/** The method that runs a whole program. Loading a module never runs it. */
export const MAIN = "main";

export function withKey<Member extends Omit<Signature, "key">>(member: Member): Member & { key: string } {
  return { ...member, key: `${member.module}.${nameWithTypes(member)}` };
}

/** Such as "push(int)". A field has only its name. */
export function nameWithTypes({ name, parameters, access }: Omit<Signature, "key">): string {
  return access === "get" ? name : `${name}(${parameters.map(({ type }) => formatType(type)).join(",")})`;
}

/** The parameters' types, and then the result's. */
export function typesOf({ parameters, returns }: Signature): ValueType[] {
  return [...parameters.map(({ type }) => type), returns];
}

/** Whether it is static, and takes and returns only plain data. The same call can then be made in any guest. */
export function needsNoObject(signature: Signature): boolean {
  const hasObjects = typesOf(signature).some((type) => involves(type, "class"));
  return signature.kind === "static" && !hasObjects && !involves(signature.returns, "function");
}

/** Whether the student must declare it. */
export function isRequired({ isImplied }: Signature): boolean {
  return !isImplied;
}

/** Whether it gives an order, of which only the sign matters. */
export function returnsOrder({ kind, name, returns }: Signature): boolean {
  return kind === "instance" && /^compare(To)?$/.test(name) && isScalar(returns, "int", "number");
}

/** What a spec may call it, shortest first: "push", "Stack.push", "push(int)" and "Stack.push(int)". */
export function namesOf(signature: Signature): string[] {
  const { module, name, key } = signature;
  return [name, `${module}.${name}`, nameWithTypes(signature), key];
}

export function signaturesNamed(name: string, among: readonly Signature[]): Signature[] {
  const wanted = String(name).replaceAll(" ", "");
  const exact = among.filter((signature) => namesOf(signature).includes(wanted));
  // A Python reference's fill_tank is also fillTank.
  return exact.length > 0
    ? exact
    : among.filter((each) => each.name.includes("_") && each.name === snakeCase(wanted));
}

/** Its shortest name that none of the others has. */
export function uniqueName(signature: Signature, among: readonly Signature[]): string {
  const isUnique = (name: string): boolean =>
    signaturesNamed(name, among).every((each) => each === signature);
  return namesOf(signature).find(isUnique) ?? signature.key;
}

/** The members that share a spec's names with this one: its class's instance members, or all that need no object. */
export function neighboursOf({ kind, module }: Signature, all: readonly Signature[]): Signature[] {
  return all.filter((each) =>
    kind === "instance" ? each.kind === kind && each.module === module : each.kind !== "instance",
  );
}
