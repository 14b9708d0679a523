import { InvalidCsv } from "../../common/csv";
import { cut, listOf, quote } from "../../common/words";

/** A column that could take the grades. */
export interface Candidate {
  index: number;
  header: string;
}

const NUMBERED = /^(.*)[(（](\d+)[)）]$/s;
const MAX_LISTED = 100;

/** The column that `--column` names by its full header, its title, or its number in brackets. */
export function namedColumn<Column extends Candidate>(candidates: Column[], name: string): Column {
  const wanted = name.trim();
  const ways = [
    ({ header }: Column) => header === wanted,
    ({ header }: Column) => titleOf(header) === wanted,
    ({ header }: Column) => numberOf(header) === wanted.replace(/^\((.*)\)$/, "$1"),
    ({ header }: Column) => isAlike(titleOf(header), wanted) || isAlike(header, wanted),
  ];
  const found = ways.map((way) => candidates.filter(way)).find((each) => each.length > 0) ?? [];
  if (found.length === 1) return found[0];
  throw found.length === 0
    ? askForColumn(`has no column ${quote(name)} that takes grades.`, candidates)
    : askForColumn(`has several columns that ${quote(name)} could mean.`, found);
}

export function askForColumn(problem: string, candidates: readonly Candidate[]): InvalidCsv {
  const headers = candidates.map(({ header }) => quote(cut(header, 300)));
  const advice =
    headers.length > 1 && new Set(headers).size === 1
      ? `They are all headed ${headers[0]}: delete all but one.`
      : `Choose with --column from ${listOf(headers, MAX_LISTED)}.`;
  return new InvalidCsv(`${problem} ${advice}`);
}

/** Canvas's headers have the form "Title (number)". */
export function titleOf(header: string): string {
  return NUMBERED.exec(header)?.[1].trim() ?? header;
}

export function numberOf(header: string): string | undefined {
  return NUMBERED.exec(header)?.[2];
}

/** Ignores case, spacing and punctuation, except between digits: Lab 1.1 is not Lab 11. */
export function isAlike(a: string, b: string): boolean {
  const key = keyOf(a);
  return key !== "" && key === keyOf(b);
}

function keyOf(text: string): string {
  const folded = text.normalize("NFKC").toLowerCase();
  return (folded.match(/[\p{L}\p{M}]|\p{N}+/gu) ?? []).join(" ");
}
