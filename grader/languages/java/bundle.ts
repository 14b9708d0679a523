import type { Assignment } from "../../assignment/assignment";
import { LARGEST_VALUE, MAX_FILES, MAX_READS_AT_END } from "../../sandbox/protocol";
import type { ClassFile } from "./class-file/class-file";
import { binaryName, simpleName, typesIn } from "./class-file/descriptors";
import type { Build } from "./compile/build";
import { classNamesInJars } from "./compile/jars";
import { providedJava } from "./compile/provided";
import { typesOf } from "./compile/sources";
import { guestClasses } from "./launch";
import type { FoundMethod } from "./members";
import type { ResolvedModules } from "./modules";
import { withoutDisplay } from "./rewrite/display";
import { Hooks } from "./rewrite/hooks";
import { rewriteClass } from "./rewrite/rewrite";
import type { CompiledClass } from "./compile/compiler";
import { withConfirmedEquals } from "./rewrite/equals";
import { TODAY } from "../../common/today";

/** A compiled submission, as the guest receives it. guest/Program.java reads it. */
interface Bundle {
  /** Each class file in Base64, by its name. */
  classes: Record<string, string>;
  /** The names of the provided classes. */
  provided: string[];
  /** The name of each module's class, including provided modules. */
  modules: Record<string, string>;
  /** Each required member, by its signature's key. In `parameters`, each type ends with a semicolon. A field has none. */
  members: Record<string, { owner: string; name: string; parameters?: string }>;
  /** Where the clock starts, in days since 1970. */
  today: number;
  maxValueLength: number;
  /** 0 if the assignment has no `fileAccess`. */
  maxFiles: number;
  maxReadsAtEnd: number;
}

/** Rewrites the classes and packs them for the guest. The notes are about the student's own classes. */
export async function bundle(
  { classes, own }: Build,
  { modules, members }: ResolvedModules,
  assignment: Assignment,
): Promise<{ code: Bundle; notes: string[] }> {
  const { pause, fileAccess } = assignment;
  const provided = classes.filter(({ source }) => !own.includes(source)).map(({ file }) => file);
  const context = {
    classes: new Map(classes.map(({ file }) => [file.name, file])),
    provided,
    pause,
    hooks: new Hooks(await guestClasses(), fileAccess),
    fileAccess,
  };
  // A student may hand in their own copy of a library.
  const libraryNames = new Set([
    ...providedJava(assignment).flatMap(typesOf),
    ...classNamesInJars(assignment.jars),
  ]);
  const isLibrary = (file: ClassFile): boolean =>
    provided.includes(file) || namesOfOuter(file).some((name) => libraryNames.has(name));
  const rewritten = classes.map(({ file }) => ({
    file,
    ...rewriteClass(isLibrary(file) ? withoutDisplay(file) : file, {
      ...context,
      isProvided: isLibrary(file),
    }),
  }));
  const notes = rewritten.filter(({ file }) => !isLibrary(file)).flatMap((each) => each.notes);
  const code: Bundle = {
    classes: Object.fromEntries(
      rewritten.map(({ file, bytes }) => [
        binaryName(file.name),
        (assignment.suite && !isLibrary(file) ? withConfirmedEquals(bytes) : bytes).toString("base64"),
      ]),
    ),
    provided: provided.map(({ name }) => binaryName(name)),
    modules: Object.fromEntries([...modules].map(([module, { file }]) => [module, binaryName(file.name)])),
    members: Object.fromEntries([...members].map(([key, found]) => [key, describeForGuest(found)])),
    today: TODAY,
    maxValueLength: LARGEST_VALUE,
    maxFiles: fileAccess ? MAX_FILES : 0,
    maxReadsAtEnd: MAX_READS_AT_END,
  };
  return { code, notes: [...new Set(notes)].slice(0, 10) };
}

/** Tests get the program's clock, random numbers and folder, but may use reflection and JUnit freely. */
export async function bundleTests(
  tests: readonly CompiledClass[],
  { classes }: Build,
  { pause, fileAccess }: Assignment,
): Promise<{ name: string; source: string; bytes: string }[]> {
  const forTests = (await guestClasses()).filter(({ name }) => !name.endsWith("/ReflectionHooks"));
  const context = {
    classes: new Map([...classes, ...tests].map(({ file }) => [file.name, file])),
    hooks: new Hooks(forTests, fileAccess),
    ...{ provided: [], isProvided: true, isTest: true, pause, fileAccess },
  };
  return tests.map(({ source, file }) => ({
    name: binaryName(file.name),
    source: source.path,
    bytes: rewriteClass(file, context).bytes.toString("base64"),
  }));
}

/** The name of its top-level class, with and without the package. */
function namesOfOuter({ name }: ClassFile): string[] {
  const outer = name.replace(/\$.*/, "");
  return [outer, simpleName(outer)];
}

function describeForGuest({ file, method: { name, descriptor } }: FoundMethod): Bundle["members"][string] {
  if (!descriptor.startsWith("(")) return { owner: binaryName(file.name), name };
  const parameters = typesIn(descriptor).slice(0, -1);
  return { owner: binaryName(file.name), name, parameters: parameters.map((type) => `${type};`).join("") };
}
