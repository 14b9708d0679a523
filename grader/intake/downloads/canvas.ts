import { type Entry, isDocument } from "./entry";
import { type Claim, countDistinct, type Format, type Listing, outweighsStrays } from "./format";

/** Under anonymous grading, five letters and digits may stand for the user. */
const ENTRY =
  /^(?<lateFirst>(?:LATE|late)_(?=anon_))?(?<name>[^A-Z ]*?)(?<late>_LATE|_late)?_(?<user>\d+|(?<=^(?:LATE_|late_)?anon_)[A-Za-z\d]{5})_(?:(?<attachment>\d+)_(?<file>.+)|(?<typed>(?:text|link)\.html))$/s;
const TYPED = /^(text|link)\.html$/;
const ANONYMOUS = "anon";
const USUAL_NAME = /^submissions( ?\(\d+\))?\.zip$/;

interface CanvasClaim extends Claim {
  attachment?: string;
}

/** A flat zip of `<name>[_LATE]_<user>_<attachment>_<file name>`. */
export const canvas: Format = { lms: "canvas", title: "Canvas", renamesFiles: true, claim, recognises };

function claim(entry: Entry): CanvasClaim | undefined {
  const match = ENTRY.exec(entry.name);
  if (!match) return undefined;
  const { lateFirst, name, late, user, attachment, file, typed } = match.groups!;
  const fileName = file ?? typed;
  return {
    number: user,
    name: name === ANONYMOUS || name === "" ? undefined : name,
    markedLate: lateFirst || late ? true : undefined,
    attachment,
    fileName,
    isTextEntry: TYPED.test(fileName),
  };
}

/** Students' own names, such as lab_1_2_Main.ts, fit the pattern too, so fitting it is not enough. */
function recognises({ name, entries }: Listing): boolean {
  const strays = entries.filter((entry) => !claim(entry));
  // Beside a program, numbered documents are its data.
  const mayBeProgram = !strays.every(isDocument);
  const claims = entries
    .filter((entry) => !entry.isFolder && !(mayBeProgram && isDocument(entry)))
    .flatMap((entry) => claim(entry) ?? []);
  if (claims.length === 0) return false;

  const users = countDistinct(claims.map(({ number }) => number));
  if (USUAL_NAME.test(name)) return outweighsStrays(users, strays);
  const names = countDistinct(claims.map(({ name, number }) => name ?? number));
  const people = Math.min(users, names);
  // As in cs_101_2026_ada.zip beside cs_101_2026_bob.zip. Canvas gives each file a number of its own.
  const sharesAttachment =
    claims.length > 1 && claims.every(({ attachment }) => attachment && attachment === claims[0].attachment);
  if (sharesAttachment && people === 1) return false;
  return claims.some(isTelling)
    ? outweighsStrays(users, strays)
    : people > 1 && outweighsStrays(people - 1, strays);
}

function isTelling({ name, number, attachment = "", markedLate, isTextEntry }: CanvasClaim): boolean {
  const hasLongNumbers = /^[1-9]\d+$/.test(number) && /^[1-9]\d{2,}$/.test(attachment);
  return Boolean(hasLongNumbers || markedLate || isTextEntry || name === undefined);
}
