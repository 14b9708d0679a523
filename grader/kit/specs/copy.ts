import { existsSync, readFileSync, realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import ts = require("typescript");
import { type Assignment, referenceFolderOf } from "../../assignment/assignment";
import { MANIFEST_NAME, readManifest } from "../../assignment/manifest";
import { BrokenAssignment } from "../../common/faults";
import { isWithin } from "../../intake/paths";
import { asJson, type Files } from "../files";
import type { DeclaredCheck } from "../recording";
import { danglingCommaOf, extentOf, isForTypes, partsOf, placeOf } from "./parts";
import { fileNamed, isText, type Usable, Uses } from "./uses";
import { visibleParts } from "./visible";

export interface CopiedSpecs {
  /** By their paths in the kit's folder of checks. */
  files: Files;
  specs: string[];
  play?: string;
  /** Those that are not code. */
  data: string[];
}

type Edit = [start: number, end: number, text: string];

const IN_EVERY_KIT = ["plumbline", "@jest/globals"];

/** The specs as students get them: the visible checks, the simulation, and what those use. */
export function copySpecs(
  assignment: Assignment,

  checks: readonly DeclaredCheck[],
): CopiedSpecs {
  const { playFolder } = assignment;
  // As Jest names them in a stack.
  const folder = realpathSync(assignment.folder);
  const specFiles = assignment.specFiles.map((file) => realpathSync(file));
  const play = playFolder && realpathSync(playFolder);
  const others = play
    ? ["simulation.ts", "picture.ts"].map((name) => path.join(play, name)).filter(existsSync)
    : [];
  const uses = new Uses([...specFiles, ...others]);
  const kept = visibleParts(uses, { specFiles, others }, checks);

  const nameOf = (file: string): string => {
    const steps = path.relative(folder, file).split(path.sep);
    return steps.map((step) => (step === ".." ? "outer" : step)).join("/");
  };
  const reference = realpathSync(referenceFolderOf(assignment));
  const isSecret = (file: string): boolean => isWithin(reference, realpathSync(file));
  refuseUseOf(isSecret, kept, uses);
  const used = [...kept]
    .filter((each) => typeof each === "string")
    .filter((file) => nameOf(file) !== MANIFEST_NAME && !isSecret(file));

  const files: Files = new Map();
  for (const file of used) {
    const source = uses.sourceOf(file);
    files.set(nameOf(file), source ? edited(source.text, editsOf(source, kept, nameOf)) : dataIn(file));
  }
  return {
    files,
    data: used.filter((file) => !uses.sourceOf(file)).map(nameOf),
    specs: specFiles.filter((file) => kept.has(file)).map(nameOf),
    play: play && (nameOf(play) || "."),
  };
}

/** A shared helper may take its types from another assignment's manifest, whose seed is a secret too. */
function dataIn(file: string): string | Uint8Array {
  if (path.basename(file) !== MANIFEST_NAME) return readFileSync(file);
  return asJson({ ...readManifest(file).manifest, seed: undefined, policy: undefined });
}

/** An import for its types alone is never loaded, and so may name a file that is left out. */
function refuseUseOf(isSecret: (file: string) => boolean, kept: Set<Usable>, uses: Uses): void {
  for (const part of kept) {
    if (typeof part === "string" || isForTypes(part) || isSecret(part.getSourceFile().fileName)) continue;
    const named = uses
      .nodesIn(part)
      .flatMap((node) => (isText(node) && fileNamed(node.text, part.getSourceFile().fileName)) || []);
    const secret = named.find(isSecret);
    if (secret)
      throw new BrokenAssignment(
        `${placeOf(part)}: a visible check uses ${secret}, which is part of the reference. Students must not get it.`,
      );
  }
}

function editsOf(source: ts.SourceFile, kept: Set<Usable>, nameOf: (file: string) => string): Edit[] {
  const file = path.resolve(source.fileName);
  return partsOf(source).flatMap((part): Edit[] => {
    if (!kept.has(part)) return [[...extentOf(part), ""]];
    const comma = danglingCommaOf(part, (each) => kept.has(each));
    if (comma) return [[...comma, ""]];
    const name = (ts.isImportDeclaration(part) || ts.isExportDeclaration(part)) && part.moduleSpecifier;
    if (!name || !ts.isStringLiteral(name)) return [];
    if (!name.text.startsWith(".")) {
      if (isForTypes(part) || isBuiltin(name.text) || IN_EVERY_KIT.includes(name.text)) return [];
      throw new BrokenAssignment(
        `${placeOf(part)}: a visible check imports the package ${name.text}, which a kit does not install.`,
      );
    }
    // A helper from outside the assignment's folder moves into it.
    const target = fileNamed(name.text, file);
    if (!target || [file, target].every((each) => !nameOf(each).startsWith("outer/"))) return [];
    const relative = path.posix
      .relative(path.posix.dirname(nameOf(file)), nameOf(target))
      .replace(/\.ts$/, "");
    return [
      [name.getStart(), name.end, JSON.stringify(relative.startsWith("../") ? relative : `./${relative}`)],
    ];
  });
}

/** An edit inside an earlier one has nothing left to change. */
function edited(text: string, edits: readonly Edit[]): string {
  let [result, done] = ["", 0];
  for (const [start, end, replacement] of edits.toSorted((a, b) => a[0] - b[0])) {
    if (end <= done) continue;
    result += text.slice(done, Math.max(start, done)) + replacement;
    done = end;
  }
  return (result + text.slice(done)).trimStart();
}
