import type { SourceFile } from "../common/source-file";
import { excerptNamedIn } from "../languages/excerpt";
import { locationIn, type Program } from "../languages/language";
import { Rejection } from "../results/rejection";

/**
 * Of several modules, leaves out those that do not compile, so that they cost only the checks that need them.
 * Where none does, it throws the Rejection.
 */
export async function compileWhatCan<Module>(
  modules: Map<string, Module>,
  files: readonly SourceFile[],
  compile: (modules: Map<string, Module>) => Promise<Program>,
): Promise<Program> {
  const attempt = (some: Map<string, Module>): Promise<Program | Rejection> =>
    compile(some).catch((error: unknown) => {
      if (error instanceof Rejection && error.status === "not-compiled" && modules.size > 1) return error;
      throw error;
    });
  const whole = await attempt(modules);
  if (!(whole instanceof Rejection)) return whole;

  const sound = new Map<string, Module>();
  const broken = new Map<string, Rejection>();
  for (const [name, module] of modules) {
    const alone = await attempt(new Map([[name, module]]));
    if (alone instanceof Rejection) broken.set(name, alone);
    else sound.set(name, module);
  }
  if (sound.size === 0) throw whole;

  const program = await compile(sound);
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
