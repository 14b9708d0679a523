import ts = require("typescript");
import { extensionOf } from "../../common/source-file";
import type { Language } from "../language";
import { isCompiledFrom } from "./build-output";
import { importsOf, resolveOwn } from "./imports";
import { launchNode } from "./launch";
import { compile } from "./program";
import { functionsOf, isJavaScript, isTypeScript, nameOf, nodesOf } from "./syntax";

const AUXILIARY = /\.(test|spec|config|d)\.[cm]?[jt]s$|(^|\/)(__tests__|__mocks__|coverage)\//i;

/** TypeScript and JavaScript, which share a compiler and a guest. */
export const typescript: Language = {
  isSource: (path) => isTypeScript(path) || isJavaScript(path),
  isData: (path) => extensionOf(path) === "json",
  isAuxiliary: (path) => AUXILIARY.test(path),
  isCompiledFrom,
  nameFor: ({ path }) => (isTypeScript(path) ? "typescript" : "javascript"),
  warmUp: launchNode,
  compile,
  outline(file, files) {
    const defines = functionsOf(file).flatMap((node) => nameOf(node) ?? []);
    const imports = importsOf(file).flatMap(
      ({ specifier }) => resolveOwn(specifier, file, files)?.path ?? [],
    );
    const classes = nodesOf<ts.ClassDeclaration>(file, ts.SyntaxKind.ClassDeclaration).flatMap(
      ({ name }) => name?.text ?? [],
    );
    return { defines, classes, imports };
  },
};
