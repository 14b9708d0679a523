import { readFileSync } from "node:fs";
import path from "node:path";
import ts = require("typescript");
import { packageRoot } from "../../common/installation";
import { once } from "../../common/once";
import type { SourceFile } from "../../common/source-file";
import { count } from "../../common/words";
import { resolveOwn, resolveProvided } from "./imports";
import { providedPath } from "./provided";
import { describeDiagnostic, isJavaScript, isTypeScript, parse } from "./syntax";

const MAX_ERRORS = 5;
const LIB_REFERENCE = /^\/\/\/ <reference lib="(.+)".*/gm;
export const LIBRARY = "/.library.d.ts";
const GLOBALS = path.join(packageRoot, "grader/languages/typescript/student-types/globals.d.ts");

// Lenient, because the student's tsconfig.json is ignored and may well be lenient too.
export const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  noLib: true,
  module: ts.ModuleKind.Preserve,
  moduleDetection: ts.ModuleDetectionKind.Force,
  types: [],
  strict: false,
  allowImportingTsExtensions: true,
  allowNonTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
};

/** Each student gets a separate program. In a shared one, a `declare global` would affect the next student. */
export class TypeCheck {
  private created?: ts.Program;

  constructor(
    private readonly roots: readonly SourceFile[],
    private readonly files: readonly SourceFile[],
    private readonly provided: readonly SourceFile[],
  ) {}

  get checker(): ts.TypeChecker {
    return this.program.getTypeChecker();
  }

  errors(): string[] {
    const errors = this.roots
      .filter((file) => isTypeScript(file.path))
      .flatMap((file) =>
        this.program
          .getSemanticDiagnostics(parse(file))
          .map((error) => `Type error at ${describeDiagnostic(file.path, error)}`),
      );
    const rest = errors.splice(MAX_ERRORS);
    return rest.length > 0 ? [...errors, `And ${count(rest.length, "more type error")}.`] : errors;
  }

  private get program(): ts.Program {
    const roots = this.roots.filter((file) => isTypeScript(file.path)).map((file) => `/${file.path}`);
    const host = compilerHost(this.files, this.provided, parse, isTypeScript);
    return (this.created ??= ts.createProgram([...roots, LIBRARY], OPTIONS, host));
  }
}

/** Knows these files, the provided code and the standard library, and nothing else on the disk. */
export function compilerHost(
  files: readonly SourceFile[],
  provided: readonly SourceFile[],
  read: (file: SourceFile) => ts.SourceFile,
  canImport = (path: string): boolean => isTypeScript(path) || isJavaScript(path),
): ts.CompilerHost {
  const byName = new Map<string, SourceFile>([
    ...files.map((file) => [`/${file.path}`, file] as const),
    ...provided.map((file) => [`/${providedPath(file)}`, { ...file, path: providedPath(file) }] as const),
  ]);
  const resolve = (
    specifier: string,
    importer: SourceFile | undefined,
  ): ts.ResolvedModuleFull | undefined => {
    const own = importer && resolveOwn(specifier, importer, files);
    const ours = resolveProvided(specifier, own, provided);
    const target = ours ? providedPath(ours) : own?.path;
    if (!target || !canImport(target)) return undefined;
    const extension = target.endsWith(".d.ts") ? ".d.ts" : isTypeScript(target) ? ".ts" : ".js";
    return { resolvedFileName: `/${target}`, extension };
  };
  return {
    getSourceFile(name) {
      if (name === LIBRARY) return library();
      const file = byName.get(name);
      return file && read(file);
    },
    resolveModuleNameLiterals: (literals, importer) =>
      literals.map(({ text }) => ({ resolvedModule: resolve(text, byName.get(importer)) })),
    getDefaultLibFileName: () => LIBRARY,
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
    fileExists: (name) => byName.has(name),
    readFile: () => undefined,
    writeFile: () => undefined,
  };
}

/** Parsed once for all students, and as a single file, because merging files is most of a checker's start-up time. */
const library = once(() => ts.createSourceFile(LIBRARY, libraryText(), ts.ScriptTarget.Latest));

function libraryText(): string {
  const folder = path.dirname(ts.getDefaultLibFilePath({}));
  const names = new Set(["es2023"]);
  let text = readFileSync(GLOBALS, "utf8");
  for (const name of names) {
    const source = readFileSync(path.join(folder, `lib.${name}.d.ts`), "utf8");
    for (const [, referenced] of source.matchAll(LIB_REFERENCE)) names.add(referenced);
    text += source.replace(LIB_REFERENCE, "").replace(/\/\*[^]*?\*\//g, "");
  }
  return text;
}
