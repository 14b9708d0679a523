import ts = require("typescript");
import type { Signature } from "../../types/signature";
import type { SourceFile } from "../../common/source-file";
import { type Callable, functionsOf, nameOf, nodesOf } from "./syntax";

/** The functions in a file that could be a required member, judging by the source alone. */
export function callablesFor(
  { kind, module, name }: Signature,
  file: SourceFile,
  isOneOfSeveral: boolean,
): Callable[] {
  const found =
    kind === "constructor"
      ? nodesOf<ts.ConstructorDeclaration>(file, ts.SyntaxKind.Constructor).filter(
          ({ parent }) => parent.name?.text === name,
        )
      : functionsOf(file).filter((node) => nameOf(node) === name);
  // Several classes may have a method of one name.
  const inClass = found.filter(({ parent }) => ts.isClassDeclaration(parent) && parent.name?.text === module);
  // A function without a body is an overload signature.
  return (kind === "instance" && isOneOfSeveral ? inClass : found).filter(({ body }) => body);
}

/** What precedes a function's name in a call from the same file, such as "Main.". */
export function prefixOf(node: Callable): string {
  const member = ts.isMethodDeclaration(node) ? node : node.parent;
  if (ts.isSourceFile(member)) return "";
  const holder = member.parent;
  if (ts.isBinaryExpression(member)) return member.left.getText().replace(/[\w$]+$/, "");
  if (ts.isClassLike(holder) && holder.name) {
    const isStatic = ts.getCombinedModifierFlags(member as ts.Declaration) & ts.ModifierFlags.Static;
    return isStatic ? `${holder.name.text}.` : `new ${holder.name.text}().`;
  }
  if (ts.isModuleBlock(member)) return `${member.parent.name.text}.`;
  if (!ts.isObjectLiteralExpression(holder)) return "";
  if (ts.isVariableDeclaration(holder.parent)) return `${holder.parent.name.getText()}.`;
  return ts.isBinaryExpression(holder.parent) ? `${holder.parent.left.getText()}.` : "";
}
