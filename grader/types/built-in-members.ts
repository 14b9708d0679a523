// What a check can do with a function or an array that stays in the guest. `module` only says what to load first.

import { FUNCTIONS } from "./library-types";
import { type Signature, withKey } from "./signature";
import { elementType, type FunctionType, scalar, type ValueType, VOID } from "./value-type";

/** Calls a function that the student's code returned. */
export function invocationOf({ name, parameters, returns }: FunctionType, module: string): Signature {
  const [method] = FUNCTIONS.get(name ?? "") ?? ["apply"];
  return withKey({ kind: "instance", access: "invoke", module, name: method, parameters, returns });
}

/** Keeps a value in the guest, so that it can be passed to a method and changed afterwards. */
export function creationOf(type: ValueType, module: string): Signature {
  const parameters = [{ name: "value", type }];
  return withKey({ kind: "static", access: "create", module, name: "create", parameters, returns: type });
}

const INDEX = { name: "index", type: scalar("int") };

/** Its name is the container's kind, since Java reads an array and a list differently. */
export function elementGetterOf(container: ValueType, module: string): Signature {
  const [name, returns] = [container.kind, elementType(container)!];
  return withKey({ kind: "instance", access: "get-element", module, name, parameters: [INDEX], returns });
}

export function elementSetterOf(container: ValueType, module: string): Signature {
  const parameters = [INDEX, { name: "value", type: elementType(container)! }];
  const name = container.kind;
  return withKey({ kind: "instance", access: "set-element", module, name, parameters, returns: VOID });
}

export function isBuiltIn({ access }: Signature): boolean {
  return access === "invoke" || access === "create" || access === "get-element" || access === "set-element";
}
