import type { Assignment } from "../../assignment/assignment";
import type { SourceFile } from "../../common/source-file";
import { cut } from "../../common/words";
import { graderError, Rejection } from "../../results/rejection";
import type { Sources } from "../language";
import { ACCESS, type ClassMember, simpleName } from "./class-file";
import type { CompileError, Compiled } from "./compiler";
import { importAround, outlineOf, withLegalNames } from "./outline";
import { type Chosen, chooseSources, isJava, OUR_PACKAGE } from "./sources";
import { BASE_MODULE_ONLY, javac } from "./toolchain";

const NOT_FOUND = /^compiler\.err\.(doesnt\.exist|cant\.resolve|package\.not\.visible)/;

const REPLACED = " Provided files are used as they were given, without your changes.";

/** Each costs a compilation. */
const MOST_FILES_LEFT_ASIDE = 3;

interface Built extends Chosen, Compiled {
  notes: string[];
}

/** Compiles the modules and what they need, or throws the Rejection. */
export async function build(sources: Sources, assignment: Assignment): Promise<Built> {
  let built = await withoutBrokenStrays(sources, (some) => chooseSources(some, assignment));
  if (built.errors.length > 0 && built.replaced.length > 0) {
    // They may have added to their copy. What ours has is still taken from ours.
    const kept = await staticOnlyTypes(assignment);
    const withCopies = await withoutBrokenStrays(sources, (some) => chooseSources(some, assignment, kept));
    if (!withCopies.errors.some(({ source }) => built.replaced.includes(source))) built = withCopies;
  }
  // The guest does not verify classes, so none may pose as one of ours.
  const posing = built.classes.find(
    ({ source, file }) => built.own.includes(source) && file.name.startsWith(`${OUR_PACKAGE}/`),
  );
  if (posing)
    throw new Rejection(
      "needs-review",
      `${posing.source.path} is in the package ${OUR_PACKAGE}, which is ours.`,
    );
  if (built.errors.length === 0) return built;

  // One error sets off many; the first is the one to mend.
  const error = built.errors.find(({ source }) => built.own.includes(source));
  if (error)
    throw new Rejection(
      "not-compiled",
      describe(error) + (built.replaced.length > 0 && NOT_FOUND.test(error.code) ? REPLACED : ""),
    );
  throw graderError(`the provided code does not compile with it: ${describe(built.errors[0])}`);
}

/** The provided classes that have no objects' methods or fields. Only static methods can be taken from ours. */
async function staticOnlyTypes({ provided }: Assignment): Promise<string[]> {
  const { classes } = await javac(provided.filter(({ path }) => isJava(path)));
  const isStatic = ({ name, access }: ClassMember): boolean =>
    name === "<init>" || (access & ACCESS.static) !== 0;
  return classes
    .filter(
      ({ file }) =>
        file.superclass === "java/lang/Object" && [...file.methods, ...file.fields].every(isStatic),
    )
    .map(({ file }) => simpleName(file.name));
}

/** A scratch class may share its name with a variable or one of Java's. Only javac can tell if it is needed. */
async function withoutBrokenStrays(sources: Sources, choose: (sources: Sources) => Chosen): Promise<Built> {
  const first = await compileChosen(choose(sources));
  const modules = [...sources.modules.values()];
  const broken: SourceFile[] = [];
  let built = first;
  while (built.errors.length > 0) {
    const { source } = built.errors[0];
    if (modules.includes(source) || !built.own.includes(source) || broken.length === MOST_FILES_LEFT_ASIDE)
      return first;
    broken.push(source);
    // Its namesakes go too, or an old version would be graded in its place.
    const types = broken.flatMap((file) => outlineOf(file).topLevelTypes);
    const files = sources.files.filter(
      (file) => !outlineOf(file).topLevelTypes.some((type) => types.includes(type)),
    );
    built = await compileChosen(choose({ ...sources, files }));
  }
  built.notes.push(...broken.map(({ path }) => `${path} does not compile, but is not needed.`));
  return built;
}

/** An import of something absent is forgiven if nothing needs it. */
async function compileChosen(chosen: Chosen): Promise<Built> {
  const { own, provided } = chosen;
  const sources = [...own, ...provided];
  let compiled = await compileWithout([], sources, BASE_MODULE_ONLY);
  if (compiled.errors.some(({ code }) => NOT_FOUND.test(code))) compiled = await compileWithout([], sources);

  const absent = compiled.errors.filter(
    ({ code, source, offset }) => NOT_FOUND.test(code) && importAround(source, offset),
  );
  if (absent.length > 0) {
    const trimmed = await compileWithout(absent, sources);
    if (trimmed.errors.length === 0) return { ...chosen, ...trimmed, notes: noteImports(absent) };
    // An error of another kind would remain once the import is mended.
    compiled.errors.unshift(...trimmed.errors.filter(({ code }) => !NOT_FOUND.test(code)));
  }
  return { ...chosen, ...compiled, notes: [] };
}

/** Blanks the imports that these errors are in. No offset moves, and the answer names the original files. */
async function compileWithout(
  imports: readonly CompileError[],
  sources: readonly SourceFile[],
  options?: readonly string[],
): Promise<Compiled> {
  const edited = sources.map((source) => withoutImports(source, imports));
  const { classes, errors } = await javac(edited, options);
  const original = <T extends { source: SourceFile }>(each: T): T => ({
    ...each,
    source: sources[edited.indexOf(each.source)],
  });
  return { classes: classes.map(original), errors: errors.map(original) };
}

function withoutImports(source: SourceFile, errors: readonly CompileError[]): SourceFile {
  let text = withLegalNames(source);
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
