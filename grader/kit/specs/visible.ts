import ts = require("typescript");
import { BrokenAssignment } from "../../common/faults";
import type { DeclaredCheck } from "../recording";
import { type DependencyGraph, isPart, isStringLiteral, type PartOrFile } from "./dependency-graph";
import { bodyOfDescribe, contains, isDeclaration, partsOf, placeOf, runsOnLoad } from "./parts";
import { findSharedTable } from "./shared-tables";

export interface EntryPoints {
  specFiles: string[];
  /** These are kept in full. */
  playFiles: string[];
}

/** Everything that the visible checks and the simulation need. Throws if any of that would reveal a hidden check. */
export function visibleParts(
  graph: DependencyGraph,
  { specFiles, playFiles }: EntryPoints,
  checks: readonly DeclaredCheck[],
): Set<PartOrFile> {
  const statements = checks.map((check) => statementOf(check, graph));
  const hidden = statements.filter((_, index) => checks[index].hidden);
  const visible = statements.filter((_, index) => !checks[index].hidden);
  const mixed = hidden.find((statement) => visible.includes(statement));
  if (mixed)
    throw new BrokenAssignment(
      `${placeOf(mixed)}: this statement declares both hidden and visible checks, so a kit cannot leave the hidden ones out. Give them a statement of their own.`,
    );

  const containsHidden = (node: ts.Node): boolean =>
    hidden.some((statement) => ts.findAncestor(statement, (each) => each === node));
  const roots = [
    ...visible,
    ...specFiles.filter((file) => !containsHidden(graph.sourceOf(file)!)),
    ...playFiles.flatMap((file) => [file, ...partsOf(graph.sourceOf(file)!)]),
  ];
  const kept = graph.reachedFrom(roots, (sideEffect) => !containsHidden(sideEffect));

  const keptParts = [...kept].filter(isPart);
  const leak =
    findKeptBySideEffect(kept, roots, hidden, graph) ??
    findReassignment(keptParts, hidden, visible, graph) ??
    hidden.find((statement) => kept.has(statement)) ??
    findHiddenTitle(keptParts, checks, graph) ??
    findSharedTable(keptParts, hidden, graph);
  if (leak)
    throw new BrokenAssignment(
      `${placeOf(leak)}: this belongs to a hidden check, but other code uses it too, so students would see it. Move it into the check, or into a spec file that has only hidden checks.`,
    );
  return kept;
}

/** The statement that was running when the check was declared. */
function statementOf({ id, declaredAt }: DeclaredCheck, graph: DependencyGraph): ts.Node {
  for (const { file, line, column } of declaredAt) {
    const source = graph.sourceOf(file);
    if (!source) continue;
    const position = source.getLineStarts()[line - 1] + column - 1;
    const part = partsOf(source).findLast((each) => contains(each, position));
    if (part && !bodyOfDescribe(part) && runsOnLoad(part, position)) return part;
  }
  throw new BrokenAssignment(
    `A kit cannot tell which statement declares the check ${id}. Declare it at the top level of a spec file.`,
  );
}

/** Finds a part that a hidden check uses, and that is kept only because a statement outside any check uses it too. */
function findKeptBySideEffect(
  kept: Set<PartOrFile>,
  roots: PartOrFile[],
  hidden: ts.Node[],
  graph: DependencyGraph,
): ts.Node | undefined {
  const needed = new Set(graph.partsUsedBy(roots));
  return graph.partsUsedBy(hidden).find((part) => kept.has(part) && !needed.has(part) && !isImport(part));
}

function isImport(part: ts.Node): boolean {
  return isDeclaration(part) && ts.findAncestor(part, ts.isImportDeclaration) !== undefined;
}

/** Finds a statement that may change a variable after a visible check has read it, just before a hidden check does. */
function findReassignment(
  kept: ts.Node[],
  hidden: ts.Node[],
  visible: ts.Node[],
  graph: DependencyGraph,
): ts.Node | undefined {
  const variablesOf = (part: ts.Node): ts.Node[] =>
    graph.partsUsedBy([part]).filter(ts.isVariableDeclaration);
  const preparesHiddenCheck = (statement: ts.Node, variable: ts.Node): boolean => {
    const readers = [...hidden, ...visible]
      .filter((check) => check.getSourceFile() === statement.getSourceFile())
      .filter((check) => variablesOf(check).includes(variable))
      .sort((a, b) => a.pos - b.pos);
    const next = readers.findIndex(({ pos }) => pos > statement.pos);
    return hidden.includes(readers[next]) && readers.slice(0, next).some((check) => visible.includes(check));
  };
  return kept
    .filter((part) => !isDeclaration(part) && !bodyOfDescribe(part) && !visible.includes(part))
    .find((statement) => variablesOf(statement).some((variable) => preparesHiddenCheck(statement, variable)));
}

/** Finds a hidden check's title in the kept code, which happens if one table lists both hidden and visible checks. */
function findHiddenTitle(
  kept: ts.Node[],
  checks: readonly DeclaredCheck[],
  graph: DependencyGraph,
): ts.Node | undefined {
  const isHiddenTitle = (text: string): boolean => {
    const withTitle = checks.filter(({ title }) => title === text);
    // A single word could be anything, such as a method's name.
    return /\s/.test(text) && withTitle.length > 0 && withTitle.every(({ hidden }) => hidden);
  };
  return kept
    .flatMap((part) => graph.nodesIn(part))
    .find((node) => isStringLiteral(node) && isHiddenTitle(node.text));
}
