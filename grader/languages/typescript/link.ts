import type { Assignment } from "../../assignment/assignment";
import { BrokenAssignment, messageOf } from "../../common/faults";
import { extensionOf, type SourceFile, stemOf } from "../../common/source-file";
import { cut } from "../../common/words";
import { Rejection } from "../../results/rejection";
import type { Sources } from "../language";
import type { Bundle, CompiledFile } from "./bundle";
import { emit, type Emitted } from "./emit";
import { importsOf, isPath, resolveOwn, resolveProvided } from "./imports";
import { libraryNamed } from "./libraries";
import { isStateless } from "./stateless";
import { isTypeScript } from "./syntax";

export interface Linked {
  bundle: Bundle;
  /** The student's files that the modules import, directly or not, by path. */
  reached: Map<string, { file: SourceFile; emitted: Emitted }>;
  notes: string[];
}

/** Compiles the modules and what they import. Any other file of the submission may hold what it likes. */
export async function link({ files, modules }: Sources, assignment: Assignment): Promise<Linked> {
  const provided = providedFiles(assignment);
  const providedNames = provided.map(({ path }) => stemOf(path));
  const reached: Linked["reached"] = new Map();
  const compiled: CompiledFile[] = [];
  const notes: string[] = [];

  const queue = new Set(modules.values());
  for (const file of queue) {
    const emitted = await emit(file, providedNames);
    const imports: [string, string][] = [];
    for (const { specifier, line, used } of extensionOf(file.path) === "json" ? [] : importsOf(file)) {
      const own = resolveOwn(specifier, file, files);
      const ours = resolveProvided(specifier, own, provided);
      const place = `${file.path}:${line}: "${cut(specifier, 200)}"`;
      if (ours) {
        imports.push([specifier, providedPath(ours)]);
      } else if (own) {
        // JavaScript runs a file that it imports in vain; TypeScript drops the import.
        if (!used && isTypeScript(file.path)) continue;
        imports.push([specifier, own.path]);
        queue.add(own);
      } else if (isPath(specifier) && used) {
        throw new Rejection(
          "not-compiled",
          `${place} is outside the submission, or missing from it. Hand in a folder or zip with all of your own files.`,
        );
      } else if (!libraryNamed(specifier)) {
        notes.push(
          `${place} is not available here${used ? ", so a check that uses it fails" : ", but is not needed"}.`,
        );
      }
    }
    reached.set(file.path, { file, emitted });
    compiled.push({ path: file.path, script: emitted.script, imports: Object.fromEntries(imports) });
  }

  const bundle: Bundle = {
    files: [...compiled, ...(await compileProvided(assignment))],
    modules: Object.fromEntries([
      ...provided.map((file) => [stemOf(file.path), providedPath(file)] as const),
      ...[...modules].map(([name, file]) => [name, file.path] as const),
    ]),
    required: assignment.signatures.map(({ name }) => name),
    ofObjects: assignment.signatures
      .filter(({ kind }) => kind !== "static")
      .map(({ module, name }) => `${module}.${name}`),
    classes: assignment.types.filter(({ kind }) => kind.endsWith("class")).map(({ name }) => name),
    interfaces: assignment.types.filter(({ kind }) => kind === "interface").map(({ name }) => name),
    fileAccess: assignment.fileAccess,
    leavesTraces: [...queue, ...provided].some(({ text }) => TRACES.test(text)),
    // A module that an earlier check left loaded would be searched for the methods of another.
    isStateless:
      modules.size === 1 && [...queue, ...provided].every((file) => isStateless(file, providedNames)),
  };
  return { bundle, reached, notes: notes.slice(0, MOST_NOTES) };
}

const MOST_NOTES = 10;
const TRACES =
  /\b(async|await|Promise|prototype|__proto__|getPrototypeOf|defineProperty)\b|\.then\b|\bimport\s*\(/;

export function providedFiles({ provided }: Assignment): SourceFile[] {
  return provided.filter(({ path }) => isTypeScript(path));
}

/** No file of a student's can have this path, since folders that start with a dot are never read. */
export function providedPath({ path }: SourceFile): string {
  return `.provided/${path}`;
}

const compiledProvided = new WeakMap<Assignment, Promise<CompiledFile[]>>();

function compileProvided(assignment: Assignment): Promise<CompiledFile[]> {
  const provided = providedFiles(assignment);
  const compileOne = async (file: SourceFile): Promise<CompiledFile> => {
    const { script } = await emit(file, []).catch((error: unknown) => {
      throw new BrokenAssignment(`The provided code does not compile: ${messageOf(error)}`);
    });
    const imports = importsOf(file).flatMap(({ specifier }) => {
      const target = resolveOwn(specifier, file, provided);
      return target ? [[specifier, providedPath(target)] as const] : [];
    });
    return {
      path: providedPath(file),
      script,
      imports: Object.fromEntries(imports),
      provides: stemOf(file.path),
    };
  };
  if (!compiledProvided.has(assignment))
    compiledProvided.set(assignment, Promise.all(provided.map(compileOne)));
  return compiledProvided.get(assignment)!;
}
