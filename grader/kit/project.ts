import { readFileSync } from "node:fs";
import path from "node:path";
import Mustache from "mustache";
import { engines } from "../../package.json";
import type { Assignment } from "../assignment/assignment";
import { KIT } from "../assignment/kit";
import { MAIN } from "../types/signature";
import { packageRoot } from "../common/installation";
import { notFinal } from "../reports/points";
import type { HiddenChecks } from "../results/results";
import { asJson, type Files } from "./files";

export interface Project {
  assignment: Assignment;
  hidden: HiddenChecks;
  hasJava: boolean;
  bothLanguages: boolean;
  javaVersion: number;
  minScore: number;
  /** File names. */
  handout?: string;
  grader: string;
}

/** What makes a kit an npm project and a repository, and tells a beginner how to use it. */
export function projectFiles(project: Project): Files {
  const { assignment, hidden, hasJava, bothLanguages, javaVersion, minScore, handout, grader } = project;
  const { name, title, playFolder, pause, signatures } = assignment;
  const plays =
    playFolder !== undefined || (pause !== undefined && signatures.some((each) => each.name === MAIN));
  const check = `grade ${KIT.work} --assignment .`;
  const scripts = { check, watch: `${check} --watch`, play: plays ? `grade play . ${KIT.work}` : undefined };
  const dependencies = { plumbline: `file:${KIT.checks}/${grader}` };
  const readme = filled("README.md", {
    title,
    handout,
    plays,
    hasJava,
    javaVersion,
    bothLanguages,
    third: plays ? "play" : "watch",
    notFinal: notFinal(hidden),
  });
  return new Map([
    ["README.md", readme],
    [
      "package.json",
      asJson({ name: `${name.toLowerCase()}-kit`, private: true, engines, scripts, dependencies }),
    ],
    // A lock file would keep an earlier kit's grader, and `yes` would let npx fetch somebody else's `grade`.
    [".npmrc", "package-lock=false\nyes=false\naudit=false\nfund=false\nloglevel=error\n"],
    [".gitignore", "node_modules/\ngrade-report/\n*.class\n"],
    [".gitattributes", `${KIT.checks}/** -text\n`],
    [".github/workflows/check.yml", filled("check.yml", { hasJava, javaVersion, minScore })],
  ]);
}

function filled(template: string, values: object): string {
  const text = readFileSync(path.join(packageRoot, "grader/kit/template", `${template}.mustache`), "utf8");
  return Mustache.render(text, values, {}, { escape: String });
}
