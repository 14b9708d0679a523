// Tests name the reference's classes, so a student's are moved to the same packages first.

import type { JUnitSuite } from "../../../assignment/suite";
import type { SourceFile } from "../../../common/source-file";
import { type Node, replacing, type TextEdit, withEdits } from "../../../syntax/tree";
import type { Sources } from "../../language";
import { isJava, isName, nameIn, outlineOf } from "../compile/outline";

/** Also renames any class of the student's that has the name of one of the tests'. Line numbers stay the same. */
export function fitToTests(
  { files, modules }: Sources,
  junit: JUnitSuite,
  tests: readonly SourceFile[],
): Sources {
  const moves = new Map<string, string>();
  for (const [module, file] of [...modules].reverse())
    if (Object.hasOwn(junit.packages, module)) moves.set(outlineOf(file).packageName, junit.packages[module]);
  const java = files.filter(({ path }) => isJava(path));
  const ownTypes = java.flatMap((file) => outlineOf(file).topLevelTypes);
  const clashes = tests
    .flatMap((file) => outlineOf(file).topLevelTypes)
    .filter((name) => ownTypes.includes(name));

  const fitted = new Map(
    java.map((file) => {
      const renames = outlineOf(file).tokens.filter((token) => isName(token) && clashes.includes(token.text));
      return [
        file,
        withEdits(file, [
          ...moveEdits(file, moves),
          ...renames.map((name) => replacing(name, `${name.text}_`)),
        ]),
      ];
    }),
  );
  return {
    files: [...fitted.values()],
    modules: new Map([...modules].map(([name, file]) => [name, fitted.get(file)!])),
  };
}

function moveEdits(file: SourceFile, moves: ReadonlyMap<string, string>): TextEdit[] {
  const { root, packageName } = outlineOf(file);
  const target = moves.get(packageName) ?? packageName;
  const declaration = root.childOfType("package_declaration") ?? { start: 0, end: 0 };
  const imports = root.children
    .filter((each) => each.is("import_declaration"))
    .flatMap((each) => movedImport(each, moves));
  if (target === packageName) return imports;
  return [
    { start: declaration.start, end: declaration.end, replacement: target && `package ${target}; ` },
    ...imports,
  ];
}

function movedImport(node: Node, moves: ReadonlyMap<string, string>): TextEdit | [] {
  const from = nameIn(node).replace(/\.[A-Z].*/, "");
  const to = moves.get(from) ?? from;
  return to === from ? [] : replacing(node, to && node.text.replace(from, to).replace(/\s+/g, " "));
}
