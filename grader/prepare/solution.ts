import { type Assignment, referenceFolderOf } from "../assignment/assignment";
import { KIT } from "../assignment/kit";
import { BrokenAssignment, messageOf } from "../common/faults";
import type { SourceFile } from "../common/source-file";
import { listOf } from "../common/words";
import { findModule, findModules, type FoundModule } from "../languages/find-module";
import type { Program } from "../languages/language";
import { compileModules } from "./compile";
import { referenceFiles, testedModules } from "./read";

/**
 * Compiles the reference. An `alternative` names a folder whose modules replace the reference's, and a `changed` file
 * replaces the file at its path.
 */
export async function prepareSolution(
  assignment: Assignment,
  alternative?: string,
  changed?: SourceFile,
): Promise<Program> {
  const referenceFolder = referenceFolderOf(assignment, `Name your own work, such as ${KIT.work}.`);
  const folder = alternative === undefined ? "" : `alternatives/${alternative}/`;
  try {
    const files = (await referenceFiles(assignment)).map((file) =>
      file.path === changed?.path ? changed : file,
    );
    const directlyIn = (prefix: string): SourceFile[] =>
      files.filter(({ path }) => path.startsWith(prefix) && !path.slice(prefix.length).includes("/"));
    const tested = testedModules(assignment);
    const find = (module: string, prefix: string): FoundModule | undefined => {
      const known = files.filter(({ path }) => path === prefix + tested.get(module));
      return findModule(module, known.length > 0 ? known : directlyIn(prefix), assignment);
    };
    const own = findModules(assignment, (module) => find(module, folder));
    if (own.size === 0)
      throw new Error(`${folder || "its folder"} holds no module ${listOf(assignment.modules)}.`);
    const all = findModules(assignment, (module) => own.get(module) ?? find(module, ""));
    return await compileModules(all, files, assignment);
  } catch (error) {
    throw new BrokenAssignment(`The reference in ${referenceFolder} cannot be used: ${messageOf(error)}`);
  }
}
