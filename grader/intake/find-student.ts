import { groupBy } from "../common/group";
import { plainId } from "../common/student-ids";
import { listOf, quote } from "../common/words";
import type { Student } from "./roster";

/**
 * Finds whom an instructor means by an id, a name or an address: nobody, one student, or all members of a group.
 * It throws what `fault` makes where that could be any of several students.
 */
export type Finder = (given: string, fault: (problem: string) => Error) => Student[];

export function finderAmong(students: readonly Student[]): Finder {
  const exactly = groupBy(students, ({ id }) => id);
  const [byId, byName, byEmail, byGroup] = (["id", "name", "email", "group"] as const).map((field) =>
    groupBy(students, (student) => student[field] && plainId(student[field])),
  );
  return (given, fault) => {
    const plain = plainId(given);
    const named = new Set([byName, byEmail].flatMap((index) => index.get(plain) ?? []));
    const found = exactly.get(given.normalize()) ??
      byId.get(plain.replace(/^participant (?=\d+$)/, "")) ?? [...named];
    if (found.length > 1)
      throw fault(`${quote(given)} could be any of ${listOf(found.map(({ id }) => id))}. Use one of those.`);
    return found.length === 1 ? found : (byGroup.get(plain) ?? []);
  };
}
