import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { MANIFEST_NAME } from "../assignment/manifest";
import { secretSeed } from "../assignment/seed";
import { packageRoot } from "../common/installation";
import { asJson } from "../common/json";
import { type Files, readFiles } from "../kit/files";
import { packageSeenFrom } from "./installation";

const TEMPLATE = path.join(packageRoot, "grader/init/template");

/** The folders of a new assignment, relative to the course. */
export type Layout = Record<"specs" | "reference" | "starter" | "provided" | "submissions", string>;

/** False for the grader inside a kit, which leaves out the template because it contains a solution. */
export function hasTemplate(): boolean {
  return existsSync(TEMPLATE);
}

export function layoutFor(name: string, course: string): Layout {
  return {
    specs: `specs/${name}`,
    reference: `reference/${name}`,
    starter: `fixtures/starters/${name}`,
    provided: `fixtures/provided/${name}`,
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

export function templateFiles(name: string, language: string, layout: Layout, course: string): Files {
  const files: Files = new Map();
  for (const [part, target] of Object.entries(layout)) {
    const template = readFiles(path.join(TEMPLATE, part === "specs" ? "" : language, part));
    for (const [file, contents] of template) files.set(`${target}/${file}`, contents);
  }
  const manifestFile = `${layout.specs}/${MANIFEST_NAME}`;
  const template = JSON.parse(String(files.get(manifestFile))) as object;
  return files.set(
    manifestFile,
    asJson({ ...schemaSetting(layout, course), ...template, name, seed: secretSeed() }),
  );
}

/** A manifest is shared with other machines, so `$schema` never points outside the course. */
export function schemaSetting(layout: Layout, course: string): { $schema?: string } {
  const installed = packageSeenFrom(course);
  const schema = installed && path.join(installed, "grader/assignment/assignment.schema.json");
  return {
    $schema: schema && path.relative(path.join(course, layout.specs), schema).replaceAll(path.sep, "/"),
  };
}

/** Adds the course's tsconfig.json, unless it has one. */
export function withEditorSettings(files: Files, course: string): Files {
  if (existsSync(path.join(course, "tsconfig.json"))) return files;
  return new Map([...files, ["tsconfig.json", editorSettings(packageSeenFrom(course) !== undefined)]]);
}

/** Only editors read it. */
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
