// Reads types and signatures as Java writes them, in a manifest or a reference. Each function throws a ParseError.

import { BOXED, libraryType } from "./library-types";
import { type Signature, withKey } from "./signature";
import {
  type ParameterSyntax,
  readModifiers,
  readParameters,
  readTypeParameters,
  readTypeSyntax,
  Tokens,
  type TypeParameter,
  type TypeSyntax,
  UnknownType,
} from "./tokens";
import type { ParsedType } from "./type-declaration";
import { OBJECT_CLASS, type Parameter, scalar, type ValueType, VOID } from "./value-type";

export type ParsedSignature = Signature & { isAbstract: boolean };

/** What the names in a signature refer to. */
export interface Scope {
  types: readonly ParsedType[];
  variables?: readonly TypeParameter[];
  /** Whether any type that is not primitive accepts null, as in real Java. A manifest says so with `?`. */
  allowsNull?: boolean;
  /** The records whose components are being read. */
  enclosing?: readonly string[];
}

export function parseType(text: string, scope: Scope = { types: [] }): ValueType {
  const tokens = new Tokens(text);
  const syntax = readTypeSyntax(tokens);
  tokens.expectEnd();
  return resolve(syntax, scope);
}

/** Reads "static int add(int a, int b)", "int size()", "Stack(int capacity)" or "static final int MAX". */
export function parseSignature(module: string, text: string, outer: Scope = { types: [] }): ParsedSignature {
  const tokens = new Tokens(text);
  const modifiers = readModifiers(tokens);
  const ofClass = outer.types.find(({ name }) => name === module)?.typeParameters ?? [];
  const scope = { ...outer, variables: [...readTypeParameters(tokens), ...ofClass] };

  const isConstructor = tokens.peek() === module && tokens.peek(1) === "(";
  const result = isConstructor ? { name: module, arguments: [] } : readTypeSyntax(tokens);
  const name = tokens.name();
  const isField = tokens.peek() !== "(";
  const parameters = isField ? [] : readParameters(tokens).map((each) => resolveParameter(each, scope));
  if (tokens.take("throws")) tokens.list(() => tokens.name());
  tokens.expectEnd();

  // Unlike any other Object, the argument of `equals` is meant to be an object of its own class.
  if (name === "equals" && parameters.length === 1 && parameters[0].type.kind === "any")
    parameters[0].type = { ...parameters[0].type, kind: "class", name: OBJECT_CLASS };
  const returns = result.name === "void" && !isField ? VOID : resolve(result, scope);
  const kind = isConstructor ? "constructor" : modifiers.includes("static") ? "static" : "instance";
  const iterates = name === "iterator" && kind === "instance" && result.name.endsWith("Iterator");
  return withKey({
    ...{ kind, module, name, parameters, returns },
    ...(isField && { access: "get" }),
    ...(iterates && !isField && { access: "iterate" }),
    isAbstract: modifiers.includes("abstract"),
  } as const);
}

function resolveParameter({ name, type, isRest }: ParameterSyntax, scope: Scope): Parameter {
  return { name, type: resolve(type, scope), ...(isRest && { isRest }) };
}

function resolve(syntax: TypeSyntax, scope: Scope): ValueType {
  const type = resolveName(syntax, scope);
  return scope.allowsNull && !Object.hasOwn(BOXED, syntax.name) ? { ...type, mayBeNull: true } : type;
}

function resolveName({ name, arguments: written }: TypeSyntax, scope: Scope): ValueType {
  const typeArguments = written.map((each) => resolve(each, scope));
  if (name === "[]") return { kind: "array", of: typeArguments[0] };
  if (name === "?") return { kind: "nullable", of: typeArguments[0] };

  const variable = scope.variables?.find((each) => each.name === name);
  if (variable) return resolveVariable(variable, scope);
  const declared = scope.types.find((each) => each.name === name);
  if (declared) return resolveDeclared(declared, written, scope);
  const type = libraryType(name.replace(/^java\.(lang|math|io|util(\.function)?)\./, ""), typeArguments);
  if (!type) throw new UnknownType(name);
  return type;
}

/** A variable stands for its bound, if whole numbers would not do for that. */
function resolveVariable({ name, bound }: TypeParameter, scope: Scope): ValueType {
  const declared = scope.types.find((each) => each.name === bound?.name);
  if (declared) return resolveDeclared(declared, [], scope);
  return bound && /(^|\.)(CharSequence|String)$/.test(bound.name) ? scalar("String") : { kind: "any", name };
}

function resolveDeclared(type: ParsedType, written: TypeSyntax[], scope: Scope): ValueType {
  const { kind, name, constants, components, typeParameters } = type;
  if (kind === "enum") return { kind, name, constants };
  if (kind !== "record") {
    // A constructor's result has the class's own variables as its arguments.
    const variables = typeParameters.map((each) => resolveVariable(each, { ...scope, types: [] }));
    const typeArguments = written.length > 0 ? written.map((each) => resolve(each, scope)) : variables;
    return { kind: "class", name, ...(typeArguments.length > 0 && { arguments: typeArguments }) };
  }
  const { enclosing = [] } = scope;
  if (enclosing.includes(name)) return { kind: "any", name };
  const inner = { ...scope, variables: typeParameters, enclosing: [...enclosing, name] };
  const fields = components.map((component) => {
    const index = typeParameters.findIndex((each) => each.name === component.type.name);
    if (written[index]) return { name: component.name, type: resolve(written[index], scope) };
    // A record that holds one of its own kind must end with null.
    const isSelf = component.type.name === name;
    const syntax = isSelf ? { name: "?", arguments: [component.type] } : component.type;
    return { name: component.name, type: resolve(syntax, inner) };
  });
  return { kind, name, fields };
}
