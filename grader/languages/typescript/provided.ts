// The assignment's own code, which every submission is linked with.

import type { Assignment } from "../../assignment/assignment";
import { BrokenAssignment, messageOf } from "../../common/faults";
import { extensionOf, type SourceFile, stemOf } from "../../common/source-file";
import type { CompiledFile } from "./bundle";
import { emit } from "./emit";
import { importsOf, isPath, resolveOwn, stemOfImport } from "./imports";
import { isAuxiliary, isJavaScript, isTypeScript } from "./syntax";

/** If a module exists in both languages, the JavaScript is assumed to be compiled from the TypeScript. */
export function providedFiles({ provided }: Assignment): SourceFile[] {
  const code = provided.filter(({ path }) => !isAuxiliary(path));
  const typed = code.filter(({ path }) => isTypeScript(path));
  const hasTypedTwin = (path: string): boolean => typed.some((each) => stemOf(each.path) === stemOf(path));
  return [...typed, ...code.filter(({ path }) => isJavaScript(path) && !hasTypedTwin(path))];
}

/** The provided JSON file that an import names, for a student who has handed in no copy. */
export function providedData(specifier: string, { provided }: Assignment): SourceFile | undefined {
  const isNamed = ({ path }: SourceFile): boolean =>
    extensionOf(path) === "json" && stemOf(path) === stemOfImport(specifier).replace(/\.json$/i, "");
  return isPath(specifier) ? provided.find(isNamed) : undefined;
}

/** No student file can have this path, since folders that start with a dot are never read. */
export function providedPath({ path }: SourceFile): string {
  return `.provided/${path}`;
}

/** `studentImports` are its imports of files that are not provided, which the student must supply. */
type CompiledProvided = CompiledFile & { studentImports: string[] };

const compiled = new WeakMap<Assignment, Promise<CompiledProvided[]>>();

/** A provided file may import the student's `modules`, whatever their files are called. */
export async function linkProvided(
  assignment: Assignment,
  modules: ReadonlyMap<string, SourceFile>,
): Promise<CompiledFile[]> {
  if (!compiled.has(assignment)) compiled.set(assignment, compileAll(assignment));
  return (await compiled.get(assignment)!).map(({ studentImports, ...file }) => {
    const imports = { ...file.imports };
    const unresolved: Record<string, string> = {};
    for (const specifier of studentImports) {
      const name = stemOfImport(specifier);
      const own = [...modules].find(([module]) => module.toLowerCase() === name.toLowerCase())?.[1];
      if (own) imports[specifier] = own.path;
      else
        unresolved[specifier] =
          `${file.provides} needs the module ${name}, which is missing or does not compile`;
    }
    return { ...file, imports, unresolved };
  });
}

async function compileAll(assignment: Assignment): Promise<CompiledProvided[]> {
  const code = providedFiles(assignment);
  const data = assignment.provided.filter(({ path }) => extensionOf(path) === "json");
  const files: CompiledProvided[] = [];

  const queue = new Set(code);
  for (const file of queue) {
    const { script } = await emit(file, { providedNames: [], required: [], isModule: false }).catch(
      (error: unknown) => {
        throw new BrokenAssignment(`The provided code does not compile: ${messageOf(error)}`);
      },
    );
    const imports: Record<string, string> = {};
    const studentImports: string[] = [];
    for (const { specifier } of code.includes(file) ? importsOf(file) : []) {
      const target = resolveOwn(specifier, file, [...code, ...data]);
      if (target) {
        imports[specifier] = providedPath(target);
        queue.add(target);
      } else if (isPath(specifier)) studentImports.push(specifier);
    }
    const provides = code.includes(file) ? stemOf(file.path) : undefined;
    files.push({ path: providedPath(file), script, imports, studentImports, provides });
  }
  return files;
}
