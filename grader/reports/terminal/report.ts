import type { Notice } from "../../results/results";
import { CLASS_PAGE } from "../files";
import { notFinal } from "../points";
import { printable } from "../printable";
import { indented, type Style, wrap } from "../style";
import type { Report } from "../views";
import { drawClass } from "./class";
import { drawRegrade } from "./regrade";
import { drawSubmission } from "./submission";

const MOST_ITEMS = 20;

export function drawReport({ results, forStudents, regrade, notices }: Report, style: Style): string[] {
  const { assignment, assignmentTitle: title = assignment, leftOutOfKit } = results;
  const scores =
    forStudents.length === 1
      ? drawSubmission(forStudents[0], title, style)
      : drawClass(forStudents, title, style);
  const remarks = [
    ...(notices.length > 0 ? ["", ...notices.flatMap((notice) => drawNotice(notice, style))] : []),
    ...(regrade ? ["", ...drawRegrade(regrade, style)] : []),
  ];
  return [
    ...scores,
    ...(leftOutOfKit ? wrap(notFinal(leftOutOfKit), style) : []),
    ...remarks,
    ...(remarks.length > 0 ? [""] : []),
  ];
}

function drawNotice({ text, items = [] }: Notice, style: Style): string[] {
  const rest = items.length - MOST_ITEMS;
  const shown = [
    ...items.slice(0, MOST_ITEMS),
    ...(rest > 0 ? [`… and ${rest} more, in ${CLASS_PAGE}.`] : []),
  ];
  return [
    ...wrap(printable(text), style),
    ...shown.flatMap((item) =>
      wrap(printable(item), indented(style, 4)).map((line, index) => (index === 0 ? "  " : "    ") + line),
    ),
  ];
}
