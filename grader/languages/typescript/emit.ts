import { SourceMap, type SourceMapPayload } from "node:module";
import { Script } from "node:vm";
import * as esbuild from "esbuild";
import ts = require("typescript");
import { messageOf } from "../../common/faults";
import { extensionOf, type SourceFile } from "../../common/source-file";
import { cut } from "../../common/words";
import { Rejection } from "../../results/rejection";
import { blank } from "./blank";
import { HOOKS } from "./bundle";
import { Instrumented } from "./instrument";
import { describeDiagnostic, identifiersOf, isTypeScript, nodesOf, parse } from "./syntax";

export interface Emitted {
  /** An expression for a ModuleFunction. */
  script: string;
  /** The offset in the student's text of a place in the script, counted from 1. */
  originalOffset(line: number, column: number): number | undefined;
}

interface Output {
  code: string;
  map: string;
}

/** Turns one file into a CommonJS function, without running any of it. Types are dropped, not checked. */
export async function emit(file: SourceFile, providedNames: readonly string[]): Promise<Emitted> {
  if (extensionOf(file.path) === "json") return emitJson(file);
  return (!awaitsAtTopLevel(file) && emitBlanked(file, providedNames)) || emitCompiled(file, providedNames);
}

/** Outside an async function, `await (…)` is no error but a call. */
function awaitsAtTopLevel(file: SourceFile): boolean {
  const calls = identifiersOf(file, "await").filter(({ parent }) => ts.isCallExpression(parent));
  return [...nodesOf(file, ts.SyntaxKind.AwaitExpression), ...calls].some(
    (node) => !ts.findAncestor(node, ts.isFunctionLike),
  );
}

function emitBlanked(file: SourceFile, providedNames: readonly string[]): Emitted | undefined {
  const blanked = blank(file, providedNames);
  if (!blanked) return undefined;
  const source = new Instrumented(file, providedNames, blanked);
  const script = wrap(source.text, "");
  if (syntaxErrorIn(script)) return undefined;
  return { script, originalOffset: (line, column) => source.originalOffset(line - 2, column - 1) };
}

async function emitCompiled(file: SourceFile, providedNames: readonly string[]): Promise<Emitted> {
  const source = new Instrumented(file, providedNames);
  // esbuild is seven times as quick, but refuses top-level await and some mere type errors.
  // It also works out an enum's strings, which can double on every line, in a process with no memory limit.
  const hasEnum = nodesOf(file, ts.SyntaxKind.EnumDeclaration).length > 0;
  const quick = hasEnum ? undefined : await withEsbuild(file, source.text).catch(() => undefined);
  const output = quick ?? withTypeScript(file, source.text);
  let map: SourceMap | undefined;
  const originalOffset: Emitted["originalOffset"] = (line, column) => {
    map ??= new SourceMap(JSON.parse(output.map) as SourceMapPayload);
    const entry = map.findEntry(line - 2, column - 1);
    return "originalLine" in entry
      ? source.originalOffset(entry.originalLine, entry.originalColumn)
      : undefined;
  };

  const code = output.code.replace(/^#!.*/, "");
  const plain = wrap(code, "");
  if (!awaitsAtTopLevel(file) && !syntaxErrorIn(plain)) return { script: plain, originalOffset };
  const awaiting = wrap(code, "async ");
  const error = syntaxErrorIn(awaiting);
  if (!error) return { script: awaiting, originalOffset };

  const line =
    parse(file).getLineAndCharacterOfPosition(originalOffset(error.line, error.column) ?? 0).line + 1;
  throw notCompiled(`${file.path}:${line}: ${cut(error.message, 300)}`);
}

/** The inner function lets a student declare a `require` or a `__dirname` of their own. */
function wrap(code: string, modifier: string): string {
  const parameters = `exports, require, module, __filename, __dirname, ${HOOKS}`;
  return `(function (${parameters}) { return (${modifier}function () {\n${code}\n}).call(exports); })`;
}

/** The student's tsconfig.json is ignored, so these are the choices under which most code runs. */
function classOptions({ text }: SourceFile): {
  useDefineForClassFields: boolean;
  experimentalDecorators: boolean;
} {
  return { useDefineForClassFields: false, experimentalDecorators: /descriptor/i.test(text) };
}

function withEsbuild(file: SourceFile, text: string): Promise<Output> {
  return esbuild.transform(text, {
    loader: isTypeScript(file.path) ? "ts" : "js",
    tsconfigRaw: { compilerOptions: classOptions(file) },
    format: "cjs",
    target: "node20",
    supported: { "dynamic-import": false },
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
      compilerOptions: {
        ...classOptions(file),
        module: ts.ModuleKind.CommonJS,
        target: ts.ScriptTarget.ES2022,
        sourceMap: true,
      },
    });
  const { outputText, sourceMapText, diagnostics = [] } = transpile(instrumented);
  // As with esbuild, only the student can make a file strict.
  const code = file.text.includes("use strict") ? outputText : outputText.replace(/^"use strict";/, "");
  if (diagnostics.length === 0) return { code, map: sourceMapText! };

  // Only an error in the student's own text is the student's. One sets off many; the first is the one to mend.
  const first = transpile(file.text).diagnostics?.toSorted((a, b) => a.start! - b.start!)[0];
  if (first) throw notCompiled(describeDiagnostic(file.path, first));
  throw new Error(`our hooks do not fit ${describeDiagnostic(file.path, diagnostics[0])}`);
}

function emitJson({ path, text }: SourceFile): Emitted {
  try {
    JSON.parse(text);
  } catch {
    throw notCompiled(`${path}:1: this is not valid JSON.`);
  }
  return {
    script: wrap(`module.exports = JSON.parse(${JSON.stringify(text)});`, ""),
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

function notCompiled(message: string): Rejection {
  return new Rejection("not-compiled", message);
}
