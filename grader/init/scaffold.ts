import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { MANIFEST_NAME } from "../assignment/manifest";
import { secretSeed } from "../assignment/seed";
import { packageRoot } from "../common/installation";
import { asJson } from "../common/json";
import type { SourceFile } from "../common/source-file";
import { packageSeenFrom } from "./reach";

const TEMPLATE = path.join(packageRoot, "grader/init/template");

/** Where the parts of a new assignment go, from the course's folder. */
export type Layout = Record<"specs" | "reference" | "starter" | "submissions", string>;

/** The copy of the grader that a kit installs has none, since it holds a solution. */
export function hasTemplate(): boolean {
  return existsSync(TEMPLATE);
}

export function layoutFor(name: string, course: string): Layout {
  return {
    specs: `specs/${name}`,
    reference: `reference/${name}`,
    starter: `fixtures/starters/${name}`,
    // What is there already may be a real class, and is graded as one.
    submissions: isTaken(path.join(course, "submissions")) ? `fixtures/submissions/${name}` : "submissions",
  };
}

/** Whether there is a file, or a folder that holds more than the likes of .gitkeep. */
export function isTaken(place: string): boolean {
  try {
    return readdirSync(place).some((name) => !name.startsWith("."));
  } catch {
    return existsSync(place);
  }
}

export function templateFiles(name: string, language: string, layout: Layout, course: string): SourceFile[] {
  const installed = packageSeenFrom(course);
  const files = Object.entries(layout).flatMap(([part, target]) => {
    const folder = path.join(TEMPLATE, part === "specs" ? "" : language, part);
    return globSync("**", { cwd: folder })
      .sort()
      .map((file) => {
        const text = readFileSync(path.join(folder, file), "utf8");
        return {
          path: `${target}/${file}`,
          text: file === MANIFEST_NAME ? manifestFor(name, text, path.join(course, target), installed) : text,
        };
      });
  });
  if (existsSync(path.join(course, "tsconfig.json"))) return files;
  return [...files, { path: "tsconfig.json", text: editorSettings(installed !== undefined) }];
}

/** A manifest travels to other machines, so it names no schema outside the course. */
function manifestFor(name: string, template: string, folder: string, installed?: string): string {
  const schema = installed && path.join(installed, "grader/assignment/assignment.schema.json");
  const $schema = schema && path.relative(folder, schema).replaceAll(path.sep, "/");
  return asJson({ $schema, ...(JSON.parse(template) as object), name, seed: secretSeed() });
}

/** Only an editor reads these. */
function editorSettings(findsPackage: boolean): string {
  return asJson({
    compilerOptions: {
      target: "es2023",
      module: "preserve",
      strict: true,
      noEmit: true,
      paths: findsPackage ? undefined : { plumbline: [path.join(packageRoot, "dist/types/index.d.ts")] },
    },
    include: ["specs", "reference", "fixtures/starters"],
  });
}
