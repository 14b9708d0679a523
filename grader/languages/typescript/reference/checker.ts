import ts = require("typescript");
import type { SourceFile } from "../../../common/source-file";
import { compilerHost, LIBRARY, OPTIONS } from "../type-check";

/** Unlike a student's code, a reference is read strictly, and with its JSDoc. */
export function programOf(files: readonly SourceFile[], provided: readonly SourceFile[]): ts.Program {
  const options: ts.CompilerOptions = {
    ...OPTIONS,
    strict: true,
    allowJs: true,
    checkJs: true,
    moduleDetection: ts.ModuleDetectionKind.Legacy,
  };
  const read = ({ path, text }: SourceFile): ts.SourceFile =>
    ts.createSourceFile(`/${path}`, text, ts.ScriptTarget.Latest, true);
  const host = compilerHost(files, provided, read);
  return ts.createProgram([...files.map(({ path }) => `/${path}`), LIBRARY], options, host);
}
