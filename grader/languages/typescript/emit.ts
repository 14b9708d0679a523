import { SourceMap, type SourceMapPayload } from "node:module";
import { Script } from "node:vm";
import * as esbuild from "esbuild";
import ts = require("typescript");
import { messageOf } from "../../common/faults";
import { extensionOf, type SourceFile } from "../../common/source-file";
import { cut, splitLines } from "../../common/words";
import { Rejection } from "../../results/rejection";
import { blank } from "./blank";
import { HOOKS } from "./bundle";
import { hasLegacyDecorators } from "./decorators";
import { Instrumented, type Setting } from "./instrument";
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
  /** The offset in the student's text of a place in the script, counted from 1. */
  originalOffset(line: number, column: number): number | undefined;
}

/** It takes about two seconds for this much. */
const MOST_KB_FOR_TYPESCRIPT = 256;

interface Output {
  code: string;
  map: string;
}

/** Turns one file into a CommonJS function, without running any of it. Types are dropped, not checked. */
export async function emit(file: SourceFile, setting: Setting): Promise<Emitted> {
  if (extensionOf(file.path) === "json") return emitJson(file);
  return (!awaitsAtTopLevel(file) && emitBlanked(file, setting)) || emitCompiled(file, setting);
}

/** Outside an async function, `await (…)` is no error but a call. */
function awaitsAtTopLevel(file: SourceFile): boolean {
  const calls = identifiersOf(file, "await").filter(({ parent }) => ts.isCallExpression(parent));
  return [...nodesOf(file, ts.SyntaxKind.AwaitExpression), ...calls].some(
    (node) => !ts.findAncestor(node, ts.isFunctionLike),
  );
}

function emitBlanked(file: SourceFile, setting: Setting): Emitted | undefined {
  const blanked = blank(file, setting.providedNames);
  if (!blanked) return undefined;
  const source = new Instrumented(file, setting, blanked);
  const script = wrap(source.text, { isStrict: strictnessesOf(file)[0] });
  if (syntaxErrorIn(script)) return undefined;
  const originalOffset: Emitted["originalOffset"] = (line, column) =>
    source.originalOffset(line - 2, column - 1);
  return { script, hasDemo: source.hasDemo, originalOffset };
}

async function emitCompiled(file: SourceFile, setting: Setting): Promise<Emitted> {
  const source = new Instrumented(file, setting);
  const output = await compile(file, source.text);
  let map: SourceMap | undefined;
  const originalOffset: Emitted["originalOffset"] = (line, column) => {
    map ??= new SourceMap(JSON.parse(output.map) as SourceMapPayload);
    const entry = map.findEntry(line - 2, column - 1);
    return "originalLine" in entry
      ? source.originalOffset(entry.originalLine, entry.originalColumn)
      : undefined;
  };

  const scripts = (awaitsAtTopLevel(file) ? [true] : [false, true]).flatMap((isAsync) =>
    strictnessesOf(file).map((isStrict) => wrap(output.code, { isAsync, isStrict })),
  );
  const script = scripts.find((each) => !syntaxErrorIn(each));
  if (script) return { script, hasDemo: source.hasDemo, originalOffset };

  const error = syntaxErrorIn(scripts.at(-1)!)!;
  throw notCompiled(file, originalOffset(error.line, error.column) ?? 0, error.message);
}

async function compile(file: SourceFile, instrumented: string): Promise<Output> {
  // esbuild is seven times as quick, but refuses top-level await and some mere type errors.
  const quick = hasGrowingEnum(file)
    ? undefined
    : await withEsbuild(file, instrumented).catch(() => undefined);
  if (quick) return quick;
  if (file.text.length <= MOST_KB_FOR_TYPESCRIPT * 1024) return withTypeScript(file, instrumented);
  const errors = syntaxErrorsIn(file);
  if (errors.length > 0) throw notCompiled(file, ...explainSyntaxErrors(file, errors));
  throw new Rejection(
    "needs-review",
    `${file.path} is over ${MOST_KB_FOR_TYPESCRIPT} KB, which is the limit for a file that only TypeScript's own ` +
      "compiler takes, such as one with a top-level await.",
  );
}

/** esbuild works out an enum's strings, which can double on every line, in a process with no memory limit. */
function hasGrowingEnum(file: SourceFile): boolean {
  return nodesOf<ts.EnumMember>(file, ts.SyntaxKind.EnumMember).some(
    ({ initializer: value }) => value && !ts.isLiteralExpression(value),
  );
}

/** Whether to run it in strict mode: the first of these under which it has no syntax error. */
function strictnessesOf(file: SourceFile): boolean[] {
  if (saysUseStrict(file)) return [true];
  return isImplicitlyStrict(file) ? [true, false] : [false];
}

/** The inner function lets a student declare a `require` or a `__dirname` of their own. */
function wrap(code: string, { isAsync = false, isStrict = false } = {}): string {
  const parameters = `exports, require, module, __filename, __dirname, ${HOOKS}`;
  const head = `${isAsync ? "async " : ""}function () {${isStrict ? ' "use strict";' : ""}`;
  return `(function (${parameters}) { return (${head}\n${code}\n}).call(exports); })`;
}

/** The student's tsconfig.json is ignored, so these are the choices under which most code runs. */
function classOptions(file: SourceFile): {
  useDefineForClassFields: boolean;
  experimentalDecorators: boolean;
} {
  const useDefineForClassFields = !isTypeScript(file.path);
  return { useDefineForClassFields, experimentalDecorators: hasLegacyDecorators(file) };
}

function withEsbuild(file: SourceFile, text: string): Promise<Output> {
  return esbuild.transform(text, {
    loader: isTypeScript(file.path) ? "ts" : "js",
    tsconfigRaw: { compilerOptions: classOptions(file) },
    format: "cjs",
    target: "node20",
    supported: { "dynamic-import": false },
    // It renames a function or class whose name hides another, and programs print those names.
    keepNames: true,
    sourcemap: "external",
    sourcesContent: false,
    logLevel: "silent",
  });
}

function withTypeScript(file: SourceFile, instrumented: string): Output {
  const transpile = (text: string): ts.TranspileOutput =>
    ts.transpileModule(text, {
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
  const { outputText, sourceMapText, diagnostics = [] } = transpile(instrumented);
  // TypeScript makes every file strict, which is for `wrap` to decide.
  if (diagnostics.length === 0)
    return { code: outputText.replace(/^"use strict";/, ""), map: sourceMapText! };

  // Only an error in the student's own text is the student's. One sets off many; the first is the one to fix.
  const errors = transpile(file.text).diagnostics?.toSorted((a, b) => a.start! - b.start!) ?? [];
  if (errors.length === 0)
    throw new Error(`our hooks do not fit ${describeDiagnostic(file.path, diagnostics[0])}`);
  throw notCompiled(file, ...explainSyntaxErrors(file, errors));
}

/** As in an ES module, and as esbuild has them. */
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

/** V8 knows errors that a parser lets through, such as a `let` declared twice. */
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
