// Finds an instructor's solution, and what it needs, at the path that `grade init --from` names.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { belongsToTests, isJUnitFile, isTestFile } from "../../assignment/suite";
import { decodeText } from "../../common/decode";
import { UsageError } from "../../common/faults";
import { type SourceFile, stemOf } from "../../common/source-file";
import { listOf } from "../../common/words";
import { classNamesInJars } from "../../languages/java/compile/jars";
import { isUnitTest } from "../../languages/java/compile/outline";
import { simpleName } from "../../languages/java/class-file/descriptors";
import type { Language } from "../../languages/language";
import { languageOf, LANGUAGES } from "../../languages/registry";
import { usesTestLibrary } from "../../languages/java/junit/libraries";

export interface FoundFiles {
  /** The paths of the files are relative to it. */
  folder: string;
  language: Language;
  /** The source files, and the data that they import. None if the folder has no solution. */
  files: SourceFile[];
  /** Set if the path named one file. */
  entry?: SourceFile;
  jars: string[];
  /** JUnit and the assertion libraries. */
  testJars: string[];
  /** With their helpers, and tools' settings. */
  tests: SourceFile[];
  /** Every file in the folder, if the path named one. */
  names: string[];
}

const GENERATED_FOLDERS = [
  "node_modules",
  "venv",
  "__pycache__",
  "build",
  "dist",
  "target",
  "out",
  "coverage",
];
export const TEST_JAR = /junit|hamcrest|assertj|opentest|apiguardian|byte-buddy|univocity|picocli/i;
const TOOL_JAR = /(gradle|maven)-wrapper|-(sources|javadoc)\.jar$|checkstyle/i;
const MAX_FILES = 1000;

export function findFiles(given: string): FoundFiles {
  if (!existsSync(given)) throw new UsageError(`There is no file or folder ${given}.`);
  return statSync(given).isDirectory() ? inFolder(given) : aroundFile(given);
}

function inFolder(folder: string): FoundFiles {
  const ignore = GENERATED_FOLDERS.map((name) => (name === "node_modules" ? `**/${name}` : name));
  const names = globSync("**", { cwd: folder, ignore, deep: 12 }).sort();
  const sources = names.filter(languageOf);
  if (sources.length > MAX_FILES)
    throw new UsageError(
      `${folder} has over ${MAX_FILES} source files. Name the solution's own folder or file.`,
    );
  const all = sources.map((name) => read(folder, name));
  const tests = all.filter(isTest);
  // A project with tests may have scripts in another language.
  const tested = tests
    .filter((file) => isTestFile(file) || isJUnitFile(file))
    .map((file) => languageOf(file.path));
  const solution = all.filter(
    (file) => !tests.includes(file) && (tested.length === 0 || tested.includes(languageOf(file.path))),
  );
  const [language = LANGUAGES[0], another] = LANGUAGES.filter((each) =>
    solution.some((file) => each.isSource(file.path)),
  );
  if (another)
    throw new UsageError(
      `${folder} has solutions in several languages: ${listOf(solution.map((file) => file.path))}. Name one of them, or a folder that has only what you grade with.`,
    );

  const jars = names.filter((name) => name.endsWith(".jar") && !TOOL_JAR.test(name));
  const data = names.filter(
    (name) => language.isData(name) && solution.some(({ text }) => text.includes(path.basename(name))),
  );
  return {
    folder,
    language,
    files: [...solution, ...data.map((name) => read(folder, name))],
    jars: jars.filter((name) => !TEST_JAR.test(name)),
    testJars: jars.filter((name) => TEST_JAR.test(name)),
    tests,
    names,
  };
}

function aroundFile(file: string): FoundFiles {
  const folder = path.dirname(file);
  const language = languageOf(file);
  if (!language) throw new UsageError(`${file} is not a Java, Python, TypeScript or JavaScript file.`);
  const entry = read(folder, path.basename(file));
  if (isTest(entry))
    throw new UsageError(
      `${file} looks like a test or a tool's settings. Name the solution, or the folder that has both.`,
    );

  const files = [entry];
  for (const user of files) {
    const known = files.map((each) => each.path);
    const candidates = mentionedIn(user.text, folder)
      .filter((name) => (language.isSource(name) || language.isData(name)) && !known.includes(name))
      .map((name) => read(folder, name));
    const { imports } = language.isSource(user.path)
      ? language.outline(user, [...files, ...candidates])
      : { imports: [] as string[] };
    files.push(...candidates.filter((each) => imports.includes(each.path)));
  }
  const words = new Set(files.flatMap(({ text }) => text.match(/\w+/g) ?? []));
  const isUsed = (jar: string): boolean =>
    classNamesInJars([path.join(folder, jar)]).some((name) => words.has(simpleName(name)));
  const jars = language.name === "java" ? globSync(["*.jar", "lib/*.jar"], { cwd: folder }).sort() : [];
  return {
    folder,
    language,
    files,
    entry,
    jars: jars.filter((jar) => !TEST_JAR.test(jar) && isUsed(jar)),
    testJars: [],
    tests: [],
    names: [],
  };
}

/** The files that a text might import. The folder may be huge, so only the names that occur in the text are followed. */
function mentionedIn(text: string, root: string, folder = ""): string[] {
  return readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((each) => {
    const name = path.posix.join(folder, each.name);
    const stem = stemOf(each.name);
    const isMentioned = !each.name.startsWith(".") && (text.includes(stem) || stem === "index");
    if (!isMentioned || each.name === "node_modules") return [];
    return each.isDirectory() ? mentionedIn(text, root, name) : name;
  });
}

function isTest(file: SourceFile): boolean {
  const language = languageOf(file.path)!;
  return (
    language.isAuxiliary(file.path) ||
    (language.name === "java"
      ? isUnitTest(file) || usesTestLibrary(file) || /^(src\/)?tests?\//.test(file.path)
      : language.name === "typescript" && belongsToTests(file.path))
  );
}

function read(folder: string, name: string): SourceFile {
  return { path: name, text: decodeText(readFileSync(path.join(folder, name))) };
}
