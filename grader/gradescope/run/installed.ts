import { readFileSync } from "node:fs";
import path from "node:path";
import type { Assignment } from "../../assignment/assignment";
import { UsageError } from "../../common/faults";
import { confinementFor } from "../../languages/confinement";
import { openAssignment } from "../../prepare/open-assignment";
import type { SubmissionResult } from "../../results/results";
import type { Confinement } from "../../sandbox/confine";
import { gradeClass } from "../../workers/grade-class";
import { type Settings, SETTINGS_FILE } from "../settings";
import type { Layout } from "./layout";

/** An autograder's zip, unpacked. */
export class Installed {
  private constructor(
    private readonly layout: Layout,
    readonly settings: Settings,
    readonly assignment: Assignment,
  ) {}

  static async open(layout: Layout): Promise<Installed> {
    const settings = JSON.parse(readFileSync(path.join(layout.source, SETTINGS_FILE), "utf8")) as Settings;
    const assignment = await openAssignment(path.join(layout.source, settings.assignment));
    return new Installed(layout, settings, { ...assignment, otherModules: settings.otherModules });
  }

  /** Proves the assignment with the reference, and then grades the folder. */
  async grade(folder: string, signal: AbortSignal): Promise<SubmissionResult> {
    const { results } = await gradeClass([{ id: "submission", path: folder }], {
      assignment: this.assignment,
      seed: this.settings.seed,
      confinement: await confinementHere(),
      reportFolder: this.layout.results,
      typeCheck: "always",
      jobs: 1,
      signal,
      warnings: new Set(),
    });
    return results[0];
  }
}

async function confinementHere(): Promise<Confinement> {
  const { confinement } = await confinementFor("auto");
  if (confinement.level === "runtime" && process.getuid?.() === 0)
    throw new UsageError(
      `Student code would run as root, since no other user can start ${process.execPath}. Put Node where everybody can run it.`,
    );
  console.log(`Student code is confined at the ${confinement.level} level.`);
  return confinement;
}
