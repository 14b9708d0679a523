import path from "node:path";
import type { Assignment } from "../../assignment/assignment";
import { BrokenAssignment } from "../../common/faults";
import { packageRoot } from "../../common/installation";
import { asJson } from "../../common/json";
import { type Files, readFiles, writeFiles } from "../../kit/files";
import { packGrader } from "../../kit/pack";
import type { CheckInfo } from "../../results/results";
import { checkAssignment } from "../../workers/grade-class";
import type { WorkerSettings } from "../../workers/pool";
import { withScratchFolder } from "../../workers/scratch";
import { type Settings, SETTINGS_FILE } from "../settings";
import { copyCourse, type Course } from "./course";
import { openAssignment } from "../../prepare/open-assignment";

export interface Autograder {
  files: Files;
  checks: CheckInfo[];
}

/** Every file of the zip, once the reference has passed the very copy that goes into it. */
export async function makeAutograder(
  assignment: Assignment,
  settings: Omit<Settings, "assignment">,
  out: string,
  workers: WorkerSettings,
): Promise<Autograder> {
  const course = copyCourse(assignment, settings, out);
  const checks = await checkCopy(course, assignment, settings.seed, workers);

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

function checkCopy(
  copy: Course,
  original: Assignment,
  seed: number,
  workers: WorkerSettings,
): Promise<CheckInfo[]> {
  return withScratchFolder(async (scratch) => {
    writeFiles(scratch, copy.files);
    try {
      return await checkAssignment(await openAssignment(path.join(scratch, copy.folder)), seed, workers);
    } catch (error) {
      if (!(error instanceof BrokenAssignment)) throw error;
      // If the original is broken too, its message has the paths that the instructor knows.
      await checkAssignment(original, seed, workers);
      const cause = error.message.replaceAll(scratch + path.sep, "");
      throw new BrokenAssignment(
        `The specs do not work in an autograder, which has the files that they name by a relative path, and no other package. ${cause}`,
      );
    }
  });
}
