// Tests name the reference's classes, so a student's are moved to the same packages first.

import type { JUnitSuite } from "../../../assignment/suite";
import type { SourceFile } from "../../../common/source-file";
import { type Node, replacing, type TextEdit, withEdits } from "../../../syntax/tree";
import type { Sources } from "../../language";
import { isJava, isName, nameIn, type Outline, outlineOf } from "../compile/outline";
import type { Definition } from "../../../syntax/dialect";
import { dialect } from "../dialect";

/** Also renames a class of the student's whose name the tests need for another. Line numbers stay the same. */
export function fitToTests(
  { files, modules }: Sources,
  junit: JUnitSuite,
  tests: readonly SourceFile[],
): Sources {
  const java = files.filter(({ path }) => isJava(path));
  const moves = new Map<string, string>();
  for (const [module, file] of [...modules].reverse())
    if (Object.hasOwn(junit.packages, module)) moves.set(outlineOf(file).packageName, junit.packages[module]);
  // No other package can see the default one, so whatever uses a class that moves there must follow it.
  for (const [from, to] of moves) {
    const users = from && !to ? java.filter((file) => qualifiersIn(file, from).length > 0) : [];
    for (const { packageName } of users.map(outlineOf))
      if (!moves.has(packageName)) moves.set(packageName, "");
  }
  const clashes = clashesOf(java, tests, junit);
  const fitted = new Map(
    java.map((file) => [file, withEdits(file, [...moveEdits(file, moves, java), ...renames(file, clashes)])]),
  );
  return {
    files: [...fitted.values()],
    modules: new Map([...modules].map(([name, file]) => [name, fitted.get(file)!])),
  };
}

/** compile-tests.ts hides a class whose name means something else in the tests, but a supertype cannot be hidden. */
function clashesOf(
  java: readonly SourceFile[],
  tests: readonly SourceFile[],
  { declared }: JUnitSuite,
): string[] {
  const supertypes = definitionsIn(java).flatMap((each) => each.supertypes ?? []);
  const isTaken = (name: string, { topLevelTypes, mentions }: Outline): boolean =>
    topLevelTypes.includes(name) ||
    (mentions.has(name) && supertypes.includes(name) && !declared.includes(name));
  return java
    .flatMap((file) => outlineOf(file).topLevelTypes)
    .filter((name) => tests.some((test) => isTaken(name, outlineOf(test))));
}

function renames(file: SourceFile, clashes: readonly string[]): TextEdit[] {
  return outlineOf(file)
    .tokens.filter(
      (token) => isName(token) && clashes.includes(token.text) && !token.parent!.text.startsWith("java."),
    )
    .map((name) => replacing(name, `${name.text}_`));
}

function moveEdits(
  file: SourceFile,
  moves: ReadonlyMap<string, string>,
  java: readonly SourceFile[],
): TextEdit[] {
  const { root, packageName } = outlineOf(file);
  const target = moves.get(packageName) ?? packageName;
  const { start, end } = root.childOfType("package_declaration") ?? { start: 0, end: 0 };
  const edits = [...moves].flatMap(([from, to]) =>
    (from === to ? [] : qualifiersIn(file, from)).flatMap((qualifier): TextEdit[] => {
      if (to) return [replacing(qualifier, to)];
      const statement = qualifier.ancestor((node) => node.is("import_declaration"));
      if (statement) return [replacing(statement), ...spelledOut(statement, from, java)];
      return [{ start: qualifier.start, end: qualifier.parent!.children.at(-1)!.start, replacement: "" }];
    }),
  );
  return target === packageName
    ? edits
    : [{ start, end, replacement: target && `package ${target}; ` }, ...edits];
}

/** Where a package's name stands before that of a class, or before a star. */
function qualifiersIn(file: SourceFile, packageName: string): Node[] {
  return outlineOf(file)
    .root.descendants((node) => node.is("package_declaration"))
    .filter(
      ({ start, end }) => end - start === packageName.length && file.text.startsWith(packageName, start),
    )
    .filter(({ end, parent }) => /^\.[A-Z*]/.test(file.text.slice(end, end + 2)) && parent!.end > end);
}

/** Nothing can be imported from the default package, so each use of an imported member gets its class's name. */
function spelledOut(statement: Node, packageName: string, java: readonly SourceFile[]): TextEdit[] {
  const path = nameIn(statement).split(".").slice(packageName.split(".").length);
  const member = statement.childOfType("asterisk") ? undefined : path.pop();
  if (path.length === 0) return [];
  const imported = definitionsIn(java)
    .filter(({ isStatic, scope }) => isStatic && scope.get("name")?.text === path.at(-1))
    .map(({ name }) => name);
  const own = definitionsIn([statement.file])
    .filter(({ kind }) => kind !== "import")
    .map(({ name }) => name);
  return outlineOf(statement.file)
    .root.descendants()
    .flatMap((node) => {
      const use = node.parent && dialect.useAt(node);
      const isImported =
        use && !use.receiver && (member ? [member] : imported).includes(use.name) && !own.includes(use.name);
      return isImported ? { start: node.start, end: node.start, replacement: `${path.join(".")}.` } : [];
    });
}

function definitionsIn(files: readonly SourceFile[]): Definition[] {
  return files.flatMap((file) =>
    outlineOf(file)
      .root.descendants()
      .flatMap((node) => dialect.definitionsAt(node)),
  );
}
