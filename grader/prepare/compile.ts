import type { Assignment } from "../assignment/assignment";
import { type SourceFile, stemOf } from "../common/source-file";
import { excerptNamedIn } from "../languages/excerpt";
import type { FoundModule } from "../languages/find-module";
import { type Language, locationIn, type Program } from "../languages/language";
import { LANGUAGES } from "../languages/registry";
import { graderError, Rejection } from "../results/rejection";

/**
 * Of several modules, leaves out those that do not compile, so that they cost only the checks that need them.
 * Where none does, it throws the Rejection.
 */
export async function compileWorkingModules(
  modules: Map<string, FoundModule>,
  files: SourceFile[],
  assignment: Assignment,
): Promise<Program> {
  const attempt = (some: Map<string, FoundModule>): Promise<Program | Rejection> =>
    compileModules(some, files, assignment).catch((error: unknown) => {
      if (error instanceof Rejection && error.status === "not-compiled" && modules.size > 1) return error;
      throw error;
    });
  const whole = await attempt(modules);
  if (!(whole instanceof Rejection)) return whole;

  const sound = new Map<string, FoundModule>();
  const broken = new Map<string, Rejection>();
  for (const [name, module] of modules) {
    const alone = await attempt(new Map([[name, module]]));
    if (alone instanceof Rejection) broken.set(name, alone);
    else sound.set(name, module);
  }
  if (sound.size === 0) throw whole;

  const program = await compileModules(sound, files, assignment);
  const sources = new Set(program.sources);
  const uncompiled = [...broken].map(([name, { message }]) => {
    const excerpt = excerptNamedIn(message, files);
    const file = files.find(({ path }) => path === excerpt?.file);
    if (file) sources.add(file);
    return [name, { message, location: file && locationIn(file, excerpt!.failingLine!) }] as const;
  });
  return {
    ...program,
    sources: [...sources],
    uncompiled: new Map([...(program.uncompiled ?? []), ...uncompiled]),
  };
}

export function compileModules(
  modules: Map<string, FoundModule>,
  files: SourceFile[],
  assignment: Assignment,
): Promise<Program> {
  const [{ language, file }] = modules.values();
  const foreign = [...modules.values()].find((each) => each.language !== language);
  if (foreign)
    throw new Rejection("needs-review", `${file.path} and ${foreign.file.path} are in different languages.`);
  const lacking = providedButNotIn(language, assignment).find(
    (name) =>
      assignment.signatures.some(({ module }) => module === name) ||
      files.some((each) => language.isSource(each.path) && language.refersTo(each, name)),
  );
  if (lacking)
    throw graderError(
      `it needs ${lacking}, which the assignment does not provide in the language of ${file.path}.`,
    );
  return language.compile(
    { files, modules: new Map([...modules].map(([name, { file }]) => [name, file])) },
    assignment,
  );
}

function providedButNotIn(language: Language, { provided }: Assignment): string[] {
  const namesIn = (languages: readonly Language[]): string[] =>
    provided
      .filter(({ path }) => languages.some((each) => each.isSource(path)))
      .map(({ path }) => stemOf(path));
  return namesIn(LANGUAGES).filter((name) => !namesIn([language]).includes(name));
}
