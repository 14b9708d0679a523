import { existsSync, readFileSync, realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import ts = require("typescript");
import type { Assignment } from "../../assignment/assignment";
import { MANIFEST_NAME, readManifest } from "../../assignment/manifest";
import { BrokenAssignment } from "../../common/faults";
import { asJson } from "../../common/json";
import { isWithin } from "../../intake/paths";
import type { Files } from "../files";
import type { DeclaredCheck } from "../recording";
import { DependencyGraph, isPart, isStringLiteral, type PartOrFile, resolveFile } from "./dependency-graph";
import { danglingCommaOf, isTypeOnly, partsOf, placeOf, rangeToDelete } from "./parts";
import { visibleParts } from "./visible";

export interface CopiedSpecs {
  /** By path, relative to the kit's checks folder. */
  files: Files;
  specs: string[];
  play?: string;
  /** The files that are not code. */
  dataFiles: string[];
}

type Edit = [start: number, end: number, text: string];

const INSTALLED_PACKAGES = ["plumbline", "@jest/globals"];

/** The specs as students get them: the visible checks, the simulation, and what those use. */
export function copySpecs(assignment: Assignment, checks: readonly DeclaredCheck[]): CopiedSpecs {
  const { playFolder } = assignment;
  // Jest's stack traces have real paths.
  const folder = realpathSync(assignment.folder);
  const specFiles = assignment.specFiles.map((file) => realpathSync(file));
  const play = playFolder && realpathSync(playFolder);
  const playFiles = play
    ? ["simulation.ts", "picture.ts"].map((name) => path.join(play, name)).filter(existsSync)
    : [];
  const graph = new DependencyGraph([...specFiles, ...playFiles]);
  const kept = visibleParts(graph, { specFiles, playFiles }, checks);

  // A file from outside the assignment's folder moves into it: "../shared.ts" becomes "outer/shared.ts".
  const pathInKit = (file: string): string => {
    const steps = path.relative(folder, file).split(path.sep);
    return steps.map((step) => (step === ".." ? "outer" : step)).join("/");
  };
  const reference = assignment.referenceFolder && realpathSync(assignment.referenceFolder);
  const isInReference = (file: string): boolean =>
    reference !== undefined && isWithin(reference, realpathSync(file));
  refuseUseOfReference(isInReference, kept, graph);
  const used = [...kept]
    .filter((each) => typeof each === "string")
    .filter((file) => pathInKit(file) !== MANIFEST_NAME && !isInReference(file));

  const files: Files = new Map();
  for (const file of used) {
    const source = graph.sourceOf(file);
    files.set(
      pathInKit(file),
      source ? applyEdits(source.text, editsOf(source, kept, pathInKit)) : readDataFile(file),
    );
  }
  return {
    files,
    dataFiles: used.filter((file) => !graph.sourceOf(file)).map(pathInKit),
    specs: specFiles.filter((file) => kept.has(file)).map(pathInKit),
    play: play && (pathInKit(play) || "."),
  };
}

/** A shared helper may import another assignment's manifest for its types. That manifest's seed is secret too. */
function readDataFile(file: string): string | Uint8Array {
  if (path.basename(file) !== MANIFEST_NAME) return readFileSync(file);
  return asJson({ ...readManifest(file).manifest, seed: undefined, policy: undefined });
}

/** A type-only import is allowed: it is never loaded, so the file that it names can be left out. */
function refuseUseOfReference(
  isInReference: (file: string) => boolean,
  kept: Set<PartOrFile>,
  graph: DependencyGraph,
): void {
  for (const part of [...kept].filter(isPart)) {
    const { fileName } = part.getSourceFile();
    if (isTypeOnly(part) || isInReference(fileName)) continue;
    const strings = graph.nodesIn(part).filter(isStringLiteral);
    const secret = strings.flatMap(({ text }) => resolveFile(text, fileName) ?? []).find(isInReference);
    if (secret)
      throw new BrokenAssignment(
        `${placeOf(part)}: a visible check uses ${secret}, which is part of the reference. Students must not get it.`,
      );
  }
}

function editsOf(source: ts.SourceFile, kept: Set<PartOrFile>, pathInKit: (file: string) => string): Edit[] {
  return partsOf(source).flatMap((part): Edit[] => {
    if (!kept.has(part)) return [[...rangeToDelete(part), ""]];
    const comma = danglingCommaOf(part, (each) => kept.has(each));
    return comma ? [[...comma, ""]] : importEditsOf(part, pathInKit);
  });
}

/** Updates an import of a file that moves, or in one. Throws if it imports a package that students will not have. */
function importEditsOf(part: ts.Node, pathInKit: (file: string) => string): Edit[] {
  const specifier = (ts.isImportDeclaration(part) || ts.isExportDeclaration(part)) && part.moduleSpecifier;
  if (!specifier || !ts.isStringLiteral(specifier)) return [];
  const { text } = specifier;
  if (!text.startsWith(".")) {
    if (isTypeOnly(part) || isBuiltin(text) || INSTALLED_PACKAGES.includes(text)) return [];
    throw new BrokenAssignment(
      `${placeOf(part)}: a visible check imports the package ${text}, which a kit does not install.`,
    );
  }

  const file = path.resolve(part.getSourceFile().fileName);
  const target = resolveFile(text, file);
  const moves = (each: string): boolean => pathInKit(each).startsWith("outer/");
  if (!target || (!moves(file) && !moves(target))) return [];
  const relative = path.posix.relative(path.posix.dirname(pathInKit(file)), pathInKit(target));
  const updated = relative.startsWith("../") ? relative : `./${relative}`;
  return [[specifier.getStart(), specifier.end, JSON.stringify(updated.replace(/\.ts$/, ""))]];
}

/** Skips an edit that lies inside an earlier one. */
function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let done = 0;
  for (const [start, end, replacement] of edits.toSorted((a, b) => a[0] - b[0])) {
    if (end <= done) continue;
    result += text.slice(done, Math.max(start, done)) + replacement;
    done = end;
  }
  return (result + text.slice(done)).trimStart();
}
