import type { SourceFile } from "../../common/source-file";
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
