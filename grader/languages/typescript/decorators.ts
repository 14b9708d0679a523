import ts = require("typescript");
import type { SourceFile } from "../../common/source-file";
import { functionsOf, nameOf, nodesOf, parametersOf } from "./syntax";

/**
 * Whether a file uses TypeScript's `experimentalDecorators`. Only those can decorate a parameter, take a third
 * argument, or take a string as their second.
 */
export function hasLegacyDecorators(file: SourceFile): boolean {
  const decorators = nodesOf<ts.Decorator>(file, ts.SyntaxKind.Decorator);
  if (decorators.length === 0) return false;
  if (decorators.some(({ parent }) => ts.isParameter(parent))) return true;

  const calls = decorators.map(({ expression }) => expression).filter(ts.isCallExpression);
  const factories = calls.map(({ expression }) => expression.getText());
  const direct = decorators.map(({ expression }) => expression.getText());
  return functionsOf(file).some((node) => {
    const factory = ts.findAncestor(node.parent, ts.isFunctionLike);
    const isDecorator =
      direct.includes(nameOf(node) ?? "") || (factory && factories.includes(nameOf(factory) ?? ""));
    const [, second, third] = parametersOf(node);
    return isDecorator && (third !== undefined || second?.type?.kind === ts.SyntaxKind.StringKeyword);
  });
}
