import ts = require("typescript");
import { type SourceFile, stemOf } from "../../common/source-file";
import { isJavaScript, isTypeScript } from "./syntax";

const BUILD_FOLDER = /(^|\/)(dist|build|out|bin|lib|target)\//i;
const COMPILER_MARKER =
  /^\/\/# sourceMappingURL=|^Object\.defineProperty\(exports, "__esModule"|^exports\.__esModule = |^var __toCommonJS = |^var (__\w+) = \(this && this\.\1\)/m;
const TARGETS = Object.values(ts.ScriptTarget).filter(
  (target): target is ts.ScriptTarget =>
    typeof target === "number" && target >= ts.ScriptTarget.ES5 && target <= ts.ScriptTarget.ESNext,
);

/**
 * Whether a JavaScript file was compiled from a TypeScript file. One in a build folder, or with a compiler's
 * marker, counts even if it is stale. Any other must be exactly the same program.
 */
export function isCompiledFrom(output: SourceFile, source: SourceFile): boolean {
  if (!isJavaScript(output.path) || !isTypeScript(source.path)) return false;
  if (stemOf(output.path) !== stemOf(source.path)) return false;
  if (BUILD_FOLDER.test(output.path) && !BUILD_FOLDER.test(source.path)) return true;
  if (COMPILER_MARKER.test(output.text)) return true;
  const program = canonical(output.text);
  return TARGETS.some((target) => canonical(transpile(source.text, { target })) === program);
}

/** Normalises layout, quotes and the module system. */
function canonical(javaScript: string): string {
  return transpile(javaScript, {
    module: ts.ModuleKind.CommonJS,
    moduleDetection: ts.ModuleDetectionKind.Force,
  })
    .replaceAll("'", '"')
    .replace(/"use strict"|[\s;]/g, "");
}

function transpile(text: string, options: ts.CompilerOptions): string {
  const compilerOptions = {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    removeComments: true,
    ...options,
  };
  return ts.transpileModule(text, { compilerOptions }).outputText;
}
