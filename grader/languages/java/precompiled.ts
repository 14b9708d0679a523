// Our own Java, compiled when Plumbline is built, which spares every run a few seconds.
// A build that finds no JDK leaves it out, and each run then compiles it with the user's.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { packageRoot } from "../../common/installation";
import { ClassFile } from "./class-file";
import { findJava, JAVAC_OPTIONS, SHORT_LIVED } from "./jdk";

const SOURCES = path.join(packageRoot, "grader/languages/java");
const CLASSES = path.join(packageRoot, "dist/java");

export function guestSourceFiles(): string[] {
  return filesIn(path.join(SOURCES, "guest"));
}

/** What `java` is told, to run Compiler.java. */
export function compilerProgram(): string[] {
  return existsSync(CLASSES)
    ? ["--class-path", CLASSES, "Compiler"]
    : ["--class-path", SOURCES, path.join(SOURCES, "Compiler.java")];
}

export function precompiledGuest(): ClassFile[] | undefined {
  if (!existsSync(CLASSES)) return undefined;
  return filesIn(path.join(CLASSES, "plumbline/guest")).map((file) => new ClassFile(readFileSync(file)));
}

/** For the oldest Java that we support, since a tarball takes the classes to other machines. */
export function precompileJava(): void {
  let java: string;
  try {
    java = findJava();
  } catch {
    return;
  }
  const javac = [...SHORT_LIVED, "--module", "jdk.compiler/com.sun.tools.javac.Main"];
  const options = [...JAVAC_OPTIONS, "--release", "11", "-d", path.relative(SOURCES, CLASSES)];
  const files = ["Compiler.java", ...guestSourceFiles().map((file) => path.relative(SOURCES, file))];
  const { status } = spawnSync(java, [...javac, ...options, ...files], { cwd: SOURCES, stdio: "ignore" });
  if (status !== 0) rmSync(CLASSES, { recursive: true, force: true });
}

function filesIn(folder: string): string[] {
  return readdirSync(folder).map((name) => path.join(folder, name));
}
