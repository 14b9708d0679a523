// A starter is built up from the required declarations, so that no comment or helper of the reference can be in it.

import ts = require("typescript");
import { NOT_WRITTEN } from "../../language";
import { isFunction, isJavaScript } from "../syntax";

const BODY = `{\n  throw new Error("${NOT_WRITTEN}");\n}`;
const INDENT = "  ";
const TYPE_TAG = /^\s*\*?\s*@(param|returns?|template|typedef|property|callback|type)\b/;

export function starterFor(
  tree: ts.SourceFile,
  required: ReadonlySet<ts.Node>,
  checker: ts.TypeChecker,
): string {
  const writer = new StarterWriter(tree, required, checker);
  const values = tree.statements.map((statement) => writer.statement(statement));
  const kept = new Map(tree.statements.map((statement, at) => [statement, values[at]]));
  // A type or an import stays if something that stays mentions it.
  for (let isGrowing = true; isGrowing;) {
    const words = new Set([...kept.values()].join(" ").match(/[\w$]+/g));
    const needed = tree.statements.filter(
      (each) => !kept.get(each) && typeNamesOf(each).some((name) => words.has(name)),
    );
    for (const statement of needed) kept.set(statement, withoutComments(statement));
    isGrowing = needed.length > 0;
  }
  return `${[...kept.values()].filter(Boolean).join("\n\n")}\n`;
}

class StarterWriter {
  private readonly isTyped: boolean;

  constructor(
    private readonly tree: ts.SourceFile,
    private readonly required: ReadonlySet<ts.Node>,
    private readonly checker: ts.TypeChecker,
  ) {
    this.isTyped = !isJavaScript(tree.fileName);
  }

  statement(node: ts.Statement): string | undefined {
    const text = this.declaration(node);
    return text && this.typeComments(node) + text;
  }

