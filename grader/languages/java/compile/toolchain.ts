import type { Assignment } from "../../../assignment/assignment";
import type { SourceFile } from "../../../common/source-file";
import { type ClassPath, type Compiled, Compiler } from "./compiler";

let compiler: Compiler | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** This process's one compiler. If a submission made it end, a new one is started. */
export function sharedCompiler(): Compiler {
  if (!compiler || compiler.hasEnded) compiler = new Compiler();
  return compiler;
}

export function javac(
  sources: readonly SourceFile[],
  options: readonly string[] = [],
  classPath: ClassPath = {},
): Promise<Compiled> {
  const compiled = queue.then(() => sharedCompiler().compile(sources, options, classPath));
  queue = compiled.catch(() => undefined);
  return compiled;
}

/** Compiles for the assignment's Java version, or for the JDK's if that is older. */
export async function compileFor(
  { javaVersion, jars }: Assignment,
  sources: readonly SourceFile[],
  more: ClassPath = {},
): Promise<Compiled> {
  const jdk = await sharedCompiler().ready;
  const release =
    javaVersion !== undefined && javaVersion < jdk.version ? ["--release", String(javaVersion)] : [];
  return javac(sources, release, { ...more, jars: [...(more.jars ?? []), ...jars] });
}

export async function isJdkTooOld({ javaVersion = 0 }: Assignment): Promise<boolean> {
  return (await sharedCompiler().ready).version < javaVersion;
}

/** Undefined if this machine has no working JDK. */
export async function versionOfJdk(): Promise<number | undefined> {
  try {
    return (await sharedCompiler().ready).version;
  } catch {
    return undefined;
  }
}
