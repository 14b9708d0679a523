import type { Assignment } from "../../../assignment/assignment";
import type { SourceFile } from "../../../common/source-file";
import { type Compiled, Compiler } from "./compiler";

/** javac starts each compilation by reading every module that it may use. */
export const BASE_MODULE_ONLY = ["--limit-modules", "java.base"];

let compiler: Compiler | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** One compiler serves this process. One that gave up on a submission is replaced for the next. */
export function livingCompiler(): Compiler {
  if (!compiler || compiler.hasEnded) compiler = new Compiler();
  return compiler;
}

export function javac(sources: readonly SourceFile[], options: readonly string[] = []): Promise<Compiled> {
  const compiled = queue.then(() => livingCompiler().compile(sources, options));
  queue = compiled.catch(() => undefined);
  return compiled;
}

/** Compiles as the assignment's Java, or as the JDK's own where that is older. */
export async function compileFor(
  { javaVersion }: Assignment,
  sources: readonly SourceFile[],
): Promise<Compiled> {
  const jdk = await livingCompiler().ready;
  const release =
    javaVersion !== undefined && javaVersion < jdk.version ? ["--release", String(javaVersion)] : [];
  const quick = await javac(sources, [...release, ...BASE_MODULE_ONLY]);
  return quick.errors.length === 0 ? quick : javac(sources, release);
}

export async function isJdkTooOld({ javaVersion = 0 }: Assignment): Promise<boolean> {
  return (await livingCompiler().ready).version < javaVersion;
}

/** Undefined where this machine has no JDK that works. */
export async function versionOfJdk(): Promise<number | undefined> {
  try {
    return (await livingCompiler().ready).version;
  } catch {
    return undefined;
  }
}
