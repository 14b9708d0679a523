import { posix } from "node:path";
import ts = require("typescript");
import { extensionOf, type SourceFile, stemOf } from "../../common/source-file";
import { identifiersOf, nodesOf, walk } from "./syntax";

export interface Import {
  specifier: string;
  node: ts.Node;
  /** A `require` in a `try` block, which the program can do without. */
  isOptional: boolean;
  /** False if it imports only types, or names that the file never mentions again. */
  used: boolean;
}

export function importsOf(file: SourceFile): Import[] {
  const { ImportDeclaration, ExportDeclaration, ExternalModuleReference } = ts.SyntaxKind;
  const calls = [...identifiersOf(file, "require"), ...nodesOf(file, ts.SyntaxKind.ImportKeyword)].flatMap(
    ({ parent }) => (ts.isCallExpression(parent) ? [parent] : []),
  );
  const isUsed = (name: string): boolean =>
    identifiersOf(file, name).some((mention) => !ts.findAncestor(mention, isImportOrType));

  return [...nodesOf(file, ImportDeclaration, ExportDeclaration, ExternalModuleReference), ...calls]
    .sort((a, b) => a.pos - b.pos)
    .flatMap((node) => {
      const literal = specifierIn(node);
      if (!literal || !ts.isStringLiteralLike(literal) || ts.findAncestor(node, holdsOnlyTypes)) return [];
      const used = isExported(literal) || (namesBoundBy(node)?.some(isUsed) ?? true);
      return [{ specifier: literal.text, node: literal, used, isOptional: isInTryBlock(node) }];
    });
}

/** Every string that may name a file, as in `import`, `require` and `jest.mock`. */
export function pathsIn(file: SourceFile): string[] {
  return stringsIn(file)
    .map(({ text }) => text)
    .filter((text) => /^\.\.?(\/|$)/.test(text));
}

/** What a test passes to `jest.mock`. */
export function mocksIn(file: SourceFile): string[] {
  const isMocked = (node: ts.Node): boolean =>
    ts.isCallExpression(node.parent) &&
    node.parent.arguments[0] === node &&
    /^jest\.(mock|doMock)$/.test(node.parent.expression.getText());
  return stringsIn(file)
    .filter(isMocked)
    .map(({ text }) => text);
}

function stringsIn(file: SourceFile): ts.StringLiteralLike[] {
  const { StringLiteral, NoSubstitutionTemplateLiteral } = ts.SyntaxKind;
  return extensionOf(file.path) === "json" ? [] : nodesOf(file, StringLiteral, NoSubstitutionTemplateLiteral);
}

function isInTryBlock(node: ts.Node): boolean {
  const block = ts.findAncestor(
    node,
    (each) => ts.isFunctionLike(each) || ts.isTryStatement(each.parent ?? each),
  );
  return block !== undefined && ts.isTryStatement(block.parent) && block === block.parent.tryBlock;
}

/** Undefined for a side-effect import, or if its value is used without being assigned. */
function namesBoundBy(node: ts.Node): string[] | undefined {
  if (ts.isImportDeclaration(node)) return node.importClause && namesIn(node.importClause);
  return ts.isVariableDeclaration(node.parent) ? namesIn(node.parent.name) : undefined;
}

/** A name in an import, or in a type, is not used when the program runs. */
function isImportOrType(node: ts.Node): boolean {
  const isImport =
    ts.isImportDeclaration(node) || (ts.isVariableDeclaration(node) && isRequire(node.initializer));
  return isImport || holdsOnlyTypes(node);
}

function isRequire(node: ts.Node | undefined): boolean {
  const specifier = node && ts.isCallExpression(node) && specifierIn(node);
  return Boolean(specifier && ts.isStringLiteralLike(specifier));
}

function namesIn(clause: ts.Node): string[] {
  const names: string[] = [];
  walk(clause, (node) => {
    if (ts.isIdentifier(node) && !ts.isTypeOnlyImportDeclaration(node.parent)) names.push(node.text);
  });
  return names;
}

function isExported({ parent }: ts.Node): boolean {
  const declaration = parent.parent;
  return (
    ts.isVariableDeclaration(declaration) &&
    (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Export) !== 0
  );
}

function holdsOnlyTypes(node: ts.Node): boolean {
  if (ts.isHeritageClause(node)) return node.token === ts.SyntaxKind.ImplementsKeyword;
  if (ts.isExportDeclaration(node)) return node.isTypeOnly;
  return ts.isInterfaceDeclaration(node) || (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node));
}

function specifierIn(node: ts.Node): ts.Expression | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isExternalModuleReference(node)) return node.expression;
  if (!ts.isCallExpression(node)) return undefined;
  const callee = node.expression;
  const isImport =
    callee.kind === ts.SyntaxKind.ImportKeyword || (ts.isIdentifier(callee) && callee.text === "require");
  return isImport ? node.arguments[0] : undefined;
}

export function isPath(specifier: string): boolean {
  return /^(\.\.?([\\/]|$)|[\\/]|[a-z]:[\\/]|file:)/i.test(specifier);
}

const CODE_EXTENSION = /\.[cm]?[jt]s$/i;
const ENDINGS = [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs", ".json", ".d.ts", "/index.ts", "/index.js"];

/** Looks only among the submission's files, which are in memory: no import can reach the disk. */
export function resolveOwn(
  specifier: string,
  importer: SourceFile,
  files: readonly SourceFile[],
): SourceFile | undefined {
  if (!specifier.startsWith(".")) return undefined;
  const target = posix.join(posix.dirname(importer.path), specifier.normalize("NFC").replaceAll("\\", "/"));
  const guesses = ENDINGS.map((ending) => posix.normalize(target.replace(CODE_EXTENSION, "") + ending));
  // TypeScript writes "./helper.js" for helper.ts, and a compiled helper.js may be stale.
  const paths = /\.[cm]?ts$/.test(importer.path) ? [...guesses, target] : [target, ...guesses];
  const findFile = (normalise: (path: string) => string): SourceFile | undefined =>
    paths.flatMap((path) => files.filter((file) => normalise(file.path) === normalise(path))).at(0);
  // Windows and macOS ignore the case of file names, so the student may never have seen such a mistake.
  return findFile((path) => path) ?? findFile((path) => path.toLowerCase());
}

export function stemOfImport(specifier: string): string {
  return posix.basename(specifier.replaceAll("\\", "/")).replace(CODE_EXTENSION, "");
}

/** An import of provided code gets the assignment's copy, whatever the folder, even if the student has their own. */
export function resolveProvided(
  specifier: string,
  own: SourceFile | undefined,
  provided: readonly SourceFile[],
): SourceFile | undefined {
  const name = stemOfImport(specifier);
  return provided.find(({ path }) => {
    const stem = stemOf(path);
    if (stem === name) return true;
    if (stem.toLowerCase() !== name.toLowerCase()) return false;
    // If only the case differs, the student's file may be an unrelated helper.
    return !own || identifiersOf(own, stem).length > 0;
  });
}
