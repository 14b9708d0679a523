import ts = require("typescript");
import { ANY_OBJECT, elementType, shapeOf, type ValueType } from "../../assignment/value-type";
import { cut } from "../../common/words";
import type { Declaration, DeclaredType } from "../language";
import { type Callable, parametersOf } from "./syntax";
import { LIBRARY } from "./type-check";

type GetChecker = () => ts.TypeChecker;

const SCALARS: Record<string, "number" | "string" | "boolean" | undefined> = {
  int: "number",
  double: "number",
  char: "string",
  String: "string",
  boolean: "boolean",
};

export function showType(type: ValueType): string {
  const shape = shapeOf(type);
  if (type === ANY_OBJECT) return "unknown";
  if (!("of" in shape)) return SCALARS[type] ?? shape.name;
  const inner = showType(shape.of);
  if (shape.kind === "map") return `Map<${showType(shape.key)}, ${inner}>`;
  if (shape.kind === "nullable") return `${inner} | null`;
  return shape.of.endsWith("?") ? `(${inner})[]` : `${inner}[]`;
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

/** Nearly every annotation is plain enough to read from its syntax, which spares starting the checker. */
function syntaxFits(
  node: ts.TypeNode,
  required: ValueType,
  getChecker: GetChecker,
  aliases: ts.Node[] = [],
): boolean {
  const shape = shapeOf(required);
  if (required === ANY_OBJECT) return true;
  if (shape.kind === "nullable") return syntaxFits(node, shape.of, getChecker, aliases);
  const element = elementType(required);
  const holds = (inner: ts.TypeNode): boolean =>
    element !== undefined && syntaxFits(inner, element, getChecker);
  const keyword = ts.tokenToString(node.kind);
  if (keyword === "any" || keyword === "unknown") return true;
  if (keyword === "object") return SCALARS[required] === undefined;
  if (keyword !== undefined) return keyword === SCALARS[required];
  if (ts.isArrayTypeNode(node)) return holds(node.elementType);
  if (ts.isTupleTypeNode(node) && node.elements.every((each) => ts.tokenToString(each.kind))) {
    return element !== undefined && node.elements.every(holds);
  }
  if (ts.isTypeReferenceNode(node)) {
    const name = node.typeName.getText();
    if (name === "Array" && node.typeArguments) return holds(node.typeArguments[0]);
    if (name === "Map" && node.typeArguments?.length === 2) {
      const parts = shape.kind === "map" ? [shape.key, shape.of] : [];
      return (
        parts.length > 0 && parts.every((part, at) => syntaxFits(node.typeArguments![at], part, getChecker))
      );
    }
    if ((shape.kind === "class" || shape.kind === "enum") && name === shape.name) return true;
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
};

function typeFits(type: ts.Type, required: ValueType, checker: ts.TypeChecker): boolean {
  // A name that resolves to nothing, such as `char`, is `any` here: a type error, but no wrong signature.
  if (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown)) return true;
  if (type.flags & ts.TypeFlags.Instantiable && !(type.flags & ts.TypeFlags.StringLike)) {
    const constraint = checker.getBaseConstraintOfType(type);
    return !constraint || typeFits(constraint, required, checker);
  }
  if (type.isUnionOrIntersection()) return type.types.some((each) => typeFits(each, required, checker));

  const name = type.getSymbol()?.name.toLowerCase();
  const shape = shapeOf(required);
  if (shape.kind === "nullable") return typeFits(type, shape.of, checker);
  if (shape.kind === "enum") return (type.flags & (ts.TypeFlags.EnumLike | ts.TypeFlags.StringLiteral)) !== 0;
  if (shape.kind === "map") {
    if (name !== "map" && name !== "readonlymap") return name === "object";
    const parts = checker.getTypeArguments(type as ts.TypeReference);
    return [shape.key, shape.of].every((part, at) => typeFits(parts[at], part, checker));
  }
  const element = elementType(required);
  if (element === undefined) {
    const scalar = SCALARS[required];
    if (!scalar)
      return name === "object" || (type.flags & ts.TypeFlags.NonPrimitive) !== 0 || isOwnObjectType(type);
    return (type.flags & SCALAR_FLAGS[scalar]) !== 0 || name === scalar || name === "object";
  }
  if (!(type.flags & ts.TypeFlags.Object) || name === "string") return false;
  const held =
    name === "iterable" ? checker.getTypeArguments(type as ts.TypeReference)[0] : type.getNumberIndexType();
  return held ? typeFits(held, element, checker) : name === "object";
}

/** A required class may go under another name, or behind an interface; but it is none of the library's. */
function isOwnObjectType(type: ts.Type): boolean {
  if (type.aliasTypeArguments?.some(isOwnObjectType)) return true;
  const declarations = type.getSymbol()?.declarations ?? [];
  return declarations.some((each) => each.getSourceFile().fileName !== LIBRARY);
}
