import path from "node:path";
import { groupBy } from "../../common/group";
import { byCodeUnit, listOf } from "../../common/words";
import { isClutter } from "../../intake/inventory";
import type { Part } from "../../intake/submission";
import type { Unclaimed } from "../../results/results";
import type { Download } from "./download";
import { type Claim, type Person, straysAmong } from "./format";
import { LEADS_OUTSIDE } from "./in-zip";

/** One submission in one download. */
export interface Upload {
  number: string;
  path: string;
  /** An id is empty if the download gives none. */
  people: Person[];
  time?: number;
  parts: Part[];
  hasTextEntry: boolean;
  upload?: string;
  refusal?: string;
  notes: string[];
}

export interface Course {
  timezone?: string;
  userIds?: ReadonlySet<string>;
}

/** Assigns each entry of a download to one submission, or to nobody. */
export async function splitIntoUploads(
  download: Download,
  { timezone, userIds }: Course,
): Promise<{ uploads: Upload[]; unclaimed: Unclaimed[] }> {
  const { format, within, entries, outside, metadataBeside } = download;
  const metadataFile = entries.find(({ name }) => name === format.metadata?.fileName);
  const metadata = await format.metadata?.read(metadataFile ?? metadataBeside, timezone);
  const unclaimed = [
    ...outside.map((entry) => ({ entry, reason: "It is outside the folder of the submissions." })),
    ...(metadata?.unclaimed ?? []).map(({ entry, reason }) => ({ entry: within + entry, reason })),
  ];

  const byNumber = new Map<string, Claim[]>();
  // Everyone in the metadata file submitted something, even if their folder is missing.
  if (metadataFile) for (const number of metadata!.records.keys()) byNumber.set(number, []);
  const sorted = entries.toSorted((a, b) => byCodeUnit(a.name, b.name));
  const claims = format.claims(sorted, userIds);
  for (const [number, own] of groupBy(claims, ownerOf)) byNumber.set(number, own);
  for (const entry of straysAmong(sorted, claims).filter((each) => each !== metadataFile))
    unclaimed.push({
      entry: within + entry.name,
      reason: `Its name is not one that ${format.title} gives to a student's work.`,
    });

  const uploads = [...byNumber].map(([number, claims]): Upload => {
    const own = {
      number,
      path: download.path,
      upload: format.feedbackName ? format.feedbackName(claims) : number,
      ...contentsOf(claims),
    };
    if (!metadata) return { ...own, people: [personOf(number, claims)], notes: [] };
    const record = metadata.records.get(number);
    if (record?.people.length) return { ...own, ...record };
    const note = `${format.metadata!.fileName} does not say whose it is, so it is graded under the submission's number.`;
    return { ...own, time: record?.time, people: [{ id: "" }], notes: [note] };
  });
  return { uploads, unclaimed };
}

/** A file with an ambiguous owner gets its own row in the report. */
function ownerOf({ number, doubt, entry }: Claim): string {
  return doubt ? entry.name : number;
}

function personOf(id: string, claims: readonly Claim[]): Person {
  return { id, name: claims[0].name, markedLate: claims.find((each) => each.markedLate)?.markedLate };
}

function contentsOf(claims: readonly Claim[]): Pick<Upload, "parts" | "hasTextEntry" | "refusal"> {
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
  if (names.length > 1) problems.push(`Its number appears with different names: ${listOf(names)}.`);
  return { parts, hasTextEntry: claims.some((each) => each.isTextEntry), refusal: problems.sort().at(0) };
}
