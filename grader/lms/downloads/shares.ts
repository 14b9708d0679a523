import path from "node:path";
import { groupBy } from "../../common/group";
import { byCodeUnit, listOf } from "../../common/words";
import { isClutter } from "../../intake/inventory";
import type { Part } from "../../intake/submission";
import type { Unclaimed } from "../../results/results";
import type { Download } from "./download";
import { type Claim, type Person, straysAmong } from "./format";
import { LEADS_OUTSIDE } from "./in-zip";

/** One submission, as one download has it. */
export interface Handed {
  number: string;
  path: string;
  /** An id is empty where the download gives none. */
  people: Person[];
  time?: number;
  parts: Part[];
  hasTextEntry: boolean;
  refusal?: string;
  notes: string[];
}

export interface Course {
  timezone?: string;
  userIds?: ReadonlySet<string>;
}

/** Gives each entry of a download to one submission, or to nobody. */
export async function shareOut(
  download: Download,
  { timezone, userIds }: Course,
): Promise<{ handed: Handed[]; unclaimed: Unclaimed[] }> {
  const { format, within, entries, outside, registerBeside } = download;
  const registerFile = entries.find(({ name }) => name === format.register?.fileName);
  const register = await format.register?.read(registerFile ?? registerBeside, timezone);
  const unclaimed = [
    ...outside.map((entry) => ({ entry, reason: "It lies outside the folder of the submissions." })),
    ...(register?.unclaimed ?? []).map(({ entry, reason }) => ({ entry: within + entry, reason })),
  ];

  const byNumber = new Map<string, Claim[]>();
  // Whoever the register lists has handed something in, even if their folder is gone.
  if (registerFile) for (const number of register!.records.keys()) byNumber.set(number, []);
  const sorted = entries.toSorted((a, b) => byCodeUnit(a.name, b.name));
  const claims = format.claims(sorted, userIds);
  for (const [number, own] of groupBy(claims, ownerOf)) byNumber.set(number, own);
  for (const entry of straysAmong(sorted, claims).filter((each) => each !== registerFile))
    unclaimed.push({
      entry: within + entry.name,
      reason: `Its name is not one that ${format.title} gives to a student's work.`,
    });

  const handed = [...byNumber].map(([number, claims]): Handed => {
    const own = { number, path: download.path, ...contentsOf(claims) };
    if (!register) return { ...own, people: [personOf(number, claims)], notes: [] };
    const record = register.records.get(number);
    if (record?.people.length) return { ...own, ...record };
    const note = `${format.register!.fileName} does not say whose it is, so it is graded under the submission's number.`;
    return { ...own, time: record?.time, people: [{ id: "" }], notes: [note] };
  });
  return { handed, unclaimed };
}

/** A file that may be anybody's gets a row of its own. */
function ownerOf({ number, doubt, entry }: Claim): string {
  return doubt ? entry.name : number;
}

function personOf(id: string, claims: readonly Claim[]): Person {
  return { id, name: claims[0].name, markedLate: claims.find((each) => each.markedLate)?.markedLate };
}

function contentsOf(claims: readonly Claim[]): Pick<Handed, "parts" | "hasTextEntry" | "refusal"> {
  const parts: Part[] = [];
  const problems = claims.length === 0 ? ["The download lists this submission, but lacks its files."] : [];
  for (const { entry, fileName, doubt } of claims) {
    if (doubt) problems.push(doubt);
    for (const piece of entry.pieces()) {
      const name = [fileName, piece.below].filter(Boolean).join("/");
      if (fileName === "..") problems.push(`${name} ${LEADS_OUTSIDE}.`);
      else if (isClutter(fileName)) continue;
      else if ("problem" in piece) problems.push(`${name || entry.name} ${piece.problem}.`);
      else parts.push({ name: name && path.posix.normalize(name), ...piece.place });
    }
  }
  const names = [...new Set(claims.flatMap(({ name }) => name ?? []))];
  if (names.length > 1) problems.push(`Its number stands with different names: ${listOf(names)}.`);
  return { parts, hasTextEntry: claims.some((each) => each.isTextEntry), refusal: problems.sort().at(0) };
}
