import type { Signature } from "../types/signature";
import type { TypeDeclaration } from "../types/type-declaration";
import type { Suite } from "./suite";

/** What students must write. It comes from the manifest's `modules`, or else from the reference. */
export interface Requirements {
  /** The modules that students write. Each is a file. */
  modules: string[];
  types: TypeDeclaration[];
  signatures: Signature[];
  isFromReference?: true;
  /** The instructor's own tests. */
  suite?: Suite;
}

export const NO_REQUIREMENTS: Requirements = { modules: [], types: [], signatures: [] };

/** The student's module that declares this module or type. Undefined if it is provided. */
export function homeOf(
  name: string,
  { modules, types }: Pick<Requirements, "modules" | "types">,
): string | undefined {
  return modules.includes(name) ? name : types.find((type) => type.name === name)?.declaredIn;
}
