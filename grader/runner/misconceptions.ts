import type { Assignment } from "../assignment/assignment";
import type { Misconception } from "../assignment/misconceptions";
import { type SourceFile, stemOf } from "../common/source-file";
import type { Language } from "../languages/language";
import { LANGUAGES } from "../languages/registry";
import { referenceFiles } from "../prepare/read";
import { needsNoObject, type Signature, withKey } from "../types/signature";
import { ProgramRunner, type RunSettings } from "./program-runner";

/** One of a misconception's implementations of a required function. */
export interface WrongVersion {
  misconception: Misconception;
  required: Signature;
  /** The same, under this version's own module and name. */
  signature: Signature;
  runner: ProgramRunner;
}

/** All those in one language share a guest, as a module each. A guest for each would take as long as a small class. */
export async function compileWrongVersions(settings: RunSettings): Promise<WrongVersion[]> {
  const { misconceptions } = settings.assignment;
  if (misconceptions.length === 0) return [];
  const unknown = misconceptions.find(({ path }) => !LANGUAGES.some((language) => language.isSource(path)));
  if (unknown) throw new Error(`${unknown.path} is in no language that Plumbline runs.`);
  const files = await referenceFiles(settings.assignment);
  return (await Promise.all(LANGUAGES.map((language) => compileIn(language, files, settings)))).flat();
}

async function compileIn(
  language: Language,
  files: SourceFile[],
  { assignment, confinement }: RunSettings,
): Promise<WrongVersion[]> {
  const fileOf = ({ path }: Misconception): SourceFile => files.find((file) => file.path === path)!;
  const misconceptions = assignment.misconceptions.filter(({ path }) => language.isSource(path));
  if (misconceptions.length === 0) return [];

  const versions = misconceptions.flatMap((each) =>
    versionsIn(each, language.outline(fileOf(each), files).defines, assignment),
  );
  const modules = new Map(misconceptions.map((each) => [stemOf(each.path), fileOf(each)]));
  const asModules: Assignment = {
    ...assignment,
    modules: [...modules.keys()],
    signatures: versions.map(({ signature }) => signature),
  };
  const program = await language.compile({ files, modules }, asModules);
  const runner = new ProgramRunner(program, { assignment: asModules, confinement });
  return versions.map((version) => ({ ...version, runner }));
}

/** A wrong `sum` is named sum, or sum_anything if a file has several. */
function versionsIn(
  misconception: Misconception,
  defined: readonly string[],
  { signatures }: Assignment,
): Omit<WrongVersion, "runner">[] {
  const longestFirst = signatures.filter(needsNoObject).sort((a, b) => b.name.length - a.name.length);
  const module = stemOf(misconception.path);
  const versions = [...new Set(defined)].flatMap((name) => {
    const required = longestFirst.find((each) => name === each.name || name.startsWith(`${each.name}_`));
    return required ? { misconception, required, signature: withKey({ ...required, module, name }) } : [];
  });
  if (versions.length > 0) return versions;
  throw new Error(
    `${misconception.path} defines none of ${longestFirst.map(({ name }) => name).join(", ")}.`,
  );
}
