import { isBuiltin } from "node:module";
import type { Assignment } from "../../assignment/assignment";
import { MAIN } from "../../types/signature";
import { extensionOf, type SourceFile, stemOf } from "../../common/source-file";
import { cut } from "../../common/words";
import { Rejection } from "../../results/rejection";
import type { Sources } from "../language";
import type { Bundle, CompiledFile } from "./bundle";
import { emit, type Emitted } from "./emit";
import { importsOf, isPath, resolveOwn, resolveProvided } from "./imports";
import { libraryNamed } from "./libraries";
import { linkProvided, providedData, providedFiles, providedPath } from "./provided";
import { isEsModule } from "./strictness";
import { isJavaScript, isTypeScript, lineOf } from "./syntax";
import { TODAY } from "../../common/today";

const MAX_NOTES = 10;
/** Read once, so that the reference and every submission see the same date. */

export interface Linked {
  bundle: Bundle;
  /** The student's files that the modules import, directly or not, by path. */
  reached: Map<string, { file: SourceFile; emitted: Emitted }>;
  notes: string[];
}

interface Resolved extends Required<Pick<CompiledFile, "imports" | "unresolved">> {
  helpers: SourceFile[];
  notes: string[];
}

/** Compiles the modules and what they import. The submission's other files are ignored. */
export async function link({ files, modules: found }: Sources, assignment: Assignment): Promise<Linked> {
  const modules = new Map(found);
  for (const { name, declaredIn } of assignment.types)
    if (declaredIn && found.has(declaredIn)) modules.set(name, found.get(declaredIn)!);
  const provided = providedFiles(assignment);
  const providedNames = provided.map(({ path }) => stemOf(path));
  const required = assignment.signatures.map(({ name }) => name);
  const reached: Linked["reached"] = new Map();
  const compiled: CompiledFile[] = [];
  const notes: string[] = [];

  const queue = new Set(modules.values());
  for (const file of queue) {
    const isModule = [...modules.values()].includes(file);
    const emitted = await emit(file, { providedNames, required: [...required, ...modules.keys()], isModule });
    const { imports, unresolved, ...imported } = resolveImports(file, files, assignment);
    for (const helper of imported.helpers) queue.add(helper);
    notes.push(...imported.notes.slice(0, MAX_NOTES));
    reached.set(file.path, { file, emitted });
    const { path } = file;
    const { script } = emitted;
    compiled.push({ path, script, imports, unresolved, isEsModule: isJavaScript(path) && isEsModule(file) });
  }

  const bundle: Bundle = {
    files: [...compiled, ...(await linkProvided(assignment, modules))],
    modules: Object.fromEntries([
      ...provided.map((file) => [stemOf(file.path), providedPath(file)] as const),
      ...[...modules].map(([name, file]) => [name, file.path] as const),
    ]),
    required,
    soleExports: soleExportsOf(found, assignment),
    instanceMembers: assignment.signatures.filter(({ kind }) => kind !== "static").map(({ key }) => key),
    classes: assignment.types.filter(({ kind }) => kind.endsWith("class")).map(({ name }) => name),
    interfaces: assignment.types.flatMap(({ kind, name, libraryParents = [] }) =>
      kind === "interface" ? [name] : libraryParents,
    ),
    fileAccess: assignment.fileAccess,
    today: TODAY * 86_400_000,
  };
  return { bundle, reached, notes: notes.slice(0, MAX_NOTES) };
}

function resolveImports(file: SourceFile, files: readonly SourceFile[], assignment: Assignment): Resolved {
  const resolved: Resolved = { imports: {}, unresolved: {}, helpers: [], notes: [] };
  if (extensionOf(file.path) === "json") return resolved;
  for (const { specifier, node, used, isOptional } of importsOf(file)) {
    const own = resolveOwn(specifier, file, files) ?? providedData(specifier, assignment);
    const ours = resolveProvided(specifier, own, providedFiles(assignment));
    const place = `${file.path}:${lineOf(node)}: "${cut(specifier, 200)}"`;
    if (ours) {
      resolved.imports[specifier] = providedPath(ours);
    } else if (own) {
      // JavaScript runs an unused import, but TypeScript drops it.
      if (!used && isTypeScript(file.path)) continue;
      resolved.imports[specifier] = own.path;
      resolved.helpers.push(own);
    } else if (libraryNamed(specifier)) {
      continue;
    } else if (isOptional && !isBuiltin(specifier)) {
      resolved.unresolved[specifier] = `Cannot find module '${specifier}'`;
    } else if (isPath(specifier) && used) {
      throw new Rejection(
        "not-compiled",
        `${place} is outside the submission, or missing from it. Hand in a folder or zip with all of your own files.`,
      );
    } else {
      const consequence = used ? "so a check that uses it fails" : "but is not needed";
      resolved.notes.push(`${place} is not available here, ${consequence}.`);
    }
  }
  return resolved;
}

/** For each module: its class, or its only function besides `main`, or the function that it is named after. */
function soleExportsOf(
  modules: Sources["modules"],
  { signatures, types }: Assignment,
): Bundle["soleExports"] {
  const letters = (name: string): string => name.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
  const entries = [...modules].flatMap(([module, file]) => {
    const sharesFile = [...modules.values()].filter((each) => each === file).length > 1;
    if (sharesFile) return [];
    const members = signatures.filter((each) => each.module === module);
    const classes = types.filter(({ kind, declaredIn }) => declaredIn === module && kind !== "interface");
    if (members.length === 0 && classes.length === 1) return [[classes[0].name, classes[0].name] as const];
    if (members.some(({ kind }) => kind !== "static")) return [[module, module] as const];
    const names = members.map(({ name }) => name).filter((name) => name !== MAIN || members.length === 1);
    const sole = names.length === 1 ? names[0] : names.find((name) => letters(name) === letters(module));
    return sole ? [[module, sole] as const] : [];
  });
  return Object.fromEntries(entries);
}
