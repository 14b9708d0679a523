import ts = require("typescript");
import { cut } from "../../common/words";
import { elementType, isScalar, OBJECT_CLASS, type ValueType } from "../../types/value-type";
import type { Declaration, DeclaredType } from "../language";
import { keywordFor } from "./show-type";
import { type Callable, parametersOf } from "./syntax";
import { LIBRARY } from "./type-check";

type GetChecker = () => ts.TypeChecker;

/** Whether any declaration will do. For these types, only the values that are returned are checked. */
function isUnchecked(type: ValueType): boolean {
  if (type.kind === "class") return type.name === OBJECT_CLASS;
  const isIterable = type.kind === "list" && type.name.startsWith("Iter");
  const isSimple = ["scalar", "enum", "array", "list", "nullable", "map"].includes(type.kind);
  return !isSimple || isIterable || isScalar(type, "Date");
}

export function declaredSignature(
  node: Callable,
  getChecker: GetChecker,
): Pick<Declaration, "parameters" | "returns"> {
  const declared = (type: ts.TypeNode | undefined): DeclaredType | undefined =>
    type && { text: cut(type.getText(), 100), fits: (required) => syntaxFits(type, required, getChecker) };
  const parameters = parametersOf(node);
  return {
    parameters: parameters.map(({ name, type, dotDotDotToken, questionToken, initializer }) => ({
      name: cut(name.getText(), 100),
      kind: dotDotDotToken ? "rest" : (questionToken ?? initializer) ? "optional" : "required",
      type: dotDotDotToken ? undefined : declared(type),
    })),
    returns: declared(node.type),
  };
}

/** Most annotations can be judged from their syntax, which avoids starting the slow type checker. */
function syntaxFits(
  node: ts.TypeNode,
  required: ValueType,
  getChecker: GetChecker,
  aliases: ts.Node[] = [],
): boolean {
  if (isUnchecked(required)) return true;
  if (required.kind === "nullable") return syntaxFits(node, required.of, getChecker, aliases);
  const element = elementType(required);
  const fitsElement = (inner: ts.TypeNode): boolean =>
    element !== undefined && syntaxFits(inner, element, getChecker);
  const keyword = ts.tokenToString(node.kind);
  if (keyword === "any" || keyword === "unknown") return true;
  if (keyword === "object") return keywordFor(required) === undefined;
  if (keyword !== undefined) return keyword === keywordFor(required);
  if (ts.isArrayTypeNode(node)) return fitsElement(node.elementType);
  if (ts.isTupleTypeNode(node) && node.elements.every((each) => ts.tokenToString(each.kind))) {
    return element !== undefined && node.elements.every(fitsElement);
  }
  if (ts.isTypeReferenceNode(node)) {
    const name = node.typeName.getText();
    if (name === "Array" && node.typeArguments) return fitsElement(node.typeArguments[0]);
    if (name === "Map" && node.typeArguments?.length === 2) {
      const [key, value] = node.typeArguments;
      if (required.kind !== "map") return false;
      return syntaxFits(key, required.key, getChecker) && syntaxFits(value, required.of, getChecker);
    }
    if ((required.kind === "class" || required.kind === "enum") && name === required.name) return true;
    const alias = plainAlias(name, node);
    if (alias && !aliases.includes(alias))
      return syntaxFits(alias.type, required, getChecker, [...aliases, alias]);
  }
  return typeFits(getChecker().getTypeFromTypeNode(node), required, getChecker());
}

function plainAlias(name: string, use: ts.Node): ts.TypeAliasDeclaration | undefined {
  if (ts.findAncestor(use, ts.isFunctionLike)?.typeParameters) return undefined;
  const aliases = use.getSourceFile().statements.filter(ts.isTypeAliasDeclaration);
  return aliases.find((alias) => alias.name.text === name && !alias.typeParameters);
}

const SCALAR_FLAGS = {
  number: ts.TypeFlags.NumberLike,
  string: ts.TypeFlags.StringLike,
  boolean: ts.TypeFlags.BooleanLike,
  bigint: ts.TypeFlags.BigIntLike,
};

function typeFits(type: ts.Type, required: ValueType, checker: ts.TypeChecker): boolean {
  if (isUnchecked(required)) return true;
  // A name that resolves to nothing, such as `char`, is `any` here. That is a type error, not a wrong signature.
  if (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown)) return true;
  if (type.flags & ts.TypeFlags.Instantiable && !(type.flags & ts.TypeFlags.StringLike)) {
    const constraint = checker.getBaseConstraintOfType(type);
    return !constraint || typeFits(constraint, required, checker);
  }
  if (type.isUnionOrIntersection()) return type.types.some((each) => typeFits(each, required, checker));

  const name = type.getSymbol()?.name.toLowerCase();
  if (required.kind === "nullable") return typeFits(type, required.of, checker);
  if (required.kind === "enum")
    return (type.flags & (ts.TypeFlags.EnumLike | ts.TypeFlags.StringLiteral)) !== 0;
  if (required.kind === "map") {
    if (name !== "map" && name !== "readonlymap") return name === "object";
    const [key, value] = checker.getTypeArguments(type as ts.TypeReference);
    return typeFits(key, required.key, checker) && typeFits(value, required.of, checker);
  }
  const element = elementType(required);
  if (element === undefined) {
    const scalar = keywordFor(required);
    if (!scalar)
      return name === "object" || (type.flags & ts.TypeFlags.NonPrimitive) !== 0 || isOwnObjectType(type);
    return (type.flags & SCALAR_FLAGS[scalar]) !== 0 || name === scalar || name === "object";
  }
  if (!(type.flags & ts.TypeFlags.Object) || name === "string") return false;
  const declaredElement =
    name === "iterable" ? checker.getTypeArguments(type as ts.TypeReference)[0] : type.getNumberIndexType();
  return declaredElement ? typeFits(declaredElement, element, checker) : name === "object";
}

/** A required class may have another name or an interface, but it is never from the standard library. */
function isOwnObjectType(type: ts.Type): boolean {
  if (type.aliasTypeArguments?.some(isOwnObjectType)) return true;
  const declarations = type.getSymbol()?.declarations ?? [];
  return declarations.some((each) => each.getSourceFile().fileName !== LIBRARY);
}
