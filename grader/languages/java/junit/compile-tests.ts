// Compiles the instructor's tests against one program. They cannot be compiled once for all: javac copies
// constants into them, and links to exact types where a student may choose others.

import type { Assignment } from "../../../assignment/assignment";
import type { JUnitSuite } from "../../../assignment/suite";
import type { SourceFile } from "../../../common/source-file";
import type { Program } from "../../language";
import { ACCESS, ClassFile } from "../class-file/class-file";
import { simpleName } from "../class-file/descriptors";
import { applyEdits, overwrite, u2 } from "../class-file/edits";
import type { Build } from "../compile/build";
import { describe } from "../compile/compile-error";
import type { CompiledClass } from "../compile/compiler";
import { outlineOf } from "../compile/outline";
import { compileFor } from "../compile/toolchain";
import type { JUnitRuntime } from "./runtime";
import { mentionsOf, type Problem, TestStubber } from "./stub-tests";

export interface CompiledTests {
  classes: CompiledClass[];
  /** By the path of a test file: why a part of it had to be left out, or replaced. */
  problems: Map<string, string>;
}

export async function compileTests(
  built: Build,
  uncompiled: Program["uncompiled"],
  runtime: JUnitRuntime,
  assignment: Assignment,
): Promise<CompiledTests> {
  const junit = assignment.suite!.junit!;
  const classPath = { jars: runtime.jars, classes: visibleClasses(built, runtime.sources, junit) };
  const stubber = new TestStubber();
  // Otherwise a missing Stack might compile as java.util's, and pass.
  const missing = Object.entries(junit.packages).flatMap(([name, packageName]) => {
    const expected = [...packageName.split(".").filter(Boolean), name].join("/");
    if (built.classes.some(({ file }) => file.name === expected)) return [];
    const broken = uncompiled?.get(name)?.message;
    return {
      name,
      reason: broken
        ? `This test needs code that does not compile. ${broken}`
        : `This test needs the class ${name}, which is missing.`,
    };
  });
  let files = runtime.sources.map((file) =>
    stubber.mend(
      file,
      missing.flatMap(({ name, reason }) => mentionsOf(name, file, reason)),
    ),
  );
  for (;;) {
    const { classes, errors } = await compileFor(assignment, files, classPath);
    if (errors.length === 0) return { classes, problems: stubber.problems };
    files = files.map((file) => {
      const problems = errors
        .filter(({ source }) => source === file)
        .map((error): Problem => ({
          offset: error.offset,
          reason: `This test does not compile with your code. ${describe({ ...error, source: { ...file, path: file.path.split("/").at(-1)! } })}`,
        }));
      return stubber.mend(file, problems);
    });
  }
}

/**
 * A class or a static method of the student's could take over a name by which the tests mean something else, such as
 * `Assert` or `assertEquals`. So javac is shown only those that the reference has too, or that the tests never name.
 */
function visibleClasses(
  { classes, own }: Build,
  tests: readonly SourceFile[],
  { declared }: JUnitSuite,
): ClassFile[] {
  const tokens = tests.flatMap((file) => outlineOf(file).tokens);
  const foreign = tokens.filter(({ text }) => !declared.includes(text));
  const names = new Set(foreign.map(({ text }) => text));
  const calls = new Set(
    foreign
      .filter(({ parent }) => parent!.is("method_invocation") && !parent!.get("object"))
      .map(({ text }) => text),
  );
  return classes.flatMap(({ source, file }) => {
    if (!own.includes(source)) return file;
    if (names.has(simpleName(file.name))) return [];
    // javac ignores a synthetic method.
    const hidden = file.methods.filter(
      ({ name, access }) => calls.has(name) && (access & ACCESS.static || /^(assert|fail)/.test(name)),
    );
    const edits = hidden.map(({ offset, access }) => overwrite(offset, u2(access | ACCESS.synthetic)));
    return edits.length > 0 ? new ClassFile(applyEdits(file.bytes, edits)) : file;
  });
}
