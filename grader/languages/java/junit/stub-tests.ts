// A test that does not compile with a student's code must fail alone.

import type { SourceFile } from "../../../common/source-file";
import { quote } from "../../../common/words";
import { type Node, replacing, type TextEdit, withEdits } from "../../../syntax/tree";
import { annotationsIn, isMethod, isName, isTestAnnotation, nameIn, outlineOf } from "../compile/outline";

export interface Problem {
  offset: number;
  reason: string;
}

const STUB = "{throw plumbline.guest.TestRun.notCompiled(";

export function mentionsOf(name: string, file: SourceFile, reason: string): Problem[] {
  const mentions = outlineOf(file).tokens.filter((token) => isName(token) && token.text === name);
  return mentions.map(({ start }) => ({ offset: start, reason }));
}

/** Makes a stub of each method whose body has a problem, and removes any other member that has one. */
export class TestStubber {
  /** The first of each file, by its path. Those that removed a test take precedence. */
  readonly problems = new Map<string, string>();
  /** By a file's path and a member's name. A later error at that name is only a consequence. */
  private readonly removed = new Map<string, string>();

  mend(file: SourceFile, problems: readonly Problem[]): SourceFile {
    const { root } = outlineOf(file);
    const edits = problems.flatMap(({ offset, reason }) => {
      const node = root.at(offset);
      return this.editsFor(node, this.removed.get(`${file.path} ${node.text}`) ?? reason);
    });
    if (problems.length > 0 && !this.problems.has(file.path))
      this.problems.set(file.path, problems[0].reason);
    return withEdits(file, edits);
  }

  private editsFor(node: Node, reason: string): TextEdit[] {
    const { file } = node;
    const member = memberAround(node);
    if (!member) return [{ start: 0, end: file.text.length, replacement: "" }];
    if (member.is("import_declaration")) {
      // Without its import, the name might mean something else.
      const uses = mentionsOf(nameIn(member).split(".").at(-1)!, file, reason).map(({ offset }) =>
        outlineOf(file).root.at(offset),
      );
      const inCode = member.childOfType("asterisk")
        ? []
        : uses.filter((use) => !memberAround(use)?.is("import_declaration"));
      return [replacing(member), ...inCode.flatMap((use) => this.editsFor(use, reason))];
    }
    const body = isMethod(member) ? member.get("body") : undefined;
    if (body && body.start <= node.start && !body.text.startsWith(STUB))
      return [replacing(body, `${STUB}${quote(reason)});}`)];

    const removed = canBeLeftOut(member) ? member : (memberAround(member.parent!) ?? member);
    const names = [removed, ...removed.children.filter((each) => each.is("variable_declarator"))].flatMap(
      (each) => each.get("name") ?? [],
    );
    for (const name of names) this.removed.set(`${file.path} ${name.text}`, reason);
    if (annotationsIn(removed).some(isTestAnnotation)) this.problems.set(file.path, reason);
    return [replacing(removed)];
  }
}

/** The import, or the member of a named class, or the named class, that a node is or is in. */
function memberAround(node: Node): Node | undefined {
  const isInCode = (each: Node): boolean =>
    each.ancestor((above) => isMethod(above) || above.is("block", "field_declaration", "enum_constant")) !==
    undefined;
  const isMember = (each: Node): boolean =>
    each.children.length > 0 &&
    !each.is("package_declaration", "ERROR") &&
    each.parent?.is("program", "class_body", "interface_body", "enum_body_declarations") === true &&
    !isInCode(each);
  return isMember(node) ? node : node.ancestor(isMember);
}

/** Tests might pass without a set-up method, a rule or an initialiser, so the whole class goes with one of those. */
function canBeLeftOut(member: Node): boolean {
  if (member.is("block", "static_initializer", "constructor_declaration")) return false;
  const modifiers = member.childOfType("modifiers");
  const annotations =
    modifiers && (isMethod(member) || member.is("field_declaration")) ? annotationsIn(modifiers) : [];
  return (
    annotations.some(isTestAnnotation) || annotations.every((each) => nameIn(each) === "SuppressWarnings")
  );
}
