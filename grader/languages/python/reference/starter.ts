import type { SourceFile } from "../../../common/source-file";
import { parse } from "../../../syntax/parse";
import type { Node } from "../../../syntax/tree";
import { NOT_WRITTEN } from "../../language";
import { nameOf } from "../syntax";

const INDENT = "    ";
/** Any other import may give part of the solution away. */
const FOR_DECLARATIONS =
  /^(from|import) (__future__|typing|enum|dataclasses|abc|collections\.abc)\b|^from collections import deque$/;

/** The functions, classes, assignments and imports directly in a module or a class's body. */
export function declarationsIn(block: Node): Node[] {
  return block.children.map((node) => node.get("definition") ?? node.childOfType("assignment") ?? node);
}

/** The headers of the required declarations, with no comment or docstring of the reference. */
export function starterFor(file: SourceFile, required: ReadonlySet<Node>): SourceFile {
  const root = parse(file, "python");
  const imports = root.children.map(({ text }) => text).filter((text) => FOR_DECLARATIONS.test(text));
  const hints = [...required]
    .flatMap((node) => node.descendants((each) => each.is("block")).filter((each) => each.is("type")))
    .map(({ text }) => text)
    .join();
  const isAlias = (node: Node): boolean =>
    node.is("assignment") &&
    /^[A-Z]([a-z]\w*)?$/.test(node.get("left")!.text) &&
    new RegExp(`\\b${node.get("left")!.text}\\b`).test(hints);
  const declarations = declarationsIn(root).flatMap((node) =>
    isAlias(node) ? node.text : required.has(node) ? declare(node, required) : [],
  );
  return {
    path: file.path,
    text: `${[imports.join("\n"), ...declarations].filter(Boolean).join("\n\n\n")}\n`,
  };
}

function declare(node: Node, required: ReadonlySet<Node>): string {
  if (node.is("assignment")) {
    const name = node.get("left")!.text;
    return /^[A-Z][A-Z\d_]+$/.test(name) ? `${name} = None  # TODO` : node.text;
  }
  const decorators = node.parent!.children.filter(
    (each) => each.is("decorator") && /property|setter|method|dataclass/.test(each.text),
  );
  const header = node.file.text.slice(node.start, node.childOfType(":")!.end).replace(/\s*\n\s*/g, " ");
  const members = declarationsIn(node.get("body")!);
  const isEnum = /Enum\b/.test(header);
  const body =
    nameOf(node) && node.is("class_definition")
      ? members
          .flatMap((each) =>
            isEnum
              ? each.is("assignment")
                ? each.text
                : []
              : required.has(each)
                ? declare(each, required)
                : [],
          )
          .join(isEnum ? "\n" : "\n\n")
      : `raise NotImplementedError("${NOT_WRITTEN}")`;
  return [...decorators.map(({ text }) => text), header, (body || "pass").replace(/^(?=.)/gm, INDENT)].join(
    "\n",
  );
}
