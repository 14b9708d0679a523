import { SourceMap, type SourceMapPayload } from "node:module";
import { Script } from "node:vm";
import * as esbuild from "esbuild";
import ts = require("typescript");
import { messageOf } from "../../common/faults";
import { extensionOf, type SourceFile } from "../../common/source-file";
import { cut, splitLines } from "../../common/words";
import { Rejection } from "../../results/rejection";
import { HOOKS } from "./bundle";
import { hasLegacyDecorators } from "./decorators";
import { instrument, type FileContext } from "./instrument";
import { isImplicitlyStrict, saysUseStrict } from "./strictness";
import {
  describeDiagnostic,
  identifiersOf,
  isDirective,
  isTypeScript,
  nodesOf,
  syntaxErrorsIn,
} from "./syntax";
import { explainSyntaxErrors } from "./syntax-errors";

export interface Emitted {
  /** An expression for a ModuleFunction. */
  script: string;
  hasDemo?: boolean;
  /** Maps a line and column of the script, both counted from 1, to an offset in the student's source. */
  originalOffset(line: number, column: number): number | undefined;
}

/** TypeScript's compiler takes about two seconds for a file of this size. */
const MAX_KB_FOR_TYPESCRIPT = 256;

interface Output {
  code: string;
  map: string;
}

/** Turns one file into a CommonJS function, without running any of it. Types are dropped, not checked. */
export async function emit(file: SourceFile, context: FileContext): Promise<Emitted> {
  if (extensionOf(file.path) === "json") return emitJson(file);
  const source = instrument(file, context);
  const output = await compile(file, source.text);
  let map: SourceMap | undefined;
  const originalOffset: Emitted["originalOffset"] = (line, column) => {
    map ??= new SourceMap(JSON.parse(output.map) as SourceMapPayload);
    // The source map counts from 0, and `wrap` adds one line.
    const entry = map.findEntry(line - 2, column - 1);
    return "originalLine" in entry
      ? source.originalOffset(entry.originalLine, entry.originalColumn)
      : undefined;
  };

  const scripts = (awaitsAtTopLevel(file) ? [true] : [false, true]).flatMap((isAsync) =>
    strictModesFor(file).map((isStrict) => wrap(output.code, { isAsync, isStrict })),
  );
  const script = scripts.find((each) => !syntaxErrorIn(each));
  if (script) return { script, hasDemo: source.hasDemo, originalOffset };

  const error = syntaxErrorIn(scripts.at(-1)!)!;
  throw notCompiled(file, originalOffset(error.line, error.column) ?? 0, error.message);
}

/** Outside an async function, `await (…)` parses as a call. */
function awaitsAtTopLevel(file: SourceFile): boolean {
  const calls = identifiersOf(file, "await").filter(({ parent }) => ts.isCallExpression(parent));
  return [...nodesOf(file, ts.SyntaxKind.AwaitExpression), ...calls].some(
    (node) => !ts.findAncestor(node, ts.isFunctionLike),
  );
}

async function compile(file: SourceFile, instrumented: string): Promise<Output> {
  // esbuild is seven times as fast, but it rejects top-level await and some type errors.
  const fromEsbuild = hasComputedEnum(file) ? undefined : await withEsbuild(file, instrumented);
  if (fromEsbuild && !hasRenamedVariable(fromEsbuild)) return fromEsbuild;

  if (file.text.length <= MAX_KB_FOR_TYPESCRIPT * 1024) {
    const { output, errors } = withTypeScript(file, instrumented);
    if (errors.length === 0) return output;
    if (!fromEsbuild) throw explainFailure(file, errors[0]);
  }
  if (fromEsbuild) return fromEsbuild;

  const errors = syntaxErrorsIn(file);
  if (errors.length > 0) throw notCompiled(file, ...explainSyntaxErrors(file, errors));
  throw new Rejection(
    "needs-review",
    `${file.path} is over ${MAX_KB_FOR_TYPESCRIPT} KB, the limit for a file that needs TypeScript's own ` +
      "compiler, such as one with a top-level await.",
  );
}

/** Compiles the file again without our hooks, so that the student is never blamed for an error of ours. */
function explainFailure(file: SourceFile, errorWithHooks: ts.Diagnostic): Error {
  const errors = withTypeScript(file, file.text).errors.toSorted((a, b) => a.start! - b.start!);
  if (errors.length > 0) return notCompiled(file, ...explainSyntaxErrors(file, errors));
  return new Error(`our hooks caused a syntax error at ${describeDiagnostic(file.path, errorWithHooks)}`);
}

