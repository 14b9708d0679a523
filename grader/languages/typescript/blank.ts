// Most files of a first course become a script once their types are blanked out. That spares running a
// compiler, and moves no line. Whatever else of TypeScript is left in, V8 refuses, and a compiler takes over.

import ts = require("typescript");
import type { SourceFile } from "../../common/source-file";
import type { Edit } from "./instrument";
import {
  type FunctionNode,
  functionsOf,
  identifiersOf,
  isTypeScript,
  nameOf,
  nodesOf,
  parse,
} from "./syntax";

const Kind = ts.SyntaxKind;

/** These would run as JavaScript, but not as a compiler has them run. */
const NOT_PLAIN = [
  Kind.PropertyDeclaration,
  Kind.ThisKeyword,
  Kind.ImportKeyword,
  Kind.ExpressionWithTypeArguments,
];

const PLAIN_IMPORT = /^import\s*\{ ?(\w+) ?\}\s*from\s*(["']\.\/\1(?:\.[jt]s)?["']);?$/;

export interface Blanked {
  /** As long as the file's own. */
  text: string;
  edits: Edit[];
}

type Span = [start: number, end: number];

/** A stretch to blank out, and what to put in. */
interface Change {
  span: Span;
  edit: Edit;
}

export function blank(file: SourceFile, providedNames: readonly string[]): Blanked | undefined {
  if (!isPlain(file)) return undefined;
  const { statements } = parse(file);
  const first = statements.find(
    (each) => !ts.isExpressionStatement(each) || !ts.isStringLiteral(each.expression),
  );
  const changes = [
    ...statements.slice(0, 1).flatMap((statement) => importOfProvided(statement, providedNames)),
    ...statements.flatMap((statement) => exportIn(statement, first?.getStart() ?? 0)),
    ...(isTypeScript(file.path) ? statements.flatMap(typeDeclaration) : []),
  ];
  const spans = [...changes.map(({ span }) => span), ...(isTypeScript(file.path) ? typeSpans(file) : [])];
  const text = blankOut(file.text, spans);
  // The guest finds a function by its text, which a comment might repeat. A compiler drops comments.
  const hasTwin = ({ body }: FunctionNode): boolean => {
    const own = body ? text.slice(body.getStart(), body.end) : "";
    return text.indexOf(own) !== text.lastIndexOf(own);
  };
  if (functionsOf(file).filter(nameOf).some(hasTwin)) return undefined;
  return { text, edits: changes.map(({ edit }) => edit) };
}

function isPlain(file: SourceFile): boolean {
  const { parseDiagnostics } = parse(file) as ts.SourceFile & { parseDiagnostics: unknown[] };
  const declaresRequire = identifiersOf(file, "require").some(({ parent }) =>
    ts.isVariableDeclaration(parent),
  );
  const exportsBothWays =
    nodesOf(file, Kind.ExportKeyword).length > 0 && identifiersOf(file, "exports").length > 0;
  const hasOddLineEnds = /\r(?!\n)|[\u2028\u2029]/.test(file.text);
  return (
    parseDiagnostics.length + nodesOf(file, ...NOT_PLAIN).length === 0 &&
    !declaresRequire &&
    !exportsBothWays &&
    !hasOddLineEnds
  );
}

function importOfProvided(statement: ts.Statement, providedNames: readonly string[]): Change[] {
  const [, name, specifier] = PLAIN_IMPORT.exec(statement.getText()) ?? [];
  if (!providedNames.includes(name)) return [];
  const at = statement.getStart();
  return [{ span: [at, statement.end], edit: { at, text: `const { ${name} } = require(${specifier});` } }];
}

/** A function is exported at the `top`, since the rest of the file may never finish running. */
function exportIn(statement: ts.Statement, top: number): Change[] {
  if (!ts.isFunctionDeclaration(statement) && !ts.isClassDeclaration(statement)) return [];
  const [keyword, next] = statement.modifiers ?? [];
  if (keyword?.kind !== Kind.ExportKeyword || next?.kind === Kind.DefaultKeyword || !statement.name)
    return [];
  const { text: name } = statement.name;
  const at = ts.isFunctionDeclaration(statement) ? top : statement.end;
  return [{ span: [keyword.getStart(), keyword.end], edit: { at, text: `;exports.${name} = ${name};` } }];
}

/** It still ends the statement before it. */
function typeDeclaration(statement: ts.Statement): Change[] {
  if (!ts.isTypeAliasDeclaration(statement) && !ts.isInterfaceDeclaration(statement)) return [];
  const at = statement.getStart();
  return [{ span: [at, statement.end], edit: { at, text: ";" } }];
}

function typeSpans(file: SourceFile): Span[] {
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
      list ? [[list.pos - 1, file.text.indexOf(">", list.end) + 1]] : [],
    ),
  ];
}

function blankOut(text: string, spans: Span[]): string {
  let blanked = "";
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (end <= blanked.length) continue;
    blanked += text.slice(blanked.length, start);
    blanked += text.slice(blanked.length, end).replace(/[^\r\n]/g, " ");
  }
  return blanked + text.slice(blanked.length);
}
