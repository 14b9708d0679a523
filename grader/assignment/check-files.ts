// Finds the files that an assignment's checks come from.

import path from "node:path";
import { BrokenAssignment } from "../common/faults";
import type { SourceFile } from "../common/source-file";
import type { Assignment } from "./assignment";
import { type Kit, KIT_FILES, KIT_TESTS, readKitFile } from "./kit";
import type { ManifestFile } from "./manifest";
import { isJUnitFile, isSpecWithTests, isTestFile, type Suite } from "./suite";

interface Folder {
  path: string;
  files: SourceFile[];
}

type CheckFiles = Pick<Assignment, "specFiles" | "testFiles" | "suite">;

/** Without `tests` in the manifest, only spec files count. Any other tests are the instructor's own business. */
export function findCheckFiles(file: ManifestFile, specs: Folder, reference: Folder): CheckFiles {
  const { tests } = file.manifest;
  const inReference = reference.files.filter(
    (each) => tests && isTestFile(each) && !/^(alternatives|misconceptions)\//.test(each.path),
  );
  const inSpecs = specs.files.filter((each) =>
    each.path.endsWith(".spec.ts") ? isSpecWithTests(each) : tests && (isTestFile(each) || isJUnitFile(each)),
  );
  const testFiles = [
    ...inReference.map((each) => path.resolve(reference.path, each.path)),
    ...inSpecs.map((each) => path.resolve(specs.path, each.path)),
  ];
  return { specFiles: orderedSpecFiles(file, specs, testFiles.length > 0), testFiles };
}

export function checkFilesOfKit(file: ManifestFile, specs: Folder, kit: Kit): CheckFiles {
  if (!file.manifest.tests) return { specFiles: orderedSpecFiles(file, specs, false), testFiles: [] };
  const suite = { ...readKitFile<Suite>(kit, KIT_FILES.suite), root: path.join(specs.path, KIT_TESTS) };
  const tests = Object.keys(suite.files).map((name) => `${KIT_TESTS}/${name}`);
  const files = specs.files.filter((each) => !tests.includes(each.path));
  return { specFiles: orderedSpecFiles(file, { ...specs, files }, true), testFiles: [], suite };
}

function orderedSpecFiles({ manifest, faultAt }: ManifestFile, specs: Folder, hasTests: boolean): string[] {
  const found = specs.files.filter(isSpecFile).map((each) => each.path);
  const listed = manifest.specs ?? [];
  listed.forEach((name, index) => {
    if (!found.includes(name)) throw faultAt(["specs", index], `there is no spec file "${name}".`);
  });
  if (found.length === 0 && !hasTests && !manifest.pairs && !manifest.codeRules)
    throw new BrokenAssignment(
      `${specs.path} has no *.spec.ts file${manifest.tests ? " and no tests" : ""}, so no checks.`,
    );
  return [...new Set([...listed, ...found])].map((name) => path.resolve(specs.path, name));
}

function isSpecFile(file: SourceFile): boolean {
  return (
    file.path.endsWith(".spec.ts") && (!isSpecWithTests(file) || /\bchecksFor\b|^\s*check\(/m.test(file.text))
  );
}
