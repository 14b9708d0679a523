// Moodle names a group's work as it does a participant's, but with the group's name and number.
// Only the worksheet tells which it is, and who is in the group.

import { textAt } from "../../common/csv";
import { groupBy } from "../../common/group";
import { plainId } from "../../common/student-ids";
import type { Entry, Gradebook } from "./gradebook";

interface Person {
  id: string;
  name?: string;
  group?: string;
}

/** A class from Moodle, with each group replaced by its members. Members stay as they are. */
export function withMembers<Row extends Person>(rows: readonly Row[], gradebook: Gradebook): Row[] {
  const mayBeGroup = (row: Row): row is Row & { name: string } =>
    row.name !== undefined && row.group === undefined;
  const byName = groupBy(rows.filter(mayBeGroup), ({ name }) => groupKey(name));
  const column = groupColumn(
    gradebook,
    [...byName.keys()],
    countNamedAlike(rows.filter(mayBeGroup), gradebook),
  );
  if (column === undefined) return [...rows];

  const groups = groupBy(gradebook.entries, ({ cells }) => groupKey(textAt(cells, column)));
  return rows.flatMap((row) => {
    if (!mayBeGroup(row)) return row;
    const key = groupKey(row.name);
    const entries = groups.get(key) ?? [];
    const names = new Set(entries.map(({ cells }) => textAt(cells, column).normalize()));
    // It must not keep a number that a participant may have.
    if (names.size !== 1 || byName.get(key)!.length > 1)
      return { ...row, id: row.id.replace(/^(?=\d+$)/, "group "), group: row.name };
    const [group] = names;
    const members = new Map(entries.map(({ ids: [id], name }) => [id, name || undefined]));
    return [...members].map(([id, name]) => ({ ...row, id, name, group }));
  });
}

/** Whether half of the download's names are not those of the participants with their numbers, as where a worksheet has lost its groups. */
export function areOtherPeople(rows: readonly Person[], gradebook: Gradebook): boolean {
  const pairs = pairsOf(rows, gradebook).filter(([, entry]) => entry.name !== "");
  // A group may be named after its members, so one name that fits proves nothing.
  const unlike = pairs.filter(([name, entry]) => !shareAWord(name, entry));
  return pairs.length > 0 && 2 * unlike.length >= pairs.length;
}

/** The one with most of these names, unless the numbers fit better. A header in another language tells nothing. */
function groupColumn(
  { entries, groupColumns = [] }: Gradebook,
  keys: readonly string[],
  toBeat: number,
): number | undefined {
  const fits = groupColumns.map((column) => {
    const present = new Set(entries.map(({ cells }) => groupKey(textAt(cells, column))));
    return keys.filter((key) => key !== "" && present.has(key)).length;
  });
  const most = Math.max(0, ...fits);
  return most > 0 && most >= toBeat ? groupColumns[fits.lastIndexOf(most)] : undefined;
}

function countNamedAlike(rows: readonly Person[], gradebook: Gradebook): number {
  return pairsOf(rows, gradebook).filter(([name, entry]) => shareAWord(name, entry)).length;
}

function pairsOf(rows: readonly Person[], { entries }: Gradebook): [string, Entry][] {
  const byId = new Map(entries.map((entry) => [plainId(entry.ids[0]), entry]));
  return rows.flatMap(({ id, name }) => {
    const entry = byId.get(plainId(id));
    return entry && name !== undefined ? [[name, entry]] : [];
  });
}

/** Under blind marking the download has the identifier's word, "Participant", for every name. */
function shareAWord(name: string, { cells, name: listed }: Entry): boolean {
  const theirs = new Set([listed, cells[0].text].flatMap(wordsOf));
  return wordsOf(name).some((word) => theirs.has(word));
}

/** With the whole name, for a language that writes it with or without spaces. An initial is no word. */
function wordsOf(name: string): string[] {
  const plain = name.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
  const words = plain.match(/\p{L}+/gu) ?? [];
  return [...words.filter((word) => word.length > 1), words.join("")].filter(Boolean);
}

/** Without what Moodle, or unpacking on Windows, changes in a file's name. Moodle first makes `&` an HTML entity. */
function groupKey(name: string): string {
  return name.normalize("NFKC").replace(/&?(?:amp|lt|gt|quot);|[&<>"`|':\\/?*_\s]/g, "");
}
