import type { Assignment } from "../assignment/assignment";
import type { Misconception } from "../assignment/misconceptions";
import { deriveSeed } from "../common/hash";
import { once } from "../common/once";
import { type SourceFile, stemOf } from "../common/source-file";
import type { Exam } from "../grading/exam";
import type { Language } from "../languages/language";
import { LANGUAGES } from "../languages/registry";
import { referenceFiles } from "../prepare/read";
import { needsNoObject, type Signature, withKey } from "../types/signature";
import { ProgramRunner } from "./program-runner";
import type { WrongVersion } from "./session";

export interface CompiledVersion extends WrongVersion {
  runner: ProgramRunner;
}

/**
 * An assignment's wrong implementations. They are compiled when a student first fails, and all those in one
 * language share a guest, as a module each: a guest for each would take as long as a small class.
 */
export class Misconceptions {
  readonly versions = once(() => this.prepare());
  private readonly runners: ProgramRunner[] = [];

  constructor(private readonly exam: Exam) {}

  async versionsOf(required: Signature): Promise<WrongVersion[]> {
    return (await this.versions()).filter(({ standsFor }) => standsFor === required);
  }

  async end(): Promise<void> {
    await Promise.all(this.runners.map((runner) => runner.end()));
  }

  private async prepare(): Promise<CompiledVersion[]> {
    const { assignment } = this.exam;
    const { misconceptions } = assignment;
    if (misconceptions.length === 0) return [];
    const stray = misconceptions.find(({ path }) => !LANGUAGES.some((language) => language.isSource(path)));
    if (stray) throw new Error(`${stray.path} is in no language that Plumbline runs.`);
    const files = await referenceFiles(assignment);
    return (await Promise.all(LANGUAGES.map((language) => this.prepareIn(language, files)))).flat();
  }

  private async prepareIn(language: Language, files: SourceFile[]): Promise<CompiledVersion[]> {
    const { assignment, runtimes, seed } = this.exam;
    const fileOf = ({ path }: Misconception): SourceFile => files.find((file) => file.path === path)!;
    const own = assignment.misconceptions.filter(({ path }) => language.isSource(path));
    if (own.length === 0) return [];

    const versions = own.flatMap((each) =>
      versionsIn(each, language.outline(fileOf(each), files).defines, assignment),
    );
    const modules = new Map(own.map((each) => [stemOf(each.path), fileOf(each)]));
    const asModules: Assignment = {
      ...assignment,
      modules: [...modules.keys()],
      signatures: versions.map(({ signature }) => signature),
    };
    const runner = new ProgramRunner(
      await language.compile({ files, modules }, asModules),
      asModules,
      runtimes,
    );
    this.runners.push(runner);
    return versions.map((version) => ({
      ...version,
      runner,
      inSession: (work) => runner.inTurn(deriveSeed(seed, "misconception"), work),
    }));
  }
}

/** A wrong `sum` is named sum, or sum_anything where a file has several. */
function versionsIn(
  misconception: Misconception,
  defined: readonly string[],
  { signatures }: Assignment,
): Omit<WrongVersion, "inSession">[] {
  const required = signatures.filter(needsNoObject).sort((a, b) => b.name.length - a.name.length);
  const versions = [...new Set(defined)].flatMap((name) => {
    const standsFor = required.find((each) => name === each.name || name.startsWith(`${each.name}_`));
    const module = stemOf(misconception.path);
    return standsFor ? { misconception, standsFor, signature: withKey({ ...standsFor, module, name }) } : [];
  });
  if (versions.length > 0) return versions;
  throw new Error(`${misconception.path} defines none of ${required.map(({ name }) => name).join(", ")}.`);
}
