import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import ts = require("typescript");
import { decodeText } from "../../common/decode";
import { isDeclaration, partsOf } from "./parts";

/** A part of a source file, or a file, by its path. */
export type Usable = ts.Node | string;

const OPTIONS: ts.CompilerOptions = {
  allowJs: true,
  noLib: true,
  types: [],
  module: ts.ModuleKind.Preserve,
  target: ts.ScriptTarget.Latest,
};

/** What each part of an assignment's source uses. */
export class Uses {
  private readonly program: ts.Program;
  private readonly checker: ts.TypeChecker;
  private readonly parts = new Set<ts.Node>();

  constructor(entries: readonly string[]) {
    const host = ts.createCompilerHost(OPTIONS, true);
    host.readFile = (file) => decodeText(readFileSync(file));
    host.resolveModuleNameLiterals = (names, from) =>
      names.map(({ text }) => {
        const file = text.startsWith(".") ? fileNamed(text, from) : undefined;
        const isCode = file !== undefined && /\.[jt]s$/.test(file);
        return {
          resolvedModule: isCode ? { resolvedFileName: file, extension: path.extname(file) } : undefined,
        };
      });
    this.program = ts.createProgram(entries, OPTIONS, host);
    this.checker = this.program.getTypeChecker();
    for (const part of this.program.getSourceFiles().flatMap(partsOf)) this.parts.add(part);
  }

  sourceOf(file: string): ts.SourceFile | undefined {
    return this.program.getSourceFile(file);
  }

  /** These and all that they need. `follows` may refuse what a file only does as it loads. */
  reachedFrom(roots: readonly Usable[], follows: (statement: ts.Node) => boolean): Set<Usable> {
    const reached = new Set(roots);
    for (const each of reached) {
      const used = typeof each === "string" ? this.statementsIn(each).filter(follows) : this.usedBy(each);
      for (const next of used) reached.add(next);
    }
    return reached;
  }

  /** Its own nodes, without those of the parts inside it. */
  nodesIn(part: ts.Node): ts.Node[] {
    const nodes = [part];
    for (const node of nodes)
      ts.forEachChild(node, (child) => void (this.parts.has(child) || nodes.push(child)));
    return nodes;
  }

  private statementsIn(file: string): ts.Node[] {
    const source = this.sourceOf(file);
    return source ? partsOf(source).filter((part) => !isDeclaration(part)) : [];
  }

  private usedBy(part: ts.Node): Usable[] {
    const file = path.resolve(part.getSourceFile().fileName);
    const named = this.nodesIn(part).flatMap((node): Usable[] => {
      if (ts.isIdentifier(node)) return this.declarationsOf(node);
      const other = isText(node) ? fileNamed(node.text, file) : undefined;
      if (!other) return [];
      // Nothing says which names a `require` takes.
      const source = ts.isCallExpression(node.parent) ? this.sourceOf(other) : undefined;
      return [other, ...(source ? partsOf(source) : [])];
    });
    return [file, ...named, ...this.partAround(part.parent)];
  }

  declarationsOf(name: ts.Identifier): ts.Node[] {
    const { checker } = this;
    const { parent } = name;
    let symbol = ts.isShorthandPropertyAssignment(parent)
      ? checker.getShorthandAssignmentValueSymbol(parent)
      : checker.getSymbolAtLocation(name);
    // A property is declared wherever its object was, which matters only if that is used by name.
    if (
      symbol &&
      symbol.flags & (ts.SymbolFlags.Property | ts.SymbolFlags.Method) &&
      !symbol.declarations?.some(ts.isExportAssignment)
    )
      return [];
    const isMemberAccess = ts.isPropertyAccessExpression(parent) || ts.isQualifiedName(parent);
    const isUsedWhole = !isMemberAccess && !ts.isNamespaceImport(parent);
    const found: ts.Node[] = [];
    for (const seen = new Set<ts.Symbol>(); symbol && !seen.has(symbol);) {
      seen.add(symbol);
      for (const declaration of symbol.declarations ?? []) {
        if (ts.isImportClause(declaration)) found.push(declaration.name!);
        else if (!ts.isSourceFile(declaration)) found.push(...this.partAround(declaration));
        else if (isUsedWhole) found.push(...partsOf(declaration));
      }
      symbol = symbol.flags & ts.SymbolFlags.Alias ? checker.getImmediateAliasedSymbol(symbol) : undefined;
    }
    return found;
  }

  private partAround(node: ts.Node): ts.Node[] {
    const part = ts.findAncestor(node, (each) => this.parts.has(each));
    return part ? [part] : [];
  }
}

export function isText(node: ts.Node): node is ts.StringLiteralLike | ts.TemplateTail {
  return ts.isStringLiteralLike(node) || ts.isTemplateTail(node);
}

/** The file that an import names, or any other string that is a path from the file that it stands in. */
export function fileNamed(text: string, from: string): string | undefined {
  if (!/^[^\0\n]{1,200}$/.test(text)) return undefined;
  const base = path.join(path.dirname(from), text);
  const endings = /^\.\.?\//.test(text) ? ["", ".ts", ".js", ".json", "/index.ts", "/index.js"] : [""];
  return endings.map((ending) => path.normalize(base + ending)).find(isFile);
}

function isFile(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
