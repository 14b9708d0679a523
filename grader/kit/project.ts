import { readFileSync } from "node:fs";
import path from "node:path";
import Mustache from "mustache";
import { bin, engines } from "../../package.json";
import type { Assignment } from "../assignment/assignment";
import { KIT } from "../assignment/kit";
import { packageRoot } from "../common/installation";
import { asJson } from "../common/json";
import { notFinal } from "../reports/points";
import type { HiddenChecks } from "../results/results";
import { MAIN } from "../types/signature";
import type { Files } from "./files";
import { listOf } from "../common/words";
import type { LanguageName } from "../languages/names";

export interface Project {
  assignment: Assignment;
  hidden: HiddenChecks;
  hasJava: boolean;
  hasPython: boolean;
  /** Those of the starter. */
  languages: LanguageName[];
  javaVersion: number;
  minScore: number;
  /** File names. */
  handout?: string;
  grader: string;
}

const STARTERS: Record<LanguageName, string> = {
  typescript: "TypeScript (`.ts`)",
  java: "Java (`.java`)",
  python: "Python (`.py`)",
};

/** The files that make a kit an npm project and a Git repository, and its README. */
export function projectFiles(project: Project): Files {
  const { assignment, hidden, hasJava, hasPython, languages, javaVersion, minScore, handout, grader } =
    project;
  const { name, title, playFolder, pause, signatures } = assignment;
  const canPlay =
    playFolder !== undefined || (pause !== undefined && signatures.some((each) => each.name === MAIN));
  const launcher = `${KIT.checks}/grade.cjs`;
  const grade = `node ${launcher}`;
  const check = `${grade} ${KIT.work} --assignment .`;
  const scripts = {
    test: check,
    check,
    watch: `${check} --watch`,
    play: canPlay ? `${grade} play . ${KIT.work}` : undefined,
  };
  const dependencies = { plumbline: `file:${KIT.checks}/${grader}` };
  const readme = render("README.md", {
    title,
    handout,
    canPlay,
    hasJava,
    javaVersion,
    hasPython,
    choices: languages.length > 1 && listOf(languages.map((each) => STARTERS[each])).replace(" and ", " or "),
    thirdCommand: canPlay ? "play" : "watch",
    notFinal: notFinal(hidden),
  });
  return new Map([
    ["README.md", readme],
    [launcher, render("grade.cjs", { program: bin.grade, id: path.basename(grader, ".tgz") })],
    [
      "package.json",
      asJson({ name: `${name.toLowerCase()}-kit`, private: true, engines, scripts, dependencies }),
    ],
    // A lock file would pin an earlier kit's grader, and `yes` would let npx fetch the unrelated package `grade`.
    // No package needs its install script, and esbuild's may copy its program.
    [
      ".npmrc",
      "package-lock=false\nyes=false\nignore-scripts=true\naudit=false\nfund=false\nloglevel=error\n",
    ],
    [".gitignore", "node_modules/\ngrade-report/\n*.class\n__pycache__/\n"],
    [".gitattributes", `${KIT.checks}/** -text\n`],
    [".github/workflows/check.yml", render("check.yml", { hasJava, javaVersion, minScore })],
  ]);
}

function render(template: string, values: object): string {
  const text = readFileSync(path.join(packageRoot, "grader/kit/template", `${template}.mustache`), "utf8");
  return Mustache.render(text, values, {}, { escape: String });
}
