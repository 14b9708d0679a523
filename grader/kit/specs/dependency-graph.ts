import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import ts = require("typescript");
import { decodeText } from "../../common/decode";
import { isDeclaration, partsOf } from "./parts";

/** A part of a source file (see parts.ts), or the path of a file. */
export type PartOrFile = ts.Node | string;

const OPTIONS: ts.CompilerOptions = {
  allowJs: true,
  noLib: true,
  types: [],
  module: ts.ModuleKind.Preserve,
  target: ts.ScriptTarget.Latest,
};

/** Finds the parts and files that each part of an assignment's specs depends on. */
export class DependencyGraph {
  private readonly program: ts.Program;
  private readonly checker: ts.TypeChecker;
  private readonly parts = new Set<ts.Node>();

  constructor(entries: readonly string[]) {
    const host = ts.createCompilerHost(OPTIONS, true);
    host.readFile = (file) => decodeText(readFileSync(file));
    host.resolveModuleNameLiterals = (names, from) =>
      names.map(({ text }) => {
        const file = text.startsWith(".") ? resolveFile(text, from) : undefined;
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

  /** The roots and all their dependencies. Reaching a file also reaches the side effects that `includes` accepts. */
  reachedFrom(roots: readonly PartOrFile[], includes: (sideEffect: ts.Node) => boolean): Set<PartOrFile> {
    const reached = new Set(roots);
    for (const each of reached) {
      const used =
        typeof each === "string" ? this.sideEffectsIn(each).filter(includes) : this.dependenciesOf(each);
      for (const next of used) reached.add(next);
    }
    return reached;
  }

  /** The parts that the roots refer to, directly or indirectly, and the roots themselves. */
  partsUsedBy(roots: readonly PartOrFile[]): ts.Node[] {
    return [...this.reachedFrom(roots, () => false)].filter(isPart);
  }

  /** The syntax nodes of a part, without those of the parts nested in it. */
  nodesIn(part: ts.Node): ts.Node[] {
    const nodes = [part];
    for (const node of nodes)
      ts.forEachChild(node, (child) => {
        if (!this.parts.has(child)) nodes.push(child);
      });
    return nodes;
  }

  private sideEffectsIn(file: string): ts.Node[] {
    const source = this.sourceOf(file);
    return source ? partsOf(source).filter((part) => !isDeclaration(part)) : [];
  }

  private dependenciesOf(part: ts.Node): PartOrFile[] {
    const file = path.resolve(part.getSourceFile().fileName);
    const named = this.nodesIn(part).flatMap((node): PartOrFile[] => {
      if (ts.isIdentifier(node)) return this.declarationsOf(node);
      const other = isStringLiteral(node) ? resolveFile(node.text, file) : undefined;
      if (!other) return [];
      // We cannot tell which exports a `require` uses, so it depends on all of them.
      const source = ts.isCallExpression(node.parent) ? this.sourceOf(other) : undefined;
      return [other, ...(source ? partsOf(source) : [])];
    });
    return [file, ...named, ...this.enclosingPart(part.parent)];
  }

  declarationsOf(name: ts.Identifier): ts.Node[] {
    const { checker } = this;
    const { parent } = name;
    let symbol = ts.isShorthandPropertyAssignment(parent)
      ? checker.getShorthandAssignmentValueSymbol(parent)
      : checker.getSymbolAtLocation(name);
    // Using a property does not depend on the object that declares it, unless that object is named too.
    if (symbol && isProperty(symbol)) return [];

    const isMemberAccess = ts.isPropertyAccessExpression(parent) || ts.isQualifiedName(parent);
    const isUsedWhole = !isMemberAccess && !ts.isNamespaceImport(parent);
    const found: ts.Node[] = [];
    const seen = new Set<ts.Symbol>();
    // Follow imports and re-exports back to the original declaration.
    while (symbol && !seen.has(symbol)) {
      seen.add(symbol);
      for (const declaration of symbol.declarations ?? []) {
        if (ts.isImportClause(declaration)) found.push(declaration.name!);
        else if (!ts.isSourceFile(declaration)) found.push(...this.enclosingPart(declaration));
        else if (isUsedWhole) found.push(...partsOf(declaration));
      }
      symbol = symbol.flags & ts.SymbolFlags.Alias ? checker.getImmediateAliasedSymbol(symbol) : undefined;
    }
    return found;
  }

  private enclosingPart(node: ts.Node): ts.Node[] {
    const part = ts.findAncestor(node, (each) => this.parts.has(each));
    return part ? [part] : [];
  }
}

function isProperty({ flags, declarations }: ts.Symbol): boolean {
  const isMember = (flags & (ts.SymbolFlags.Property | ts.SymbolFlags.Method)) !== 0;
  return isMember && !declarations?.some(ts.isExportAssignment);
}

export function isPart(item: PartOrFile): item is ts.Node {
  return typeof item !== "string";
}

/** Includes the end of a template literal, as in `${__dirname}/data.txt`. */
export function isStringLiteral(node: ts.Node): node is ts.StringLiteralLike | ts.TemplateTail {
  return ts.isStringLiteralLike(node) || ts.isTemplateTail(node);
}

/** Resolves an import, or any other string that is a path relative to the file `from`. */
export function resolveFile(text: string, from: string): string | undefined {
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
