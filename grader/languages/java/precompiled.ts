// Our own Java is compiled when Plumbline is built, which saves every run a few seconds.
// If the build finds no JDK, each run compiles it with the user's JDK instead.

import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { execaSync } from "execa";
import { packageRoot } from "../../common/installation";
import { ClassFile } from "./class-file/class-file";
import { findJava, JAVAC_OPTIONS, JVM_FLAGS } from "./jdk";

const SOURCES = path.join(packageRoot, "grader/languages/java");
const COMPILER_SOURCE = path.join(SOURCES, "compile/Compiler.java");
const CLASSES = path.join(packageRoot, "dist/java");

export function guestSourceFiles(): string[] {
  return filesUnder(path.join(SOURCES, "guest"), ".java");
}

/** The arguments that make `java` run Compiler.java. */
export function compilerArguments(): string[] {
  return existsSync(CLASSES)
    ? ["--class-path", CLASSES, "Compiler"]
    : ["--class-path", SOURCES, COMPILER_SOURCE];
}

export function precompiledGuest(): ClassFile[] | undefined {
  if (!existsSync(CLASSES)) return undefined;
  return filesUnder(path.join(CLASSES, "plumbline"), ".class").map(
    (file) => new ClassFile(readFileSync(file)),
  );
}

/** Compiles for the oldest Java that we support, because a tarball takes the classes to other machines. */
export function precompileJava(): void {
  const relative = (file: string): string => path.relative(SOURCES, file);
  const javac = [...JVM_FLAGS, "--module", "jdk.compiler/com.sun.tools.javac.Main"];
  const options = [...JAVAC_OPTIONS, "--release", "11", "-d", relative(CLASSES)];
  const files = [COMPILER_SOURCE, ...guestSourceFiles()].map(relative);
  try {
    execaSync(findJava(), [...javac, ...options, ...files], { cwd: SOURCES });
  } catch {
    rmSync(CLASSES, { recursive: true, force: true });
  }
}

function filesUnder(folder: string, extension: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(extension))
    .map((name) => path.join(folder, name));
}
