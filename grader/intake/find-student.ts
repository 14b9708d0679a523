import { groupBy } from "../common/group";
import { plainId } from "../common/student-ids";
import { listOf, quote } from "../common/words";
import type { Student } from "./roster";

/**
 * Finds students by id, name, email address or group name. The result is nobody, one student or a whole group. If
 * the match is ambiguous, it throws the error from `fault`.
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
    // Moodle's worksheet writes the id 7 as "Participant 7".
    const id = plain.replace(/^participant (?=\d+$)/, "");
    const found = exactly.get(given.normalize()) ?? byId.get(id) ?? [...named];
    if (found.length > 1)
      throw fault(`${quote(given)} could be any of ${listOf(found.map(({ id }) => id))}. Use one of those.`);
    return found.length === 1 ? found : (byGroup.get(plain) ?? []);
  };
}