  private declaration(node: ts.Statement): string | undefined {
    if (ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node)) return this.member(node);
    if (ts.isVariableStatement(node)) {
      const { declarations } = node.declarationList;
      const variables = declarations.flatMap((each) => this.member(each) ?? []);
      return variables.length > 0
        ? `${this.textUpTo(node, declarations[0])}${variables.join(", ")};`
        : undefined;
    }
    if (ts.isExportDeclaration(node)) return this.exportList(node);
    if (ts.isExportAssignment(node)) return this.assignment(node, node.expression);
    const expression = ts.isExpressionStatement(node) ? node.expression : undefined;
    if (
      expression &&
      ts.isBinaryExpression(expression) &&
      /^(module\.)?exports\b|^\w+\.\w/.test(expression.left.getText())
    )
      return this.assignment(node, expression.right);
    const isExportedType = typeNamesOf(node).length > 0 && /^export\b/.test(node.getText());
    return isExportedType ? withoutComments(node) : undefined;
  }

  private exportList({ exportClause, moduleSpecifier }: ts.ExportDeclaration): string | undefined {
    if (!exportClause || !ts.isNamedExports(exportClause) || moduleSpecifier) return undefined;
    const names = exportClause.elements.filter((each) =>
      this.isKept(this.checker.getExportSpecifierLocalTargetSymbol(each)),
    );
    return names.length > 0 ? `export { ${names.map((each) => each.getText()).join(", ")} };` : undefined;
  }

  private assignment(statement: ts.Node, value: ts.Expression): string | undefined {
    const target = ts.isBinaryExpression(value.parent) ? value.parent : undefined;
    const isRequired = [statement, target, target?.left, value].some(
      (each) => each && this.required.has(each),
    );
    const isReference = ts.isIdentifier(value) && this.isKept(this.checker.getSymbolAtLocation(value));
    const text = isReference
      ? value.text
      : isRequired || this.holdsRequired(value)
        ? this.value(value)
        : undefined;
    return text && `${this.textUpTo(statement, value)}${text};`;
  }

  /** Undefined unless it is required, or has required members. */
  private member(node: ts.Node): string | undefined {
    if (ts.isShorthandPropertyAssignment(node))
      return this.isKept(this.checker.getShorthandAssignmentValueSymbol(node)) ? node.name.text : undefined;
    if (!ts.isConstructorDeclaration(node) && !this.holdsRequired(node)) return undefined;
    if (ts.isClassLike(node) || ts.isFunctionLike(node)) return this.value(node);
    const { initializer, name, type } = node as ts.VariableDeclaration;
    if (!initializer) return withoutComments(node).replace(/;$/, "");
    const isData =
      !isFunction(initializer) && !ts.isClassLike(initializer) && !this.holdsRequired(initializer);
    if (ts.isPropertyAssignment(node) && ts.isIdentifier(initializer)) return node.getText();
    if (!isData || type || !this.isTyped || ts.isPropertyAssignment(node))
      return this.textUpTo(node, initializer) + this.value(initializer);
    const widened = this.checker.getBaseTypeOfLiteralType(this.checker.getTypeAtLocation(name));
    const annotation = /["\d]/.test(this.checker.typeToString(widened)) ? "unknown" : this.typeText(widened);
    return `${this.textUpTo(node, name)}${name.getText()}: ${annotation} = ${this.value(initializer)}`;
  }

  private value(node: ts.Node): string {
    if (ts.isClassLike(node)) {
      const members = node.members.flatMap((each) => {
        const text = this.member(each);
        return text
          ? this.typeComments(each) + text + (text.endsWith("}") || text.endsWith(";") ? "" : ";")
          : [];
      });
      return `${this.tree.text.slice(node.getStart(), node.members.pos)}${block(members.join("\n\n"))}}`;
    }
    if (ts.isObjectLiteralExpression(node) && node.properties.some((each) => this.member(each)))
      return `{${block(node.properties.flatMap((each) => this.member(each) ?? []).join(",\n"))}}`;
    if (!ts.isFunctionLike(node)) return this.isTyped ? "undefined! /* TODO */" : "undefined /* TODO */";
    return this.function(node as ts.FunctionLikeDeclaration);
  }

  private function(node: ts.FunctionLikeDeclaration): string {
    if (!node.body) return withoutComments(node);
    const end = ts.isArrowFunction(node) ? node.equalsGreaterThanToken : node.body;
    const head = this.textUpTo(node, end).trimEnd();
    const needsResult =
      this.isTyped &&
      !node.type &&
      !ts.isConstructorDeclaration(node) &&
      !ts.isSetAccessor(node) &&
      head.endsWith(")");
    const result = needsResult
      ? `: ${this.typeText(this.checker.getSignatureFromDeclaration(node)!.getReturnType())}`
      : "";
    const superCall = ts.isBlock(node.body)
      ? node.body.statements.find((each) => /^super\(/.test(each.getText()))
      : undefined;
    const body = superCall ? BODY.replace("{", `{\n${INDENT}${withoutComments(superCall)}`) : BODY;
    return `${head}${result}${ts.isArrowFunction(node) ? " =>" : ""} ${body}`;
  }

  private isKept(symbol: ts.Symbol | undefined): boolean {
    return (
      symbol?.declarations?.some((node) => this.holdsRequired(node) || typeNamesOf(node).length > 0) ?? false
    );
  }

  private holdsRequired(node: ts.Node): boolean {
    if (this.required.has(node)) return true;
    if (ts.isShorthandPropertyAssignment(node)) return this.member(node) !== undefined;
    return !ts.isFunctionLike(node) && ts.forEachChild(node, (child) => this.holdsRequired(child)) === true;
  }

  /** JavaScript has its types in JSDoc. The prose is left out, since it may explain the solution. */
  private typeComments(node: ts.Node): string {
    const { text } = this.tree;
    const comments = this.isTyped ? [] : (ts.getLeadingCommentRanges(text, node.pos) ?? []);
    const blocks = comments.map(({ pos, end }) =>
      text
        .slice(pos + "/**".length, end - "*/".length)
        .split(/\n|(?=@)/)
        .filter((line) => TYPE_TAG.test(line))
        .map((line) => ` * ${line.trim()}\n`)
        .join(""),
    );
    return blocks
      .filter(Boolean)
      .map((lines) => `/**\n${lines} */\n`)
      .join("");
  }

  private typeText(type: ts.Type): string {
    return this.checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
  }

  private textUpTo(node: ts.Node, child: ts.Node): string {
    return this.tree.text.slice(node.getStart(), child.getStart());
  }
}

function block(text: string): string {
  return text && `\n${text.replace(/^(?=.)/gm, INDENT)}\n`;
}

/** The types that a statement declares, or the names that it imports. */
function typeNamesOf(node: ts.Node): string[] {
  if (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node) || ts.isEnumDeclaration(node))
    return [node.name.text];
  return ts.isImportDeclaration(node)
    ? (node.importClause?.getText().match(/[\w$]+/g) ?? []).filter((name) => name !== "type")
    : [];
}

function withoutComments(node: ts.Node): string {
  const printer = ts.createPrinter({ removeComments: true });
  return printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replaceAll("    ", INDENT);
}