/** esbuild renames a variable that shadows another, as in `tank2`. Error messages would then show the wrong name. */
function hasRenamedVariable({ code, map }: Output): boolean {
  const { names } = JSON.parse(map) as SourceMapPayload;
  return names.some((name) => code.includes(`${name}2`));
}

/** esbuild evaluates an enum's strings, which can double in length on each line, and it has no memory limit. */
function hasComputedEnum(file: SourceFile): boolean {
  return nodesOf<ts.EnumMember>(file, ts.SyntaxKind.EnumMember).some(
    ({ initializer: value }) => value && !ts.isLiteralExpression(value),
  );
}

/** The modes to try, in order, where true is strict mode. The first without a syntax error is used. */
function strictModesFor(file: SourceFile): boolean[] {
  if (saysUseStrict(file)) return [true];
  return isImplicitlyStrict(file) ? [true, false] : [false];
}

/** The inner function lets a student declare a `require` or a `__dirname` of their own. */
function wrap(code: string, { isAsync = false, isStrict = false } = {}): string {
  const parameters = `exports, require, module, __filename, __dirname, ${HOOKS}`;
  const head = `${isAsync ? "async " : ""}function () {${isStrict ? ' "use strict";' : ""}`;
  return `(function (${parameters}) { return (${head}\n${code}\n}).call(exports); })`;
}

/** The student's tsconfig.json is ignored, so we choose the options under which most code runs. */
function classOptions(file: SourceFile): {
  useDefineForClassFields: boolean;
  experimentalDecorators: boolean;
} {
  const useDefineForClassFields = !isTypeScript(file.path);
  return { useDefineForClassFields, experimentalDecorators: hasLegacyDecorators(file) };
}

/** Returns undefined if esbuild rejects the file. */
function withEsbuild(file: SourceFile, text: string): Promise<Output | undefined> {
  const options: esbuild.TransformOptions = {
    loader: isTypeScript(file.path) ? "ts" : "js",
    tsconfigRaw: { compilerOptions: classOptions(file) },
    format: "cjs",
    target: "node20",
    supported: { "dynamic-import": false },
    // Otherwise it renames a function or class that shadows another, and programs may print those names.
    keepNames: true,
    sourcemap: "external",
    sourcesContent: false,
    logLevel: "silent",
  };
  return esbuild.transform(text, options).catch(() => undefined);
}

function withTypeScript(file: SourceFile, text: string): { output: Output; errors: ts.Diagnostic[] } {
  const result = ts.transpileModule(text, {
    fileName: isTypeScript(file.path) ? "module.ts" : "module.js",
    reportDiagnostics: true,
    transformers: { before: [() => withImportsFirst] },
    compilerOptions: {
      ...classOptions(file),
      module: ts.ModuleKind.CommonJS,
      target: ts.ScriptTarget.ES2022,
      sourceMap: true,
    },
  });
  // TypeScript makes every file strict, but `wrap` decides that.
  const code = result.outputText.replace(/^"use strict";/, "");
  return { output: { code, map: result.sourceMapText! }, errors: result.diagnostics ?? [] };
}

/** Hoists imports, as an ES module and esbuild do. */
function withImportsFirst(tree: ts.SourceFile): ts.SourceFile {
  const rank = (each: ts.Statement): number => (isDirective(each) ? 0 : ts.isImportDeclaration(each) ? 1 : 2);
  return ts.factory.updateSourceFile(
    tree,
    tree.statements.toSorted((a, b) => rank(a) - rank(b)),
  );
}

function emitJson(file: SourceFile): Emitted {
  const { text } = file;
  try {
    JSON.parse(text);
  } catch {
    throw notCompiled(file, 0, "this is not valid JSON.");
  }
  return {
    script: wrap(`module.exports = JSON.parse(${JSON.stringify(text)});`),
    originalOffset: () => undefined,
  };
}

/** V8 finds errors that the compilers miss, such as a `let` declared twice. */
function syntaxErrorIn(script: string): { message: string; line: number; column: number } | undefined {
  try {
    new Script(script, { filename: "module" });
    return undefined;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const [place, , carets = ""] = (error.stack ?? "").split("\n");
    const line = Number(/^module:(\d+)$/.exec(place)?.[1] ?? 0);
    return { message: messageOf(error), line, column: Math.max(carets.indexOf("^"), 0) + 1 };
  }
}

function notCompiled(file: SourceFile, offset: number, message: string): Rejection {
  const line = splitLines(file.text.slice(0, offset)).length;
  return new Rejection("not-compiled", `${file.path}:${line}: ${cut(message, 300)}`);
}
