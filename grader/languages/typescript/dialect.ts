import { CONSTRUCTOR, DEFAULT_EXPORT, type Definition, type Dialect, type Use } from "../../syntax/dialect";
import { parse } from "../../syntax/parse";
import type { Node } from "../../syntax/tree";
import { extensionOf, stemOf } from "../../common/source-file";

const FUNCTION = /^((generator_)?function(_declaration|_expression)?|arrow_function|method_definition)$/;
const BLOCKS = [
  "program",
  "statement_block",
  "for_statement",
  "for_in_statement",
  "switch_body",
  "catch_clause",
];
const PARAMETERS = ["required_parameter", "optional_parameter"];

/** The TypeScript grammar reads JavaScript too. */
export const dialect: Dialect = {
  parse: (file) => parse(file, "typescript"),
  definitionsAt,
  useAt,
  targetsAt(node) {
    const target = node.is("update_expression")
      ? node.get("argument")
      : node.is("assignment_expression", "augmented_assignment_expression") && node.get("left");
    return !target ? [] : target.is("array_pattern") ? target.items : [target];
  },
  isFunction,
  isLiteral: (node) =>
    node.is("array", "template_string", "regex") || (node.is("string") && node.children.length > 0),
  hasImplicitThis: false,
};

/** The keywords `function` and `class` have the same types as some nodes, but no children. */
function isFunction(node: Node): boolean {
  return FUNCTION.test(node.type) && node.children.length > 0;
}

function isClass(node: Node): boolean {
  return node.is("class_declaration", "abstract_class_declaration", "class") && node.children.length > 0;
}

function blockAround(node: Node): Node {
  // A namespace counts as a part of its file.
  return node.ancestor(
    (each) => (each.is(...BLOCKS) && !each.parent?.is("internal_module")) || isFunction(each),
  )!;
}

function definitionsAt(node: Node): Definition[] {
  const alias = aliasAt(node);
  if (alias) return [{ ...alias, kind: "variable", node, scope: blockAround(node) }];
  if (node.is("internal_module")) {
    const from = { module: stemOf(node.file.path) };
    return [{ kind: "import", name: node.get("name")!.text, node, scope: blockAround(node), from }];
  }
  if (node.is("import_statement")) return importsAt(node);
  if (node.is("variable_declarator")) return variablesAt(node);
  if (node.is("method_definition", "public_field_definition", "pair")) return [memberAt(node)];
  if (node.is("assignment_expression")) return assignedAt(node);
  // The labels of a tuple type are parameters too, without a pattern.
  if (node.is(...PARAMETERS)) return node.get("pattern") ? parametersAt(node) : [];
  if (node.field === "parameter" || (node.field === "left" && node.parent!.get("kind")))
    return namesIn(node).map(({ text }) => ({ kind: "variable", name: text, node, scope: node.parent! }));
  if (!isFunction(node) && !isClass(node)) return [];

  const isDeclaration = node.type.endsWith("_declaration");
  const names = [node.get("name")?.text, node.parent!.childOfType("default") && DEFAULT_EXPORT];
  return names.flatMap((name) =>
    name
      ? defining(node, {
          name,
          node,
          scope: isDeclaration || name === DEFAULT_EXPORT ? blockAround(node) : node,
        })
      : [],
  );
}

/** Such as `export { a as b }`, `export default a`, `exports.b = a` and `module.exports = { b: a }`. */
function aliasAt(node: Node): Pick<Definition, "name" | "aliasOf"> | undefined {
  const value = node.get("value") ?? node.get("right") ?? node.get("name");
  if (!value?.is("identifier")) return undefined;
  const as = (name?: string): ReturnType<typeof aliasAt> =>
    name ? { name, aliasOf: value.text } : undefined;
  if (node.is("export_specifier")) return as(node.get("alias")?.text);
  if (node.is("export_statement")) return as(DEFAULT_EXPORT);
  if (node.is("pair") && node.parent!.parent!.get("left")?.text === "module.exports")
    return as(unquoted(node.get("key")));
  const target = node.is("assignment_expression") ? node.get("left")!.text : "";
  return as(
    target === "module.exports" ? DEFAULT_EXPORT : /^(?:module\.)?exports\.([\w$]+)$/.exec(target)?.[1],
  );
}

/** A variable whose value is a function or a class counts as that function or class. */
function defining(value: Node | undefined, rest: Omit<Definition, "kind">): Definition {
  if (value && isClass(value)) {
    const parent = value.childOfType("class_heritage")?.childOfType("extends_clause")?.get("value");
    return { ...rest, kind: "class", node: value, supertypes: parent ? [parent.text] : [] };
  }
  if (value && isFunction(value))
    return {
      ...rest,
      kind: "function",
      node: value,
      isExposed: false,
      mutability: undefined,
      type: typeOf(value, "return_type"),
      arity: {
        min: 0,
        max: /\.\.\.|\barguments\b/.test(value.text)
          ? Infinity
          : (value.get("parameters")?.items.length ?? 1),
      },
    };
  return { ...rest, kind: "variable", value };
}

function importsAt(node: Node): Definition[] {
  const module = unquoted(node.get("source") ?? node.descendants().find((each) => each.is("string")));
  return node.descendants().flatMap((each): Definition | [] => {
    const isWhole =
      each.is("identifier") && each.parent!.is("import_clause", "namespace_import", "import_require_clause");
    const member = each.is("import_specifier") ? each.get("name")!.text : undefined;
    if (!isWhole && !member) return [];
    return {
      kind: "import",
      name: each.get("alias")?.text ?? member ?? each.text,
      node,
      scope: node.parent!,
      from: { module, member },
    };
  });
}

