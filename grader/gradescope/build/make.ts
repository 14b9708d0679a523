import path from "node:path";
import type { Assignment } from "../../assignment/assignment";
import { loadAssignment } from "../../assignment/load";
import { BrokenAssignment } from "../../common/faults";
import { packageRoot } from "../../common/installation";
import { asJson, type Files, readFiles, writeFiles } from "../../kit/files";
import { packGrader } from "../../kit/pack";
import type { Studio } from "../../kit/studio";
import type { CheckInfo } from "../../results/results";
import { type Settings, SETTINGS_FILE } from "../settings";
import { copyCourse, type Course } from "./course";

export interface Autograder {
  files: Files;
  checks: CheckInfo[];
}

/** Every file of the zip, once the reference has passed the very copy that goes into it. */
export async function makeAutograder(
  assignment: Assignment,
  settings: Omit<Settings, "assignment">,
  out: string,
  studio: Studio,
): Promise<Autograder> {
  const course = copyCourse(assignment, settings, out);
  const checks = await proveCopy(course, settings.seed, studio).catch(async (error: unknown) => {
    if (!(error instanceof BrokenAssignment)) throw error;
    // If the original is broken too, its message has the paths that the instructor knows.
    await studio.prove({ assignment, seed: settings.seed });
    const cause = error.message.replaceAll(studio.scratchFolder + path.sep, "");
    throw new BrokenAssignment(
      `The specs do not work in an autograder, which has the files that they name by a relative path, and no other package. ${cause}`,
    );
  });

  const grader = await packGrader("autograder");
  const files: Files = new Map([
    ...readFiles(path.join(packageRoot, "grader/gradescope/template")),
    [SETTINGS_FILE, asJson({ assignment: course.folder, ...settings } satisfies Settings)],
    ["package.json", asJson({ private: true, dependencies: { plumbline: `file:${grader.name}` } })],
    [grader.name, grader.bytes],
    ...course.files,
  ]);
  return { files, checks };
}

async function proveCopy({ files, folder }: Course, seed: number, studio: Studio): Promise<CheckInfo[]> {
  writeFiles(studio.scratchFolder, files);
  return studio.prove({ assignment: loadAssignment(path.join(studio.scratchFolder, folder)), seed });
}
