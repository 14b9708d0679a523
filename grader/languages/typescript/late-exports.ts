// Exports often come last, after a demo that may never finish. They are registered with the guest beforehand,
// so that the file's exports are graded however the demo ends.

import ts = require("typescript");
import type { SourceFile } from "../../common/source-file";
import { HOOKS } from "./bundle";
import { isTopLevel, type Scope, statementOf } from "./demo";
import { DEFAULT, type Export, exportsOf, referenceIn } from "./exports";
import { isDirective } from "./syntax";

/** A compiler makes `default` a getter, which cannot be assigned to. */
const MAKE_DEFAULT_WRITABLE =
  "module.exports = Object.defineProperties({}, { ...Object.getOwnPropertyDescriptors(module.exports), " +
  "default: { value: module.exports.default, writable: true, enumerable: true } });";

/** The text to insert for each export that is part of the demo. */
export function lateExportsIn(
  file: SourceFile,
  scopes: readonly Scope[],
  demo: readonly ts.Node[],
): { at: number; text: string }[] {
  if (demo.length === 0) return [];
  return exportsOf(file).flatMap((each) => {
    // A compiler already hoists `export { … }`.
    if (ts.isExportSpecifier(each.node) || !isTopLevel(each.node, scopes)) return [];
    const statement = statementOf(each.node, scopes);
    const code = codeFor(each);
    if (!code || !demo.includes(statement)) return [];
    const first = (statement.parent as Scope).statements.find((other) => !isDirective(other))!;
    const { line, character } = statement.getSourceFile().getLineAndCharacterOfPosition(statement.getStart());
    const text = `;${HOOKS}.exportLate(${line + 1}, ${character + 1}, () => { ${code} });`;
    return [{ at: first.getStart(), text }];
  });
}

function codeFor({ holder, name, isSpread, value }: Export): string | undefined {
  const code = !name && ts.isObjectLiteralExpression(value) ? "{}" : referenceIn(value)?.code;
  if (!code) return undefined;
  if (name) return `${holder}[${JSON.stringify(name)}] = ${code};`;
  if (isSpread) return `Object.assign(${holder}, ${code});`;
  // A `var` that was never reached is undefined.
  return `${holder === DEFAULT ? MAKE_DEFAULT_WRITABLE : ""} ${holder} = ${code} ?? ${holder};`;
}