function variablesAt(node: Node): Definition[] {
  const [pattern, value, declaration] = [node.get("name")!, node.get("value"), node.parent!];
  const scope = declaration.is("variable_declaration")
    ? node.ancestor((each) => each.is("program") || isFunction(each))!
    : blockAround(node);
  const mutability = scope.is("program") && !declaration.childOfType("const") ? "if-used" : undefined;
  const isRequire = value?.get("function")?.text === "require";
  return namesIn(pattern).map((name) => {
    const common = { name: name.text, node, scope };
    const key = name === pattern ? undefined : (name.parent!.get("key") ?? name).text;
    if (isRequire)
      return {
        ...common,
        kind: "import",
        from: { module: unquoted(value.get("arguments")!.items[0]), member: key },
      };
    // As in `const { max } = Math`.
    if (key && value?.is("identifier") && /^(Math|Object|Array|Number|String)$/.test(value.text))
      return { ...common, kind: "import", from: { module: value.text, member: key } };
    return defining(key ? undefined : value, { ...common, mutability, type: typeOf(node) });
  });
}

function memberAt(node: Node): Definition {
  const name = unquoted(node.get("name") ?? node.get("key"));
  const scope = node.parent!.is("class_body") ? node.parent!.parent! : node.parent!;
  const isStatic = node.childOfType("static") !== undefined;
  const isConstant = isStatic && (node.childOfType("readonly") !== undefined || /^[A-Z_\d]+$/.test(name));
  return defining(node.is("method_definition") ? node : node.get("value"), {
    name: name === "constructor" ? CONSTRUCTOR : name,
    ...{ node, scope, isMember: true, isStatic, type: typeOf(node) },
    isExposed: isClass(scope) && !isConstant && !isPrivate(node, name),
  });
}

/** Such as `this.size = 0`, `exports.count = …` and `Stack.prototype.push = …`. */
function assignedAt(node: Node): Definition[] {
  const [target, value] = [node.get("left")!, node.get("right")!];
  const root = node.ancestor(({ parent }) => !parent)!;
  const isCode = isFunction(value) || isClass(value);
  if (target.text === "module.exports")
    return isCode ? [defining(value, { name: DEFAULT_EXPORT, node, scope: root })] : [];
  if (target.is("identifier"))
    return isCode ? [defining(value, { name: target.text, node, scope: root })] : [];
  const name = target.get("property")?.text;
  const isOwnField = target.get("object")?.is("this");
  if (!name || !(isOwnField || isCode)) return [];
  const owner = isOwnField ? node.ancestor(isClass) : undefined;
  const isDeclared = owner
    ?.descendants()
    .some(
      (each) =>
        each.is("public_field_definition", "method_definition", ...PARAMETERS) &&
        (each.get("name") ?? (each.childOfType("accessibility_modifier") && each.get("pattern")))?.text ===
          name,
    );
  return [
    defining(value, {
      name,
      node,
      scope: owner ?? node,
      isMember: true,
      isExposed: isOwnField && !isDeclared && !isPrivate(node, name),
    }),
  ];
}

function parametersAt(node: Node): Definition[] {
  const scope = node.parent!.parent!;
  return namesIn(node.get("pattern")!).flatMap(({ text: name }): Definition[] => {
    const variable: Definition = { kind: "variable", name, node, scope, type: typeOf(node) };
    if (!node.childOfType("accessibility_modifier", "readonly")) return [variable];
    return [
      variable,
      {
        ...variable,
        scope: node.ancestor(isClass) ?? scope,
        isMember: true,
        isExposed: !isPrivate(node, name),
      },
    ];
  });
}

/** JavaScript has no `private`, so there the usual underscore will do. */
function isPrivate(node: Node, name: string): boolean {
  const isJavaScript = extensionOf(node.file.path).endsWith("js");
  return (
    node.childOfType("accessibility_modifier")?.text === "private" ||
    name.startsWith("#") ||
    (isJavaScript && name.startsWith("_"))
  );
}

function namesIn(pattern: Node): Node[] {
  return pattern
    .descendants(({ field }) => field === "right")
    .filter((each) => each.is("identifier", "shorthand_property_identifier_pattern"));
}

function useAt(node: Node): Use | undefined {
  const parent = node.parent!;
  const args = node.field === "function" ? parent.get("arguments")?.items : undefined;
  switch (node.type) {
    case "new_expression":
      return {
        name: CONSTRUCTOR,
        receiver: node.get("constructor"),
        args: node.get("arguments")?.items ?? [],
      };
    case "super":
      return args && { name: CONSTRUCTOR, receiver: node, args };
    case "member_expression":
      return { name: node.get("property")!.text, receiver: node.get("object"), args };
    case "subscript_expression":
      return node.get("index")?.is("string") && args
        ? { name: unquoted(node.get("index")), receiver: node.get("object"), args }
        : undefined;
    case "shorthand_property_identifier":
      return { name: node.text };
    case "identifier": {
      const isDeclared =
        ["name", "pattern", "parameter", "alias"].includes(node.field ?? "") ||
        parent.is("import_clause", "namespace_import", "import_require_clause");
      return isDeclared ? undefined : { name: node.text, args };
    }
  }
  return undefined;
}

/** The name of an annotation's type, without `null` and `undefined`. Undefined if it is not a plain one. */
function typeOf(node: Node, field = "type"): string | undefined {
  const text = node.get(field)?.text.replace(/^:|\|\s*(null|undefined)|<.*>|\s/gs, "");
  return text && /^[\w.]+(\[\])*$/.test(text) && !/^(any|unknown|object)$/.test(text) ? text : undefined;
}

function unquoted(node: Node | undefined): string {
  return node?.text.replace(/^["'`]|["'`]$/g, "") ?? "";
}
