import type { Assignment } from "../assignment/assignment";
import { type SourceFile, stemOf } from "../common/source-file";
import { excerptNamedIn } from "../languages/excerpt";
import type { FoundModule } from "../languages/find-module";
import { type Language, locationIn, type Program } from "../languages/language";
import { languageOf } from "../languages/registry";
import { graderError, Rejection } from "../results/rejection";
import { whyUnwritableIn } from "../languages/lacking";

/**
 * Leaves out any module that does not compile, so that only the checks that need it fail.
 * Throws the Rejection if no module compiles.
 */
export async function compileWorkingModules(
  modules: Map<string, FoundModule>,
  files: SourceFile[],
  assignment: Assignment,
): Promise<Program> {
  const tryToCompile = (subset: Map<string, FoundModule>): Promise<Program | Rejection> =>
    compileModules(subset, files, assignment).catch((error: unknown) => {
      if (error instanceof Rejection && error.status === "not-compiled" && modules.size > 1) return error;
      throw error;
    });
  const whole = await tryToCompile(modules);
  if (!(whole instanceof Rejection)) return whole;

  const working = new Map<string, FoundModule>();
  const broken = new Map<string, Rejection>();
  for (const [name, module] of modules) {
    const alone = await tryToCompile(new Map([[name, module]]));
    if (alone instanceof Rejection) broken.set(name, alone);
    else working.set(name, module);
  }
  if (working.size === 0) throw whole;

  const program = await compileModules(working, files, assignment);
  const sources = new Set(program.sources);
  const uncompiled = new Map(program.uncompiled);
  for (const [name, { message }] of broken) {
    const excerpt = excerptNamedIn(message, files);
    const file = files.find(({ path }) => path === excerpt?.file);
    if (file) sources.add(file);
    uncompiled.set(name, { message, location: file && locationIn(file, excerpt!.failingLine!) });
  }
  return { ...program, sources: [...sources], uncompiled };
}

export function compileModules(
  modules: Map<string, FoundModule>,
  files: SourceFile[],
  assignment: Assignment,
): Promise<Program> {
  const [{ language, file }] = modules.values();
  const inOtherLanguage = [...modules.values()].find((each) => each.language !== language);
  if (inOtherLanguage)
    throw new Rejection(
      "needs-review",
      `${file.path} and ${inOtherLanguage.file.path} are in different languages.`,
    );
  const lacking = whyUnwritableIn(language.name, assignment);
  if (lacking) throw graderError(lacking);
  const missing = providedOnlyInOtherLanguages(language, assignment).find(
    (name) =>
      assignment.signatures.some(({ module }) => module === name) ||
      files.some((each) => language.isSource(each.path) && language.refersTo(each, name)),
  );
  if (missing)
    throw graderError(
      `it needs ${missing}, which the assignment does not provide in the language of ${file.path}.`,
    );
  return language.compile(
    { files, modules: new Map([...modules].map(([name, { file }]) => [name, file])) },
    assignment,
  );
}

function providedOnlyInOtherLanguages(language: Language, { provided }: Assignment): string[] {
  const paths = provided.map(({ path }) => path).filter(languageOf);
  const available = paths.filter((path) => language.isSource(path)).map(stemOf);
  return paths.map(stemOf).filter((name) => !available.includes(name));
}
