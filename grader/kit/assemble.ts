import path from "node:path";
import type { Assignment } from "../assignment/assignment";
import { KIT, KIT_FILES, KIT_VERSION, type KitSettings } from "../assignment/kit";
import { type Manifest, MANIFEST_NAME, readManifest } from "../assignment/manifest";
import { BrokenAssignment } from "../common/faults";
import { asJson } from "../common/json";
import { whyUnwritableIn } from "../languages/lacking";
import type { LanguageName } from "../languages/names";
import type { HiddenChecks } from "../results/results";
import { totalOf } from "../scoring/score";
import { type Files, fingerprintsOf, under } from "./files";
import { handoutIn } from "./handout";
import { packGrader } from "./pack";
import { projectFiles } from "./project";
import type { Recording } from "./recording";
import { type CopiedSpecs, copySpecs } from "./specs/copy";
import { startingFiles } from "./starter";
import { copyTests } from "./tests";
import { copyPairs } from "./pairs";

export interface KitOptions {
  seed: number;
  /** The starter's language. By default, the kit has all of them. */
  language?: LanguageName;
  minScore: number;
  javaVersion: number;
}

export interface AssembledKit {
  files: Files;
  hidden: HiddenChecks;
  hasHandout: boolean;
  /** Whether students are told that they may write Java. */
  hasJava: boolean;
  /** Data files that a visible check names. They are copied in full. */
  dataFiles: string[];
}

const PROVIDED_FOLDER = "provided";
/** What a body may use only for a wrong solution, where trying the kit would not show it. A false match only makes the kit larger. */
const BEYOND_EXPECT = /\bjest\b|Snapshot/;

/** Builds all the files of a kit. A file in the assignment's folder is copied only if something needs it. */
export async function assembleKit(
  assignment: Assignment,
  { checks, answers, hints }: Recording,
  { seed, language, minScore, javaVersion }: KitOptions,
  { forceJest }: { forceJest: boolean },
): Promise<AssembledKit> {
  const { folder, providedFolder } = assignment;
  const hiddenChecks = checks.filter((check) => check.hidden);
  const hidden = { checks: hiddenChecks.length, points: totalOf(hiddenChecks) };
  if (!checks.some((check) => !check.hidden && check.points > 0))
    throw new BrokenAssignment(
      "Every check that is worth points is hidden, so a kit would have nothing to run.",
    );

  const { manifest } = readManifest(path.join(folder, MANIFEST_NAME));
  const { work, provided, languages } = startingFiles(assignment, language);
  const hasJava =
    (languages.length === 0 || languages.includes("java")) && !whyUnwritableIn("java", assignment);
  const specs = copySpecs(
    assignment,
    checks.filter(({ declaredAt }) => declaredAt.length > 0),
  );
  const tests = copyTests(assignment, checks);
  const pairs = copyPairs(assignment);
  const handout = handoutIn(folder, assignment.referenceFolder, [
    { from: assignment.starterFolder, to: KIT.work, files: work },
    { from: providedFolder, to: KIT.work, files: work },
    { from: folder, to: KIT.checks, files: specs.files },
  ]);
  const withoutJest = !forceJest && !needsJest(specs.files, tests);
  const grader = await packGrader(withoutJest ? "small kit" : "kit");

  const checksFolder: Files = new Map([
    ...specs.files,
    ...tests,
    ...pairs.files,
    ...under(PROVIDED_FOLDER, provided),
    [
      MANIFEST_NAME,
      asJson(
        manifestForStudents(
          {
            ...manifest,
            javaVersion,
            tests: tests.size > 0 ? {} : undefined,
            pairs: pairs.settings,
            codeRules: visibleRules(assignment, checks),
            fileAccess: assignment.fileAccess || undefined,
          },
          specs,
          provided.size > 0,
        ),
      ),
    ],
    [KIT_FILES.answers, `${JSON.stringify(answers)}\n`],
    [KIT_FILES.hints, `${JSON.stringify(hints)}\n`],
    [grader.name, grader.bytes],
  ]);
  if (!manifest.modules) {
    const { modules, types, signatures, isFromReference } = assignment;
    checksFolder.set(
      KIT_FILES.requirements,
      asJson({ schemaVersion: KIT_VERSION, modules, types, signatures, isFromReference }),
    );
  }
  const files: Files = new Map([
    ...handout.files,
    ...projectFiles({
      assignment,
      hidden,
      hasJava,
      languages,
      hasPython:
        (languages.length === 0 || languages.includes("python")) && !whyUnwritableIn("python", assignment),
      javaVersion,
      minScore,
      handout: handout.name,
      grader: grader.name,
    }),
    ...under(KIT.work, work),
    ...under(KIT.checks, checksFolder),
  ]);
  const settings: KitSettings = {
    schemaVersion: KIT_VERSION,
    seed,
    hidden,
    starters: assignment.starterFingerprints,
    otherModules: assignment.otherModules,
    withoutJest: withoutJest || undefined,
    written: fingerprintsOf(files),
  };
  files.set(`${KIT.checks}/${KIT_FILES.settings}`, asJson(settings));
  return { files, hidden, hasHandout: handout.name !== undefined, hasJava, dataFiles: specs.dataFiles };
}

function needsJest(specs: Files, tests: Files): boolean {
  const code = (files: Files): string[] =>
    [...files].flatMap(([name, text]) => (/\.[cm]?[jt]s$/.test(name) ? Buffer.from(text).toString() : []));
  return code(tests).length > 0 || code(specs).some((text) => BEYOND_EXPECT.test(text));
}

function visibleRules({ codeRules }: Assignment, checks: Recording["checks"]): Manifest["codeRules"] {
  const isVisible = (id: string): boolean => checks.some((check) => check.id === id && !check.hidden);
  const rules = Object.entries(codeRules)
    .filter(([id]) => isVisible(id))
    .map(
      ([id, { voids, ...rule }]) =>
        [id, { ...rule, voids: Array.isArray(voids) ? voids.filter(isVisible) : voids }] as const,
    );
  return rules.length > 0 ? Object.fromEntries(rules) : undefined;
}

/** An allowlist, so that a new setting cannot reach students by accident. */
function manifestForStudents(
  manifest: Manifest,
  { specs, play }: CopiedSpecs,
  hasProvided: boolean,
): Manifest {
  const { schemaVersion, name, title, modules, pause, fileAccess, javaVersion, limits, tests } = manifest;
  const provided = hasProvided ? PROVIDED_FOLDER : undefined;
  return {
    schemaVersion,
    name,
    title,
    modules,
    specs,
    tests,
    pairs: manifest.pairs,
    codeRules: manifest.codeRules,
    provided,
    pause,
    fileAccess,
    javaVersion,
    play,
    limits,
  };
}
