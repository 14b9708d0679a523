import type { Requirements } from "../assignment/requirements";
import { count } from "../common/words";
import { isRequired, nameWithTypes, type Signature } from "../types/signature";
import { ancestorsOf } from "../types/type-declaration";
import type { VerifyContext } from "./context";
import { type Finding, weakness } from "./finding";

/** A required member that no check calls can be wrong, or missing, at no cost. */
export async function verifyMembersAreCalled({ assignment, pool }: VerifyContext): Promise<Finding[]> {
  // Mutants show what tests leave out.
  if (assignment.suite) return [];
  const calledKeys = await pool.run("listCalledMembers");
  const called = assignment.signatures.filter(({ key }) => calledKeys.includes(key));
  const uncalled = assignment.signatures.filter(
    (each) =>
      isRequired(each) &&
      !isBareConstructor(each, assignment) &&
      !called.some((other) => covers(other, each, assignment)),
  );
  if (uncalled.length === 0) return [];
  return [
    weakness(
      `No check that is worth points calls ${count(uncalled.length, "required member")}:`,
      ...uncalled.map(({ key }) => key),
      'Add a check. If students need not write it, list it under "omit" in the manifest, or delete it from "modules".',
    ),
  ];
}

/** A call through a supertype or a subtype may reach the same method. */
function covers(call: Signature, member: Signature, { types }: Requirements): boolean {
  const isRelated =
    ancestorsOf(call.module, types).includes(member.module) ||
    ancestorsOf(member.module, types).includes(call.module);
  return (
    call === member ||
    (isRelated && call.kind === "instance" && nameWithTypes(call) === nameWithTypes(member))
  );
}

/** A class with nothing but a constructor, such as an exception's, is tested where it is used. */
function isBareConstructor({ kind, module }: Signature, { signatures }: Requirements): boolean {
  return (
    kind === "constructor" && !signatures.some((each) => each.module === module && each.kind === "instance")
  );
}
