import { CONSTRUCTOR, type Definition, type Dialect, type Use } from "../../syntax/dialect";
import { parse } from "../../syntax/parse";
import type { Node } from "../../syntax/tree";
import { classOf, hasDecorator, importsAt, nameOf, parametersOf } from "./syntax";

const COMPREHENSION = /_comprehension$|^generator_expression$/;

export const dialect: Dialect = {
  parse: (file) => parse(file, "python"),
  definitionsAt,
  useAt,
  targetsAt: (node) => (node.is("assignment", "augmented_assignment") ? partsOf(node.get("left")) : []),
  isFunction,
  isLiteral: (node) =>
    node.is("string", "list", "tuple", "set", "dictionary") || COMPREHENSION.test(node.type),
  hasImplicitThis: false,
};

function isFunction(node: Node): boolean {
  return node.is("function_definition", "lambda") && node.children.length > 0;
}

function scopeAround(node: Node): Node {
  return node.ancestor((each) => isFunction(each) || each.is("class_definition", "module"))!;
}

function definitionsAt(node: Node): Definition[] {
  if (node.is("import_statement", "import_from_statement"))
    return importsAt(node).map(({ name, module, member }) => ({
      kind: "import",
      name,
      node,
      scope: scopeAround(node),
      from: { module, member },
    }));
  if (node.is("class_definition")) {
    const supertypes = node.get("superclasses")?.items.map(({ text }) => text);
    return [{ kind: "class", name: nameOf(node), node, scope: scopeAround(node), supertypes }];
  }
  if (isFunction(node)) return functionAt(node);
  const target = node.is("assignment", "for_statement", "for_in_clause")
    ? node.get("left")
    : node.is("named_expression")
      ? node.get("name")
      : node.is("as_pattern_target") && node.children[0];
  return target ? partsOf(target).flatMap((each) => variableAt(each, node)) : [];
}

function functionAt(node: Node): Definition[] {
  const names = (node.get("parameters")?.items ?? []).flatMap(
    (each) => each.tokens().find((token) => token.is("identifier")) ?? [],
  );
  const variables = names.map(({ text, parent }): Definition => ({
    kind: "variable",
    name: text,
    node: parent!,
    scope: node,
    type: typeOf(parent!.get("type")),
  }));
  if (node.is("lambda")) return variables;
  const kinds = parametersOf(node).map(({ kind }) => kind);
  const arity = {
    min: kinds.filter((kind) => kind === "required").length,
    max: kinds.includes("rest") ? Infinity : kinds.length,
  };
  const name = nameOf(node) === "__init__" ? CONSTRUCTOR : nameOf(node);
  const isStatic = hasDecorator(node, /(static|class)method/);
  return [
    {
      kind: "function",
      name,
      node,
      scope: scopeAround(node),
      isMember: classOf(node) && true,
      isStatic,
      arity,
    },
    ...variables,
  ];
}

function variableAt(target: Node, node: Node): Definition | [] {
  const value = node.is("assignment") && target === node.get("left") ? node.get("right") : undefined;
  const type = typeOf(node.get("type"));
  const owner = node.ancestor((each) => each.is("class_definition"));
  if (target.is("attribute") && target.get("object")!.text === "self" && owner) {
    const name = target.get("attribute")!.text;
    const isProperty = owner.text.includes(`@${name}.setter`);
    return {
      kind: "variable",
      name,
      node,
      scope: owner,
      isMember: true,
      isExposed: !name.startsWith("_") && !isProperty,
      value,
      type,
    };
  }
  if (!target.is("identifier")) return [];
  const [name, scope] = [target.text, node.is("for_in_clause") ? node.parent! : scopeAround(node)];
  const isOuter = (each: Node): boolean =>
    each.is("global_statement", "nonlocal_statement") && each.items.some(({ text }) => text === name);
  if (isFunction(scope) && scope.descendants(isFunction).some(isOuter)) return [];
  if (value && isFunction(value)) return { kind: "function", name, node: value, scope };
  if (!scope.is("class_definition")) return { kind: "variable", name, node, scope, value, type };
  // A value in the class is only a default if the objects set their own.
  const isStatic = !node.get("type") && !new RegExp(`\\bself\\.${name}\\s*[-+*/]?=[^=]`).test(scope.text);
  return {
    kind: "variable",
    name,
    node,
    scope,
    isMember: true,
    isStatic,
    isExposed: !/^_|^[A-Z_\d]+$/.test(name),
    value,
    type,
  };
}

function partsOf(target: Node | undefined): Node[] {
  return target?.is("pattern_list", "tuple_pattern", "list_pattern", "tuple")
    ? target.items.flatMap(partsOf)
    : target
      ? [target]
      : [];
}

function useAt(node: Node): Use | undefined {
  if (!node.is("identifier", "attribute")) return undefined;
  const list = node.field === "function" ? node.parent!.get("arguments") : undefined;
  const args = list?.is("generator_expression") ? [list] : list?.items;
  const isInHeader = node.ancestor((each) =>
    each.is("type", "dotted_name", "aliased_import", "global_statement"),
  );
  if (
    isInHeader ||
    ["name", "attribute"].includes(node.field ?? "") ||
    node.parent!.is("parameters", "lambda_parameters", "typed_parameter")
  )
    return undefined;
  const name = (node.get("attribute") ?? node).text;
  return { name: name === "__init__" ? CONSTRUCTOR : name, receiver: node.get("object"), args };
}

function typeOf(hint: Node | undefined): string | undefined {
  return /^["']?(?!Any|Optional|object)(\w+)/.exec(hint?.text ?? "")?.[1];
}
