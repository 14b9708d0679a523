import path from "node:path";
import { type Assignment, referenceFolderOf } from "../assignment/assignment";
import { KIT, KIT_FILES, KIT_VERSION, type KitSettings } from "../assignment/kit";
import { type Manifest, MANIFEST_NAME, readManifest } from "../assignment/manifest";
import { BrokenAssignment } from "../common/faults";
import { totalOf } from "../scoring/score";
import { asJson, type Files, fingerprintsOf, under } from "./files";
import { handoutIn } from "./handout";
import { packGrader } from "./pack";
import { projectFiles } from "./project";
import type { Recording } from "./recording";
import { type CopiedSpecs, copySpecs } from "./specs/copy";
import { type LanguageName, startingFiles } from "./starter";

export interface KitOptions {
  seed: number;
  /** Of the starter. Default: all that it has. */
  language?: LanguageName;
  minScore: number;
  javaVersion: number;
}

export interface Assembled {
  files: Files;
  settings: KitSettings;
  hasHandout: boolean;
  /** Whether it invites students to write Java. */
  hasJava: boolean;
  /** Files that a spec names, and that went in whole. */
  data: string[];
}

/** Every file of a kit. Nothing is copied for merely lying in the assignment's folder. */
export async function assembleKit(
  assignment: Assignment,
  { checks, answers, hints }: Recording,
  { seed, language, minScore, javaVersion }: KitOptions,
): Promise<Assembled> {
  const { folder, providedFolder } = assignment;
  const left = checks.filter((check) => check.hidden);
  const hidden = { checks: left.length, points: totalOf(left) };
  if (!checks.some((check) => !check.hidden && check.points > 0))
    throw new BrokenAssignment(
      "Every check that is worth points is hidden, so a kit would have nothing to run.",
    );

  const { manifest } = readManifest(path.join(folder, MANIFEST_NAME));
  const { work, provided, languages } = startingFiles(assignment, language);
  const hasJava = languages.length === 0 || languages.includes("java");
  const specs = copySpecs(assignment, checks);
  const handout = handoutIn(folder, referenceFolderOf(assignment), [
    { from: assignment.starterFolder, to: KIT.work, files: work },
    { from: providedFolder, to: KIT.work, files: work },
    { from: folder, to: KIT.checks, files: specs.files },
  ]);
  const grader = await packGrader();

  const ofChecks: Files = new Map([
    ...specs.files,
    ...under(PROVIDED, provided),
    [MANIFEST_NAME, asJson(forStudents({ ...manifest, javaVersion }, specs, provided.size > 0))],
    [KIT_FILES.answers, `${JSON.stringify(answers)}\n`],
    [KIT_FILES.hints, `${JSON.stringify(hints)}\n`],
    [grader.name, grader.bytes],
  ]);
  const files: Files = new Map([
    ...handout.files,
    ...projectFiles({
      assignment,
      hidden,
      hasJava,
      bothLanguages: languages.length > 1,
      javaVersion,
      minScore,
      handout: handout.name,
      grader: grader.name,
    }),
    ...under(KIT.work, work),
    ...under(KIT.checks, ofChecks),
  ]);
  const settings: KitSettings = {
    schemaVersion: KIT_VERSION,
    seed,
    hidden,
    starters: assignment.starterFingerprints,
    otherModules: assignment.otherModules,
    written: fingerprintsOf(files),
  };
  files.set(`${KIT.checks}/${KIT_FILES.settings}`, asJson(settings));
  return { files, settings, hasHandout: handout.name !== undefined, hasJava, data: specs.data };
}

const PROVIDED = "provided";

/** Only what is named here, so that a later setting stays out until it is meant to go in. */
function forStudents(manifest: Manifest, { specs, play }: CopiedSpecs, hasProvided: boolean): Manifest {
  const { schemaVersion, name, title, modules, pause, fileAccess, javaVersion, limits } = manifest;
  const provided = hasProvided ? PROVIDED : undefined;
  return {
    schemaVersion,
    name,
    title,
    modules,
    specs,
    provided,
    pause,
    fileAccess,
    javaVersion,
    play,
    limits,
  };
}
