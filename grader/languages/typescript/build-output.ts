import ts = require("typescript");
import { type SourceFile, stemOf } from "../../common/source-file";
import { isJavaScript, isTypeScript } from "./syntax";

const BUILD_FOLDER = /(^|\/)(dist|build|out|bin|lib|target)\//i;
const COMPILER_MARK =
  /^\/\/# sourceMappingURL=|^Object\.defineProperty\(exports, "__esModule"|^exports\.__esModule = |^var __toCommonJS = |^var (__\w+) = \(this && this\.\1\)/m;
const TARGETS = Object.values(ts.ScriptTarget).filter(
  (target): target is ts.ScriptTarget =>
    typeof target === "number" && target >= ts.ScriptTarget.ES5 && target <= ts.ScriptTarget.ESNext,
);

/**
 * Whether a JavaScript file is a TypeScript file's output rather than a rival to it. Output that shows
 * where it came from may be stale. Any other must be the very same program.
 */
export function isCompiledFrom(output: SourceFile, source: SourceFile): boolean {
  if (!isJavaScript(output.path) || !isTypeScript(source.path)) return false;
  if (stemOf(output.path) !== stemOf(source.path)) return false;
  if (BUILD_FOLDER.test(output.path) && !BUILD_FOLDER.test(source.path)) return true;
  if (COMPILER_MARK.test(output.text)) return true;
  const program = canonical(output.text);
  return TARGETS.some((target) => canonical(transpile(source.text, { target })) === program);
}

/** Without layout, and in one module system. */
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
