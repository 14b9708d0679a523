import type { SourceFile } from "../../common/source-file";
import { cut } from "../../common/words";
import { graderError, Rejection } from "../../results/rejection";
import type { CompileError, Compiled } from "./compiler";
import { importAround, outlineOf } from "./outline";
import { OUR_PACKAGE } from "./sources";
import { BASE_MODULE_ONLY, javac } from "./toolchain";

const NOT_FOUND = /^compiler\.err\.(doesnt\.exist|cant\.resolve|package\.not\.visible)/;

/** Compiles, or throws the Rejection. An import of something absent is forgiven if nothing needs it. */
export async function build(
  own: readonly SourceFile[],
  provided: readonly SourceFile[],
): Promise<{ classes: Compiled["classes"]; notes: string[] }> {
  // The guest does not verify classes, so none may pose as one of ours.
  const posing = own.find((file) => outlineOf(file).packageName.split(".")[0] === OUR_PACKAGE);
  if (posing)
    throw new Rejection("needs-review", `${posing.path} is in the package ${OUR_PACKAGE}, which is ours.`);

  const sources = [...own, ...provided];
  let compiled = await javac(sources, BASE_MODULE_ONLY);
  if (compiled.errors.some(({ code }) => NOT_FOUND.test(code))) compiled = await javac(sources);
  if (compiled.errors.length === 0) return { classes: compiled.classes, notes: [] };

  const absent = compiled.errors.filter(
    ({ code, source, offset }) => NOT_FOUND.test(code) && importAround(source, offset),
  );
  if (absent.length > 0) {
    const trimmed = sources.map((source) => withoutImports(source, absent));
    const { classes, errors } = await javac(trimmed);
    const original = <T extends { source: SourceFile }>(each: T): T => ({
      ...each,
      source: sources[trimmed.indexOf(each.source)],
    });
    if (errors.length === 0) return { classes: classes.map(original), notes: noteImports(absent) };
    // An error of another kind would remain once the import is mended.
    compiled.errors.unshift(...errors.filter(({ code }) => !NOT_FOUND.test(code)).map(original));
  }
  // One error sets off many; the first is the one to mend.
  const error = compiled.errors.find(({ source }) => own.includes(source));
  if (error) throw new Rejection("not-compiled", describe(error));
  throw graderError(`the provided code does not compile with it: ${describe(compiled.errors[0])}`);
}

function withoutImports(source: SourceFile, errors: readonly CompileError[]): SourceFile {
  let { text } = source;
  for (const { offset } of errors.filter((error) => error.source === source)) {
    const { start, end } = importAround(source, offset)!;
    text = text.slice(0, start) + text.slice(start, end).replace(/\S/g, " ") + text.slice(end);
  }
  return { ...source, text };
}

function noteImports(errors: readonly CompileError[]): string[] {
  const notes = errors.map(
    ({ source, line }) => `${source.path}:${line}: this import is not available here, but is not needed.`,
  );
  return [...new Set(notes)].slice(0, 10);
}

function describe({ source, line, message }: CompileError): string {
  const [first, ...details] = message.split(/\r?\n/).map((each) => each.trim().replace(/\s+/g, " "));
  const text = (details.length > 0 ? `${first} (${details.join("; ")})` : first).replaceAll("java.lang.", "");
  return `${source.path}:${Math.max(line, 1)}: ${cut(text, 400)}`;
}
