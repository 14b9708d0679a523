import ts = require("typescript");
import { extensionOf } from "../../common/source-file";
import type { Language } from "../language";
import { isCompiledFrom } from "./build-output";
import { aliasesOf } from "./exports";
import { importsOf, resolveOwn, stemOfImport } from "./imports";
import { compile } from "./program";
import { readReference } from "./reference/read";
import {
  classesOf,
  functionsOf,
  identifiersOf,
  isAuxiliary,
  isJavaScript,
  isTypeScript,
  nameOf,
} from "./syntax";
import { dialect } from "./dialect";

/** TypeScript and JavaScript, which share a compiler and a guest. */
export const typescript: Language = {
  name: "typescript",
  isSource: (path) => isTypeScript(path) || isJavaScript(path),
  isData: (path) => extensionOf(path) === "json",
  isAuxiliary,
  isCompiledFrom,
  refersTo: (file, name) =>
    identifiersOf(file, name).length > 0 ||
    importsOf(file).some(({ specifier }) => stemOfImport(specifier) === name),
  runtimeFiles: () => [process.execPath],
  describeRuntime: () =>
    Promise.resolve(`Node ${process.versions.node}, for TypeScript and JavaScript: ${process.execPath}`),
  nameFor: ({ path }) => (isTypeScript(path) ? "typescript" : "javascript"),
  dialect,
  compile,
  readReference,
  outline(file, files) {
    const aliases = aliasesOf(file);
    const defines = [...functionsOf(file).flatMap((node) => nameOf(node) ?? []), ...aliases];
    const imports = importsOf(file).flatMap(
      ({ specifier }) => resolveOwn(specifier, file, files)?.path ?? [],
    );
    // Any plain function may be a constructor.
    const constructors = functionsOf(file).filter(
      (node) => ts.isFunctionDeclaration(node) || ts.isFunctionExpression(node),
    );
    const classes = [
      ...[...classesOf(file), ...constructors].flatMap((node) => nameOf(node) ?? []),
      ...aliases,
    ];
    return { defines, classes, imports };
  },
};
