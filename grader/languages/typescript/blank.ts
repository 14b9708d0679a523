// Most files of a first course become a script once their types are blanked out. That spares running a
// compiler, and moves no line. Whatever else of TypeScript is left in, V8 refuses, and a compiler takes over.

import ts = require("typescript");
import type { SourceFile } from "../../common/source-file";
import { HOOKS } from "./bundle";
import { blankOut, type Span, withoutComments } from "./comments";
import type { Edit } from "./instrument";
import {
  functionsOf,
  identifiersOf,
  isDirective,
  isTypeScript,
  nodesOf,
  parse,
  syntaxErrorsIn,
} from "./syntax";

const Kind = ts.SyntaxKind;

/** These would run as JavaScript, but not as a compiler has them run. */
const NOT_PLAIN = [Kind.PropertyDeclaration, Kind.ExpressionWithTypeArguments];

export interface Blanked {
  /** As long as the file's own. */
  text: string;
  edits: Edit[];
}

/** A stretch to blank out, and what to put in. */
interface Change {
  span: Span;
  edit: Edit;
}

export function blank(file: SourceFile, providedNames: readonly string[]): Blanked | undefined {
  if (!isPlain(file)) return undefined;
  const { statements } = parse(file);
  const first = statements.find((each) => !isDirective(each));
  const changes = [
    ...statements.slice(0, 1).flatMap((statement) => importOfProvided(statement, providedNames)),
    ...statements.flatMap((statement) => exportIn(statement, first?.getStart() ?? 0)),
    ...(isTypeScript(file.path) ? statements.flatMap(typeDeclaration) : []),
  ];
  const code = withoutComments(file);
  const spans = [
    ...changes.map(({ span }) => span),
    ...(isTypeScript(file.path) ? typeSpans(file, code) : []),
  ];
  const text = blankOut(code, spans);
  return { text, edits: changes.map(({ edit }) => edit) };
}

function isPlain(file: SourceFile): boolean {
  const declaresRequire = identifiersOf(file, "require").some(({ parent }) =>
    ts.isVariableDeclaration(parent),
  );
  const exportsBothWays =
    nodesOf(file, Kind.ExportKeyword).length > 0 && identifiersOf(file, "exports").length > 0;
  const hasOddLineEnds = /\r(?!\n)|[\u2028\u2029]/.test(file.text);
  return (
    syntaxErrorsIn(file).length === 0 &&
    nodesOf(file, Kind.ImportKeyword, ...(isTypeScript(file.path) ? NOT_PLAIN : [])).length === 0 &&
    !declaresRequire &&
    !exportsBothWays &&
    !hasOddLineEnds
  );
}

/** `import { Utility } from "./Utility"`. Provided code has loaded whole by the time that its name is read. */
function importOfProvided(statement: ts.Statement, providedNames: readonly string[]): Change[] {
  if (!ts.isImportDeclaration(statement) || !statement.importClause) return [];
  const { name: byDefault, namedBindings: names, phaseModifier } = statement.importClause;
  if (byDefault || phaseModifier || !names || !ts.isNamedImports(names) || names.elements.length !== 1)
    return [];
  const name = names.elements[0].getText();
  if (!providedNames.includes(name)) return [];
  const at = statement.getStart();
  const text = `const { ${name} } = require(${statement.moduleSpecifier.getText()});`;
  return [{ span: [at, statement.end], edit: { at, text } }];
}

/** It is exported at the `top`, since the rest of the file may never finish running. */
function exportIn(statement: ts.Statement, top: number): Change[] {
  if (!ts.isFunctionDeclaration(statement) && !ts.isClassDeclaration(statement)) return [];
  const [keyword, next] = statement.modifiers ?? [];
  if (keyword?.kind !== Kind.ExportKeyword || next?.kind === Kind.DefaultKeyword || !statement.name)
    return [];
  const { text: name } = statement.name;
  const text = `;${HOOKS}.exportLive("${name}", () => ${name});`;
  return [{ span: [keyword.getStart(), keyword.end], edit: { at: top, text } }];
}

/** It still ends the statement before it. */
function typeDeclaration(statement: ts.Statement): Change[] {
  if (!ts.isTypeAliasDeclaration(statement) && !ts.isInterfaceDeclaration(statement)) return [];
  const at = statement.getStart();
  return [{ span: [at, statement.end], edit: { at, text: ";" } }];
}

function typeSpans(file: SourceFile, text: string): Span[] {
  const typed = [
    ...nodesOf<ts.ParameterDeclaration | ts.VariableDeclaration>(
      file,
      Kind.Parameter,
      Kind.VariableDeclaration,
    ),
    ...functionsOf(file),
  ];
  const generic = nodesOf<ts.CallExpression | ts.NewExpression | ts.TaggedTemplateExpression>(
    file,
    Kind.CallExpression,
    Kind.NewExpression,
    Kind.TaggedTemplateExpression,
  );
  return [
    ...typed.flatMap(({ type }): Span[] => (type ? [[type.pos - 1, type.end]] : [])),
    ...generic.flatMap(({ typeArguments: list }): Span[] =>
      list ? [[list.pos - 1, text.indexOf(">", list.end) + 1]] : [],
    ),
  ];
}
