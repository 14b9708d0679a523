import ts from "typescript";
import { type SourceFile, stemOf } from "../../common/source-file";
import { isJavaScript, isTypeScript } from "./syntax";

const BUILD_FOLDER = /(^|\/)(dist|build|out|bin|lib|target)\//i;
const COMPILER_MARK =
  /^\/\/# sourceMappingURL=|^Object\.defineProperty\(exports, "__esModule"|^exports\.__esModule = |^var __toCommonJS = /m;

/**
 * Whether a JavaScript file is a TypeScript file's output rather than a rival to it. Output that shows
 * where it came from may be stale. Any other must be the very same program.
 */
export function isCompiledFrom(output: SourceFile, source: SourceFile): boolean {
  if (!isJavaScript(output.path) || !isTypeScript(source.path)) return false;
  if (stemOf(output.path) !== stemOf(source.path)) return false;
  if (BUILD_FOLDER.test(output.path) && !BUILD_FOLDER.test(source.path)) return true;
  return COMPILER_MARK.test(output.text) || canonical(output) === canonical(source);
}

/** Lowered as far as any compiler setting could have, without layout. */
function canonical({ text }: SourceFile): string {
  const compilerOptions: ts.CompilerOptions = {
    target: ts.ScriptTarget.ES5,
    module: ts.ModuleKind.CommonJS,
    moduleDetection: ts.ModuleDetectionKind.Force,
    removeComments: true,
  };
  return ts
    .transpileModule(text, { compilerOptions })
    .outputText.replaceAll("'", '"')
    .replace(/"use strict"|[\s;]/g, "");
}
