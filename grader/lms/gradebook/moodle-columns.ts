// Whatever the language and the optional columns, Moodle writes the grade, then the maximum or the scale,
// then any marking workflow's state, then whether the grade can be changed.
import { InvalidCsv } from "../../common/csv";
import { splitLines } from "../../common/words";
import { askForColumn, type Candidate, isAlike, namedColumn } from "./column";
import { readDecimal, readMaximum } from "./decimal";

export interface GradeColumn extends Candidate {
  /** Column indexes, or -1 if absent. */
  maximum: number;
  changeable: number;
}

// A dot matches a letter that a spreadsheet may have saved in another encoding.
const NO =
  /^(?:no|non|nein|nee|nej|nei|ne|nie|nem|nu|n.o|ei|ez|hay.r|tidak|không|нет|ні|не|όχι|לא|لا|خیر|いいえ|否|아니오|아니요)$/iu;
const YES = /^(?:yes|ja|oui|s.|sim|tak|.no|da|igen|kyll.|bai|evet|ya|có|да|так|ναι|כן|نعم|بله|はい|是|예)$/iu;

const SCALE =
  "is graded by a scale, not by points. Set the grade's type to Point in Moodle, and download it again.";

/** `columns` has the students' cells under each header. */
export function findGradeColumn(header: string[], columns: string[][], name?: string): GradeColumn {
  const english = byEnglishHeaders(header);
  if (!english && columns.some((_, index) => isScale(columns, index))) throw new InvalidCsv(SCALE);
  const candidates = english ?? byLayout(header, columns);
  if (candidates.length === 0)
    throw new InvalidCsv("has no grade column with a maximum beside it, as Moodle's grading worksheet does.");
  if (name !== undefined) return namedColumn(candidates, name);

  const certain = english ?? candidates.filter((column) => isCertain(column, columns));
  if (certain.length === 1) return certain[0];
  throw askForColumn("does not show for certain which column takes the grades.", candidates);
}

export function isNo(text: string): boolean {
  return NO.test(text.normalize("NFC"));
}

function byEnglishHeaders(header: string[]): GradeColumn[] | undefined {
  const indexOf = (name: string): number => header.findIndex((text) => isAlike(text, name));
  const maximum = indexOf("Maximum Grade");
  if (maximum < 0 && indexOf("Scale") >= 0) throw new InvalidCsv(SCALE);
  if (maximum < 0 || indexOf("Grade") < 1) return undefined;
  const changeable = indexOf("Grade can be changed");
  return header
    .map((text, index) => ({ header: text, index, maximum, changeable }))
    .filter((column) => isAlike(column.header, "Grade"));
}

/** Looks for three adjacent columns: blanks or numbers, then numbers, then words. */
function byLayout(header: string[], columns: string[][]): GradeColumn[] {
  const mostly = (index: number, test: (text: string) => unknown): boolean =>
    index < columns.length && columns[index].filter(test).length >= columns[index].length / 2;
  const isAnswer = (text: string): boolean => isNo(text) || YES.test(text.normalize("NFC"));
  return [...header.keys()]
    .filter(
      (index) =>
        index >= 2 &&
        mostly(index, (text) => /^(?:|-|ex)$/i.test(text) || readDecimal(text)) &&
        mostly(index + 1, readDecimal) &&
        mostly(index + 2, (text) => /^\D+$/.test(text)),
    )
    .map((index) => ({
      header: header[index],
      index,
      maximum: index + 1,
      changeable: [index + 2, index + 3].find((at) => mostly(at, isAnswer)) ?? -1,
    }));
}

/** An empty column followed by ID numbers looks the same, but has no decimals and no yes/no column after it. */
function isCertain({ maximum, changeable }: GradeColumn, columns: string[][]): boolean {
  const [first] = columns[maximum];
  return (
    changeable >= 0 || (Boolean(readMaximum(first)?.mark) && columns[maximum].every((text) => text === first))
  );
}

/** A scale's column lists the same steps in every row, one per line, and follows a grade that is one of them. */
function isScale(columns: string[][], index: number): boolean {
  const [first] = columns[index];
  const steps = splitLines(first).map((step) => step.trim());
  return (
    steps.length > 1 &&
    columns[index].every((text) => text === first) &&
    columns[index - 1]?.every((grade) => grade === "" || steps.includes(grade)) &&
    columns[index + 1]?.every(Boolean)
  );
}
