import { type CanvasClaim, claimsOf } from "./canvas-names";
import { isDocument } from "./entry";
import {
  type Claim,
  countDistinct,
  type Format,
  type Listing,
  outweighsStrays,
  plainFileName,
  straysAmong,
} from "./format";

const USUAL_NAME = /^submissions( ?\(\d+\))?\.zip$/;
const SOURCE = /\.(java|py|[cm]?[jt]s)$/i;
const ZIP = /\.zip$/i;

/** A flat zip of `<name>[_LATE]_<user>_<attachment>_<file name>`. */
export const canvas: Format = {
  lms: "canvas",
  title: "Canvas",
  renamesFiles: true,
  claims: claimsOf,
  recognises,
  feedbackName,
};

/** Canvas takes the first two numbers in it for the user's and the attachment's, so a group's own numbers must go. */
function feedbackName(claims: readonly CanvasClaim[]): string | undefined {
  const attached = claims.filter(({ attachment, doubt }) => attachment !== undefined && !doubt);
  const chosen = [SOURCE, ZIP, /^/]
    .flatMap((kind) => attached.filter(({ fileName }) => kind.test(fileName)))
    .at(0);
  if (!chosen) return undefined;
  const { name = "anon", number, attachment, fileName } = chosen;
  return `${name.replace(/[_\\/]/g, "").replace(/^(?=\d*$|\.)/, "group")}_${number}_${attachment}_feedback.${ZIP.test(fileName) ? "zip" : "txt"}`;
}

/** lab_10_101_Main.ts and lab_11_102_Helper.ts have different numbers, but belong to one person. */
export function countPeople(claims: readonly Claim[]): number {
  const users = countDistinct(claims.map(({ number }) => number));
  return Math.min(users, countDistinct(claims.map(({ name, number }) => name ?? number)));
}

/** Students' own file names, such as lab_1_2_Main.ts, also match the pattern, so a match alone is not enough. */
function recognises({ name, entries }: Listing): boolean {
  const all = claimsOf(entries);
  const strays = straysAmong(entries, all);
  // Next to a program, numbered documents are probably its data files.
  const mayBeProgram = !strays.every(isDocument);
  const claims = all.filter(({ entry }) => !entry.isFolder && !(mayBeProgram && isDocument(entry)));
  if (claims.length === 0) return false;

  const users = countDistinct(claims.map(({ number }) => number));
  if (USUAL_NAME.test(name)) return outweighsStrays(users, strays);
  const people = countPeople(claims);
  // Two students with the same name would submit the same file name, whereas one program has different ones.
  const hasDifferentFiles = countDistinct(claims.map(plainFileName)) === claims.length;
  if (people === 1 && users > 1 && hasDifferentFiles) return false;
  // For example, cs_101_2026_ada.zip and cs_101_2026_bob.zip. Canvas gives each file a unique number.
  const sharesAttachment =
    claims.length > 1 && claims.every(({ attachment }) => attachment && attachment === claims[0].attachment);
  if (sharesAttachment && people === 1) return false;
  return claims.some(isClearlyCanvas)
    ? outweighsStrays(users, strays)
    : people > 1 && outweighsStrays(people - 1, strays);
}

function isClearlyCanvas({ name, number, attachment = "", markedLate, isTextEntry }: CanvasClaim): boolean {
  const hasLongNumbers = /^[1-9]\d+$/.test(number) && /^[1-9]\d{2,}$/.test(attachment);
  return Boolean(hasLongNumbers || markedLate || isTextEntry || name === undefined);
}
