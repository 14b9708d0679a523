import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { MANIFEST_NAME } from "../assignment/manifest";
import { secretSeed } from "../assignment/seed";
import { packageRoot } from "../common/installation";
import { asJson } from "../common/json";
import type { SourceFile } from "../common/source-file";
import { packageSeenFrom } from "./installation";

const TEMPLATE = path.join(packageRoot, "grader/init/template");

/** The folders of a new assignment, relative to the course. */
export type Layout = Record<"specs" | "reference" | "starter" | "submissions", string>;

/** False for the grader inside a kit, which leaves out the template because it contains a solution. */
export function hasTemplate(): boolean {
  return existsSync(TEMPLATE);
}

export function layoutFor(name: string, course: string): Layout {
  return {
    specs: `specs/${name}`,
    reference: `reference/${name}`,
    starter: `fixtures/starters/${name}`,
    // An existing submissions/ may hold a real class, so the samples must not be mixed into it.
    submissions: isTaken(path.join(course, "submissions")) ? `fixtures/submissions/${name}` : "submissions",
  };
}

/** Whether the path is a file, or a folder with more in it than dotfiles such as .gitkeep. */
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

/** A manifest is shared with other machines, so `$schema` never points outside the course. */
function manifestFor(name: string, template: string, folder: string, installed?: string): string {
  const schema = installed && path.join(installed, "grader/assignment/assignment.schema.json");
  const $schema = schema && path.relative(folder, schema).replaceAll(path.sep, "/");
  return asJson({ $schema, ...(JSON.parse(template) as object), name, seed: secretSeed() });
}

/** The course's tsconfig.json, which only editors read. */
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
