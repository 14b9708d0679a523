import type { SourceFile } from "../../common/source-file";
import { CONSTRUCTOR, type Definition, type Dialect, EVERYTHING, type Use } from "../../syntax/dialect";
import { parse } from "../../syntax/parse";
import type { Node } from "../../syntax/tree";
import { isMethod, nameIn } from "./compile/outline";

const TYPE_DECLARATION = /^(class|interface|enum|record|annotation_type)_declaration$/;
const SCOPE =
  /^(block|constructor_body|switch_block|program|(enhanced_)?for_statement|catch_clause|try_with_\w+)$/;
/** The places where a name is declared, or is not a name of the program's. */
const NOT_A_USE = ["name", "field", "key", "parameters"];

export const dialect: Dialect = {
  parse: (file) => parse(withoutEscapes(file), "java"),
  definitionsAt,
  useAt,
  targetsAt(node) {
    if (node.is("assignment_expression")) return [node.get("left")!];
    return node.is("update_expression") ? node.children.filter((each) => !each.is("++", "--")) : [];
  },
  isFunction,
  isLiteral: (node) => node.is("string_literal", "array_creation_expression", "array_initializer"),
  hasImplicitThis: true,
};

/** Java reads an escape anywhere as its character, so one can spell a keyword or end a comment. */
function withoutEscapes(file: SourceFile): SourceFile {
  const text = file.text.replace(/\\(?:\\|u+(00[0-7][\da-fA-F]))/g, (whole, code?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : whole,
  );
  return text === file.text ? file : { ...file, text };
}

function isFunction(node: Node): boolean {
  return isMethod(node) || node.is("lambda_expression");
}

/** Includes an anonymous class, and an enum's constant that has a body. */
function isClass(node: Node): boolean {
  return TYPE_DECLARATION.test(node.type) || node.childOfType("class_body") !== undefined;
}

function definitionsAt(node: Node): Definition[] {
  if (node.is("import_declaration")) return [importAt(node)];
  if (isMethod(node)) return [methodAt(node)];
  if (node.is("block") && node.parent!.is("class_body"))
    return [{ kind: "function", name: CONSTRUCTOR, node, scope: node.parent!.parent!, isMember: true }];
  if (isClass(node)) {
    const supertypes = node.children
      .filter(
        (each) => each.field === "type" || each.is("superclass", "super_interfaces", "extends_interfaces"),
      )
      .flatMap(
        (each) => each.childOfType("type_list")?.items ?? (each.field === "type" ? each : each.items.at(-1)!),
      );
    const name = TYPE_DECLARATION.test(node.type) ? (node.get("name")?.text ?? "") : "";
    const scope = node.ancestor((each) => isClass(each) || SCOPE.test(each.type))!;
    return [
      {
        kind: "class",
        name,
        node,
        scope,
        isMember: isClass(scope),
        isStatic: true,
        supertypes: supertypes.map(typeName),
      },
    ];
  }
  return variableAt(node);
}

function importAt(node: Node): Definition {
  const parts = nameIn(node).split(".");
  const member = node.childOfType("asterisk") ? undefined : parts.pop();
  return {
    kind: "import",
    name: member ?? EVERYTHING,
    node,
    scope: node.parent!,
    from: { module: parts.join("."), member },
  };
}

function methodAt(node: Node): Definition {
  const parameters = (node.get("parameters") ?? node.ancestor(isClass)?.get("parameters"))?.items ?? [];
  const hasRest = parameters.at(-1)?.is("spread_parameter");
  const owner = node.ancestor(isClass);
  return {
    kind: "function",
    name: node.is("method_declaration") ? node.get("name")!.text : CONSTRUCTOR,
    node,
    scope: owner ?? node.parent!,
    isMember: owner !== undefined,
    isStatic: hasModifier(node, "static"),
    type: typeName(node.get("type")),
    arity: hasRest
      ? { min: parameters.length - 1, max: Infinity }
      : { min: parameters.length, max: parameters.length },
    parameterTypes: parameters.map((each) => typeName(each.get("type"))),
  };
}

function variableAt(node: Node): Definition[] {
  const isLambdaParameter =
    node.is("identifier") && (node.field === "parameters" || node.parent!.is("inferred_parameters"));
  const isNamed =
    /^(variable_declarator|(catch_)?formal_parameter|enhanced_for_statement|resource|instanceof_expression|enum_constant)$/;
  const name = isLambdaParameter ? node : isNamed.test(node.type) ? node.get("name") : undefined;
  if (!name) return [];
  const declaration = node.is("variable_declarator") ? node.parent! : node;
  const scope = node.is("enhanced_for_statement")
    ? node
    : node.ancestor((each) => isClass(each) || isFunction(each) || SCOPE.test(each.type))!;
  const type = typeName(declaration.get("type") ?? declaration.get("right"));
  const isField =
    declaration.is("field_declaration") || (scope.is("program") && declaration.parent === scope);
  const [isStatic, isFinal] = ["static", "final"].map((each) => hasModifier(declaration, each));
  const isInPrivateClass = node.ancestor(
    (each) => isClass(each) && (hasModifier(each, "private") || !each.parent!.is("program", "class_body")),
  );
  return [
    {
      kind: "variable",
      name: name.text,
      node: declaration.is("field_declaration") ? declaration : node,
      scope,
      isMember: isClass(scope),
      isStatic: isStatic || declaration.is("constant_declaration"),
      isExposed:
        isField && !hasModifier(declaration, "private") && !(isStatic && isFinal) && !isInPrivateClass,
      mutability: isField && (isStatic || scope.is("program")) && !isFinal ? "declared" : undefined,
      type: type === "var" || type === "" ? undefined : type,
      value: node.is("enhanced_for_statement") ? undefined : node.get("value"),
    },
  ];
}

function useAt(node: Node): Use | undefined {
  const args = node.get("arguments")?.items;
  const [first, last] = [node.children[0], node.children.at(-1)!];
  switch (node.type) {
    case "method_invocation":
      return { name: node.get("name")!.text, receiver: node.get("object"), args, kinds: ["function"] };
    case "method_reference":
      return { name: last.is("new") ? CONSTRUCTOR : last.text, receiver: first, kinds: ["function"] };
    case "explicit_constructor_invocation":
      return { name: CONSTRUCTOR, receiver: node.get("constructor"), args };
    case "object_creation_expression":
      return { name: CONSTRUCTOR, receiver: node.get("type"), args };
    case "field_access":
      return { name: last.text, receiver: first, kinds: ["variable", "class"] };
    case "scoped_type_identifier":
      return { name: last.text, receiver: first, kinds: ["class"] };
    case "type_identifier":
      return node.parent!.is("scoped_type_identifier") && node !== node.parent!.children[0]
        ? undefined
        : { name: node.text, kinds: ["class"] };
    case "identifier":
      return isUse(node) ? { name: node.text, kinds: ["variable", "class"] } : undefined;
  }
  return undefined;
}

function isUse(name: Node): boolean {
  const parent = name.parent!;
  if (parent.is("method_reference")) return name === parent.children[0];
  return (
    !NOT_A_USE.includes(name.field ?? "") &&
    !parent.is("import_declaration", "package_declaration", "scoped_identifier", "inferred_parameters") &&
    !/^(switch_label|(labeled|break|continue)_statement)$/.test(parent.type)
  );
}

/** Without its type arguments. */
function typeName(type: Node | undefined): string {
  return type?.text.replace(/<.*>|\s/gs, "") ?? "";
}

function hasModifier(node: Node, modifier: string): boolean {
  return node.childOfType("modifiers")?.childOfType(modifier) !== undefined;
}
