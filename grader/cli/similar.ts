import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { messageOf, UsageError } from "../common/faults";
import { packageRoot } from "../common/installation";
import { asJson } from "../common/json";
import { count, listOf } from "../common/words";
import { gatherRoster } from "../lms/downloads/gather";
import { SIMILARITY_FILES } from "../reports/files";
import { readAssets } from "../reports/pages/assets";
import { showPercent } from "../reports/points";
import { printable } from "../reports/printable";
import { styleFor, wrap } from "../reports/style";
import { compareClass, type Comparison } from "../similar/compare-class";
import { CAUTION, similarityPage } from "../similar/page";
import { EXIT } from "./exit-codes";
import { printLines } from "./print";
import { assignmentNamed } from "./setup";

const SIMILARITY_VERSION = 1;
const MAX_LISTED = 10;

/** `grade similar PATH…`: compares the submissions' code, and runs none of it. */
export async function similar(paths: string[], flags: { assignment?: string; out: string }): Promise<number> {
  const assignment = await assignmentNamed(flags.assignment);
  const reportFolder = path.resolve(flags.out);
  // Only the order of attempts matters here, so any zone will do.
  const { students } = await gatherRoster(paths, {
    reportFolder,
    referenceFolder: assignment.referenceFolder,
    timezone: "UTC",
  });
  const comparison = await compareClass(students, assignment, reportFolder);
  const { works, leftOut, pairs } = comparison;
  if (works.length < 2)
    throw new UsageError(
      `Comparing takes two submissions with work on ${assignment.title}, and there ${works.length === 1 ? "is one" : "are none"}.` +
        leftOut
          .slice(0, 1)
          .map(({ label, reason }) => ` ${label}: ${reason}`)
          .join(""),
    );

  const json = asJson({
    schemaVersion: SIMILARITY_VERSION,
    assignment: assignment.name,
    pairs: pairs.map(({ members, similarity }) => ({
      ids: members.map((index) => works[index].id),
      similarity,
    })),
    notCompared: leftOut.map(({ id, reason }) => ({ id, reason })),
  });
  const page = similarityPage(comparison, assignment.title, readAssets(packageRoot));
  write(reportFolder, { [SIMILARITY_FILES.json]: json, [SIMILARITY_FILES.page]: page });
  const lines = [...summaryOf(comparison), "", CAUTION].flatMap((line) =>
    line.startsWith(" ") ? line : wrap(line, styleFor(process.stdout)),
  );
  printLines(
    process.stdout,
    [...lines, `Open ${path.join(flags.out, SIMILARITY_FILES.page)}`].map(printable),
  );
  return EXIT.ok;
}

function summaryOf({ works, leftOut, pairs }: Comparison): string[] {
  const top = pairs.filter(({ similarity }) => similarity > 0).slice(0, MAX_LISTED);
  return [
    `Compared ${count(works.length, "submission")}. ${top.length > 0 ? "The most alike:" : "No two share any code of their own."}`,
    ...top.map(
      ({ members, similarity }) =>
        `${`${Math.floor(Number(showPercent(similarity, 1)))}%`.padStart(6)}  ${members.map((index) => works[index].label).join(" and ")}`,
    ),
    ...(leftOut.length > 0
      ? [`Not compared: ${listOf(leftOut.map(({ label }) => label))}. The page says why.`]
      : []),
  ];
}

function write(folder: string, files: Record<string, string>): void {
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) {
      // It may be a link.
      rmSync(path.join(folder, name), { force: true });
      writeFileSync(path.join(folder, name), text);
    }
  } catch (error) {
    throw new UsageError(`Cannot write to ${folder}: ${messageOf(error)}. Choose another folder with --out.`);
  }
}
