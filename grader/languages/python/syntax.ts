import { posix } from "node:path";
import { extensionOf, type SourceFile } from "../../common/source-file";
import { parse } from "../../syntax/parse";
import type { Node } from "../../syntax/tree";

export interface Import {
  node: Node;
  /** With its leading dots, if it is relative. */
  module: string;
  member?: string;
  /** The name that it defines, or "*". */
  name: string;
}

export interface Parameter {
  name: string;
  kind: "required" | "optional" | "rest" | "keyword-only";
  hint?: Node;
  byDefault?: Node;
}

export function isPython(path: string): boolean {
  return extensionOf(path) === "py";
}

export function nodesOf(file: SourceFile, ...types: string[]): Node[] {
  return parse(file, "python")
    .descendants()
    .filter((node) => node.is(...types));
}

export function nameOf(node: Node): string {
  return node.get("name")?.text ?? "";
}

export function importsAt(node: Node): Import[] {
  const from = node.get("module_name")?.text;
  if (from && node.childOfType("wildcard_import")) return [{ node, module: from, name: "*" }];
  return node.children
    .filter(({ field }) => field === "name")
    .map((each) => {
      const imported = (each.get("name") ?? each).text;
      const name = each.get("alias")?.text ?? imported.split(".")[0];
      return from ? { node, module: from, member: imported, name } : { node, module: imported, name };
    });
}

export function importsOf(file: SourceFile): Import[] {
  return nodesOf(file, "import_statement", "import_from_statement").flatMap(importsAt);
}

/** A file's folder and those above it. A student may have run their program from any of them. */
export function foldersAround(path: string): string[] {
  const steps = path.split("/").slice(0, -1);
  return [...steps.map((_, index) => steps.slice(0, steps.length - index).join("/")), ""];
}

/** The files that an import runs: a module, and the packages that lead to it. */
export function filesImported({ node, module, member }: Import, files: readonly SourceFile[]): SourceFile[] {
  const dots = /^\.*/.exec(module)![0].length;
  const steps = [...module.split("."), member].filter(Boolean) as string[];
  const folders = foldersAround(node.file.path);
  for (const folder of dots > 0 ? folders.slice(dots - 1, dots) : folders) {
    const stems = steps.map((_, index) => posix.join(folder, ...steps.slice(0, index + 1)));
    const found = files.filter(
      (file) =>
        file !== node.file && stems.some((stem) => [`${stem}.py`, `${stem}/__init__.py`].includes(file.path)),
    );
    if (found.length > 0) return found;
  }
  return [];
}

/** The class that a function is a method of. */
export function classOf(definition: Node): Node | undefined {
  const owner = definition.ancestor((node) => node.is("class_definition", "function_definition", "lambda"));
  return owner?.is("class_definition") ? owner : undefined;
}

export function hasDecorator(definition: Node, pattern: RegExp): boolean {
  return definition.parent!.children.some((each) => each.is("decorator") && pattern.test(each.text));
}

/** Without `self` or `cls`, and without `**keywords`. */
export function parametersOf(definition: Node): Parameter[] {
  const nodes = definition.get("parameters")?.items ?? [];
  const hasSelf =
    classOf(definition) && definition.is("function_definition") && !hasDecorator(definition, /staticmethod/);
  const star = nodes.findIndex(({ text }) => /^\*(?!\*)/.test(text));
  return nodes.flatMap((node, index): Parameter | [] => {
    if ((hasSelf && index === 0) || /^(\*\*|[*/]$)/.test(node.text)) return [];
    const byDefault = node.get("value");
    const kind =
      index === star
        ? "rest"
        : star >= 0 && index > star
          ? "keyword-only"
          : byDefault
            ? "optional"
            : "required";
    return {
      name: node.tokens().find((token) => token.is("identifier"))?.text ?? "",
      kind,
      hint: node.get("type"),
      byDefault,
    };
  });
}
