import { notFinal } from "../points";
import { type Style, wrap } from "../style";
import type { Report } from "../views";
import { drawClass } from "./class";
import { drawList, truncated } from "./list";
import { drawRegrade } from "./regrade";
import { drawSubmission } from "./submission";

const MAX_ITEMS = 20;

export function drawReport({ results, forStudents, regrade, notices }: Report, style: Style): string[] {
  const { assignment, assignmentTitle: title = assignment, leftOutOfKit } = results;
  const scores =
    forStudents.length === 1
      ? drawSubmission(forStudents[0], title, style)
      : drawClass(forStudents, title, style);
  const noticeLines = notices.flatMap(({ text, items = [] }) =>
    drawList(text, truncated(items, MAX_ITEMS), style),
  );
  const remarks = [
    ...(notices.length > 0 ? ["", ...noticeLines] : []),
    ...(regrade ? ["", ...drawRegrade(regrade, style)] : []),
  ];
  return [
    ...scores,
    ...(leftOutOfKit ? wrap(notFinal(leftOutOfKit), style) : []),
    ...remarks,
    ...(remarks.length > 0 ? [""] : []),
  ];
}
