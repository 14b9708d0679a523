// Moodle names a group's work like a participant's, but with the group's name and number. Only the worksheet shows
// which it is, and who is in the group.

import { textAt } from "../../common/csv";
import { groupBy } from "../../common/group";
import { plainId } from "../../common/student-ids";
import type { Entry, Gradebook } from "./gradebook";

interface Person {
  id: string;
  name?: string;
  group?: string;
}

/** Replaces each group in a Moodle class by its members. Rows that are already members are unchanged. */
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
    // The group cannot be resolved. Prefix its number, which could also be a participant's.
    if (names.size !== 1 || byName.get(key)!.length > 1)
      return { ...row, id: row.id.replace(/^(?=\d+$)/, "group "), group: row.name };
    const [group] = names;
    const members = new Map(entries.map(({ ids: [id], name }) => [id, name || undefined]));
    return [...members].map(([id, name]) => ({ ...row, id, name, group }));
  });
}

/**
 * Whether at least half of the download's names differ from those of the participants with the same numbers. That
 * happens when the worksheet lacks its groups.
 */
export function areOtherPeople(rows: readonly Person[], gradebook: Gradebook): boolean {
  const pairs = pairsOf(rows, gradebook).filter(([, entry]) => entry.name !== "");
  // A group may be named after its members, so a single matching name proves nothing.
  const unlike = pairs.filter(([name, entry]) => !shareAWord(name, entry));
  return pairs.length > 0 && 2 * unlike.length >= pairs.length;
}

/**
 * The column that contains the most of these group names, unless more rows match by number. Headers are ignored,
 * since they may be translated.
 */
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

/** With blind marking, every name in the download is the identifier's word, such as "Participant". */
function shareAWord(name: string, { cells, name: listed }: Entry): boolean {
  const theirs = new Set([listed, cells[0].text].flatMap(wordsOf));
  return wordsOf(name).some((word) => theirs.has(word));
}

/** The words of a name, without initials. The joined name is included for languages that may omit spaces. */
function wordsOf(name: string): string[] {
  const plain = name.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
  const words = plain.match(/\p{L}+/gu) ?? [];
  return [...words.filter((word) => word.length > 1), words.join("")].filter(Boolean);
}

/**
 * Removes the characters that Moodle, or unzipping on Windows, changes in a file name. Moodle first turns `&` into
 * an HTML entity.
 */
function groupKey(name: string): string {
  return name.normalize("NFKC").replace(/&?(?:amp|lt|gt|quot);|[&<>"`|':\\/?*_\s]/g, "");
}
