// Makes an assignment of an instructor's solution. It is built and tried in a temporary folder first.

import path from "node:path";
import { type Assignment, EDITOR_TYPES_NAME } from "../../assignment/assignment";
import { loadAssignment } from "../../assignment/load";
import { type Manifest, MANIFEST_NAME } from "../../assignment/manifest";
import { secretSeed } from "../../assignment/seed";
import { unlessAborted } from "../../common/abort";
import { BrokenAssignment, UsageError } from "../../common/faults";
import { asJson } from "../../common/json";
import { type SourceFile, stemOf } from "../../common/source-file";
import { Mistake } from "../../failures/mistake";
import { type Files, under, writeFiles } from "../../kit/files";
import { codeOf } from "../../languages/code-of";
import { readReference } from "../../prepare/read-reference";
import { Solutions } from "../../runner/solutions";
import { isRequired, MAIN } from "../../types/signature";
import { checkAssignment } from "../../workers/grade-class";
import type { WorkerSettings } from "../../workers/pool";
import { withScratchFolder } from "../../workers/scratch";
import { editorTypesFor } from "../editor-types";
import type { Layout } from "../scaffold";
import type { FoundFiles } from "./find-files";
import type { Plan } from "./plan";
import { planChecks } from "./plan-checks";
import { filesOf, providedFiles, sortFiles } from "./sort-files";
import { summaryOf } from "./summary";
import { specFor } from "./write-spec";

const PROGRAM_INPUT =
  /\bargs\s*\[\s*\w|System\.in\b|StdIn\.|process\.(argv|stdin)|\binput\(|sys\.(argv|stdin)/;

export interface Draft {
  /** By their paths in the course. */
  files: Files;
  /** What to tell the instructor. */
  summary: string[];
}

export async function draftFromSolution(
  found: FoundFiles,
  layout: Layout,
  base: Manifest,
  workers: WorkerSettings,
): Promise<Draft> {
  const from = path.join(found.folder, found.entry?.path ?? "");
  const { reference, provided, helpers } = sortFiles(found);
  const given = providedFiles(provided, found);
  const files: Files = new Map([
    ...under(layout.reference, filesOf(reference)),
    ...under(layout.provided, given),
  ]);
  const providedNames = [...provided.map((file) => file.path), ...found.jars];
  const manifest: Manifest = {
    ...base,
    seed: secretSeed(),
    provided: providedNames.length > 0 ? `../../${layout.provided}` : undefined,
  };
  const specFile = `${layout.specs}/${base.name}.spec.ts`;

  return withScratchFolder(async (course) => {
    const open = async (omit: string[]): Promise<{ assignment: Assignment; starter: SourceFile[] }> => {
      files.set(`${layout.specs}/${MANIFEST_NAME}`, asJson({ ...manifest, omit }));
      writeFiles(course, new Map([...files, [specFile, ""]]));
      const loaded = loadAssignment(path.join(course, layout.specs));
      const { requirements, starter } = await readReference(loaded, path.resolve(found.folder));
      return { assignment: { ...loaded, ...requirements }, starter };
    };
    let opened = await open(helpers);
    // A helper that a signature names is required after all.
    const omitted = [
      ...helpers.filter((name) => !opened.assignment.modules.includes(name)),
      ...testClientsOf(opened.assignment, reference),
    ];
    if (String(omitted) !== String(helpers)) opened = await open(omitted);
    const { assignment, starter } = opened;

    const solutions = new Solutions({ assignment, confinement: workers.confinement });
    const plan = await unlessAborted(planOrExplain(assignment, solutions, from), workers.signal).finally(() =>
      solutions.end(),
    );
    for (const [name, text] of under(layout.starter, filesOf(starter))) files.set(name, text);
    files
      .set(specFile, specFor(plan))
      .set(`${layout.specs}/${EDITOR_TYPES_NAME}`, editorTypesFor(assignment));
    writeFiles(course, files);
    await checkAssignment(assignment, assignment.seed, workers);
    const { program } = await solutions.runner();
    const tests = found.tests.map((file) => file.path);
    const summary = summaryOf(
      { ...plan, assignment, reference: program, provided: providedNames, omitted, tests },
      layout,
    );
    return { files, summary };
  });
}

/** A `main` beside other members only tries them out, in any way that a student likes, unless it takes input. */
function testClientsOf({ signatures }: Assignment, files: readonly SourceFile[]): string[] {
  const takesInput = (module: string): boolean =>
    files.some((file) => stemOf(file.path) === module && PROGRAM_INPUT.test(codeOf(file.text)));
  const hasOthers = (module: string): boolean =>
    signatures.some(
      (each) => each.module === module && each.name !== MAIN && each.access !== "get" && isRequired(each),
    );
  return signatures
    .filter(
      (each) => each.name === MAIN && isRequired(each) && hasOthers(each.module) && !takesInput(each.module),
    )
    .map(({ module }) => `${module}.${MAIN}`);
}

async function planOrExplain(assignment: Assignment, solutions: Solutions, from: string): Promise<Plan> {
  const plan = await planChecks(assignment, solutions).catch((error: unknown) => {
    throw error instanceof Mistake
      ? new BrokenAssignment(`The reference in ${from} cannot be used: ${error.message}`)
      : error;
  });
  if (plan.checks.length > 0) return plan;
  const reasons = plan.leftOut.map(
    ({ signature, reason }) => `\n  ${signature.module}.${signature.name}: ${reason}.`,
  );
  throw new UsageError(
    `No check can be generated from ${from}, so nothing was written.${reasons.join("")}\n` +
      "Give each parameter a type: in Python as in count: int, and in JavaScript as in /** @param {number} count */. To write the checks yourself, run grade init without --from.",
  );
}
