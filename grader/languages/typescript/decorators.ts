import ts = require("typescript");
import type { SourceFile } from "../../common/source-file";
import { functionsOf, nameOf, nodesOf, parametersOf } from "./syntax";

/**
 * Whether a file's decorators are TypeScript's older kind. Only those can decorate a parameter, or take a
 * third argument, or a name as their second.
 */
export function hasLegacyDecorators(file: SourceFile): boolean {
  const decorators = nodesOf<ts.Decorator>(file, ts.SyntaxKind.Decorator);
  if (decorators.length === 0) return false;
  if (decorators.some(({ parent }) => ts.isParameter(parent))) return true;

  const calls = decorators.map(({ expression }) => expression).filter(ts.isCallExpression);
  const factories = calls.map(({ expression }) => expression.getText());
  const direct = decorators.map(({ expression }) => expression.getText());
  return functionsOf(file).some((node) => {
    const maker = ts.findAncestor(node.parent, ts.isFunctionLike);
    const isDecorator =
      direct.includes(nameOf(node) ?? "") || (maker && factories.includes(nameOf(maker) ?? ""));
    const [, second, third] = parametersOf(node);
    return isDecorator && (third !== undefined || second?.type?.kind === ts.SyntaxKind.StringKeyword);
  });
}
