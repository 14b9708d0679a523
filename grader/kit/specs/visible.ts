import ts = require("typescript");
import { BrokenAssignment } from "../../common/faults";
import type { DeclaredCheck } from "../recording";
import { bodyOfDescribe, isDeclaration, partsOf, placeOf, runsAtOnce } from "./parts";
import { sharedTableAmong } from "./shared-tables";
import { isText, type Usable, type Uses } from "./uses";

export interface Entries {
  specFiles: string[];
  /** Loaded by name, and kept whole. */
  others: string[];
}

/** All that the visible checks and the simulation need, and nothing that only a hidden check does. */
export function visibleParts(
  uses: Uses,
  { specFiles, others }: Entries,
  checks: readonly DeclaredCheck[],
): Set<Usable> {
  const statements = new Map(checks.map((check) => [check, statementOf(check, uses)]));
  const [hidden, visible] = [true, false].map((isHidden) =>
    checks.filter((check) => Boolean(check.hidden) === isHidden).map((check) => statements.get(check)!),
  );
  const mixed = hidden.find((statement) => visible.includes(statement));
  if (mixed)
    throw new BrokenAssignment(
      `${placeOf(mixed)}: this statement declares both hidden and visible checks, so a kit cannot leave the hidden ones out. Give them a statement of their own.`,
    );

  const holdsHidden = (node: ts.Node): boolean =>
    hidden.some((statement) => ts.findAncestor(statement, (each) => each === node));
  const roots = [
    ...visible,
    ...specFiles.filter((file) => !holdsHidden(uses.sourceOf(file)!)),
    ...others.flatMap((file) => [file, ...partsOf(uses.sourceOf(file)!)]),
  ];
  const kept = uses.reachedFrom(roots, (statement) => !holdsHidden(statement));

  const needed = uses.reachedFrom(roots, () => false);
  const [exposed] = [...uses.reachedFrom(hidden, () => false)].filter(
    (each) => typeof each !== "string" && !isImport(each) && kept.has(each) && !needed.has(each),
  ) as ts.Node[];
  const shown =
    exposed ??
    refillAmong(kept, hidden, visible, uses) ??
    hidden.find((statement) => kept.has(statement)) ??
    titleAmong(kept, checks, uses) ??
    sharedTableAmong(kept, hidden, uses);
  if (shown)
    throw new BrokenAssignment(
      `${placeOf(shown)}: this belongs to a hidden check, but other code uses it too, so students would see it. Move it into the check, or into a spec file of hidden checks alone.`,
    );
  return kept;
}

/** The statement that was running as the check was declared. */
function statementOf({ id, declaredAt }: DeclaredCheck, uses: Uses): ts.Node {
  for (const { file, line, column } of declaredAt) {
    const source = uses.sourceOf(file);
    if (!source) continue;
    const position = source.getLineStarts()[line - 1] + column - 1;
    const part = partsOf(source).findLast((each) => each.getStart() <= position && position < each.end);
    if (part && !bodyOfDescribe(part) && runsAtOnce(part, position)) return part;
  }
  throw new BrokenAssignment(
    `A kit cannot tell which statement declares the check ${id}. Declare it at the top level of a spec file.`,
  );
}

/** A statement that gives a variable new contents after a visible check, and just before a hidden one reads it. */
function refillAmong(
  kept: Set<Usable>,
  hidden: ts.Node[],
  visible: ts.Node[],
  uses: Uses,
): ts.Node | undefined {
  const variablesOf = (part: ts.Node): Usable[] =>
    [...uses.reachedFrom([part], () => false)].filter(
      (each) => typeof each !== "string" && ts.isVariableDeclaration(each),
    );
  return [...kept]
    .filter((each) => typeof each !== "string")
    .filter((part) => !isDeclaration(part) && !bodyOfDescribe(part) && !visible.includes(part))
    .find((statement) =>
      variablesOf(statement).some((variable) => {
        const readers = [...hidden, ...visible]
          .filter(
            (each) =>
              each.getSourceFile() === statement.getSourceFile() && variablesOf(each).includes(variable),
          )
          .sort((a, b) => a.pos - b.pos);
        const next = readers.findIndex(({ pos }) => pos > statement.pos);
        return (
          hidden.includes(readers[next]) && readers.slice(0, next).some((each) => visible.includes(each))
        );
      }),
    );
}

function isImport(part: ts.Node): boolean {
  return isDeclaration(part) && ts.findAncestor(part, ts.isImportDeclaration) !== undefined;
}

/** A table of checks that the visible ones read too shows by a hidden title in it. */
function titleAmong(kept: Set<Usable>, checks: readonly DeclaredCheck[], uses: Uses): ts.Node | undefined {
  const isSecret = (text: string): boolean =>
    /\s/.test(text) &&
    checks.some(({ title }) => title === text) &&
    checks.every(({ title, hidden }) => hidden || title !== text);
  return [...kept]
    .flatMap((each) => (typeof each === "string" ? [] : uses.nodesIn(each)))
    .find((node) => isText(node) && isSecret(node.text));
}
