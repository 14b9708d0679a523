// JUnit as a guest gets it: the instructor's jars and our adapters, in one jar.

import { chmodSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import type { Limits } from "../../../assignment/limits";
import type { Suite } from "../../../assignment/suite";
import { decodeText } from "../../../common/decode";
import { packageRoot } from "../../../common/installation";
import { once } from "../../../common/once";
import type { SourceFile } from "../../../common/source-file";
import { graderError } from "../../../results/rejection";
import type { Launch } from "../../../sandbox/launch";
import { replacing, withEdits } from "../../../syntax/tree";
import { codeOf } from "../../code-of";
import { describe } from "../compile/compile-error";
import { annotationsIn, isJava, nameIn, outlineOf } from "../compile/outline";
import { javac } from "../compile/toolchain";
import { JAVA_ENVIRONMENT } from "../jdk";
import { guestClasses, guestRuntime } from "../launch";
import { JUNIT_4, JUPITER, readJar } from "./libraries";
import { binaryName } from "../class-file/descriptors";

export interface JUnitRuntime {
  /** The tests and their helpers. */
  sources: SourceFile[];
  /** The names of the classes that run them. */
  adapters: string[];
  /** The guest's jar and JUnit's. */
  jars: string[];
  hasClass(name: string): boolean;
  launch(limits: Limits): Launch;
}

const ADAPTERS = [
  { neededBy: JUPITER, names: ["Jupiter", "JupiterTimeouts", "JupiterWarmUp"] },
  { neededBy: JUNIT_4, names: ["JUnit4", "FailOnTimeout"] },
];
/** Making the archive takes as long as this many guests would save. */
const GUESTS_BEFORE_ARCHIVE = 4;

const runtimes = new WeakMap<Suite, Promise<JUnitRuntime>>();

export function junitRuntime(suite: Suite): Promise<JUnitRuntime> {
  if (!runtimes.has(suite)) runtimes.set(suite, prepare(suite));
  return runtimes.get(suite)!;
}

async function prepare(suite: Suite): Promise<JUnitRuntime> {
  const guest = await guestRuntime();
  const sources = [...new Set(Object.values(suite.files).flat())].filter(isJava).map((name) => {
    const file = { path: name, text: decodeText(readFileSync(path.join(suite.root, name))) };
    return suite.settings.runSkipped ? withAllEnabled(file) : file;
  });
  const used = ADAPTERS.filter(({ neededBy }) => sources.some(({ text }) => neededBy.test(codeOf(text))));
  const given = suite.junit!.jars.map((name) => path.join(suite.root, name));
  const { classes, errors } = await javac(
    used.flatMap(({ names }) => names.map(adapterSource)),
    [],
    { jars: [guest.jar, ...given] },
  );
  if (errors.length > 0)
    throw graderError(
      `this version of JUnit is not supported. Use 4.12, 5.3 or a later one. ${describe(errors[0])}`,
    );

  // Without META-INF, no jar is signed or refers to others. The first jar that has a class wins.
  const isWanted = (name: string): boolean => !/^META-INF\/|\/$|^module-info/.test(name);
  const entries = Object.assign({}, ...given.toReversed().map((jar) => readJar(jar, isWanted))) as Record<
    string,
    Uint8Array
  >;
  for (const { file } of classes) entries[`${file.name}.class`] = file.bytes;
  const jar = guest.writeJar(entries);
  const names = new Set(Object.keys(entries));

  const archive = `${jar}.jsa`;
  let [guests, hasArchive] = [0, false];
  const makeArchive = once(async (limits: Limits) => {
    const { command, args } = guest.launch(limits, {
      classPath: jar,
      flags: [`-XX:ArchiveClassesAtExit=${archive}`],
      main: "plumbline.junit.JupiterWarmUp",
    });
    const toLoad = [
      ...(await guestClasses()).map(({ name }) => binaryName(name)),
      ...importedClasses(sources),
    ];
    // It runs JUnit and our own tests, and nothing of a student's. Java 11 ignores the flag.
    const dump = execa(command, [...args, ...toLoad], {
      env: JAVA_ENVIRONMENT,
      extendEnv: false,
      stdio: "ignore",
      reject: false,
    });
    dump.unref();
    if ((await dump).failed || !existsSync(archive)) return;
    chmodSync(archive, 0o644);
    hasArchive = true;
  });
  return {
    sources,
    adapters: used.map(({ names }) => names[0]),
    jars: [guest.jar, jar],
    hasClass: (name) => names.has(`${name}.class`),
    launch(limits) {
      if (++guests > GUESTS_BEFORE_ARCHIVE && used.includes(ADAPTERS[0])) void makeArchive(limits);
      return guest.launch(limits, {
        classPath: jar,
        flags: hasArchive ? [`-XX:SharedArchiveFile=${archive}`] : [],
      });
    },
  };
}

function adapterSource(name: string): SourceFile {
  const file = path.join(packageRoot, "grader/languages/java/junit/adapters", `${name}.java`);
  return { path: `${name}.java`, text: readFileSync(file, "utf8") };
}

function withAllEnabled(file: SourceFile): SourceFile {
  const skips = annotationsIn(outlineOf(file).root).filter((each) =>
    /(^|\.)(Disabled|Ignore)$/.test(nameIn(each)),
  );
  return withEdits(
    file,
    skips.map((each) => replacing(each)),
  );
}

function importedClasses(sources: readonly SourceFile[]): string[] {
  const imports = sources.flatMap((file) =>
    outlineOf(file).root.children.filter((each) => each.is("import_declaration")),
  );
  return [...new Set(imports.flatMap((each) => /^org\.[a-z.\d]+[A-Z]\w*/.exec(nameIn(each))?.[0] ?? []))];
}
