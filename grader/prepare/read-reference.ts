import path from "node:path";
import type { Assignment } from "../assignment/assignment";
import { MANIFEST_NAME, readManifest } from "../assignment/manifest";
import { OmitList } from "../assignment/omit";
import { belongsToTests } from "../assignment/suite";
import { BrokenAssignment } from "../common/faults";
import { type SourceFile, stemOf } from "../common/source-file";
import { listOf } from "../common/words";
import type { Reference } from "../languages/language";
import { languageOf, LANGUAGES } from "../languages/registry";
import { Rejection } from "../results/rejection";
import { referenceFiles, testedModules } from "./read";
import { isNamedFor } from "../languages/module-names";
import { MAIN } from "../types/signature";
import { mainOf } from "../assignment/written-modules";

/** Reads what students must write from the files directly in the reference's folder. `shownFolder` is for messages. */
export async function readReference(
  assignment: Assignment,
  shownFolder = assignment.referenceFolder,
): Promise<Reference> {
  const fault = (problem: string): Error =>
    new BrokenAssignment(`The reference in ${shownFolder} cannot be used: ${problem}`);
  const { manifest, faultAt } = readManifest(path.join(assignment.folder, MANIFEST_NAME));
  const omitted = new OmitList(manifest.omit);
  let reference: Reference;
  try {
    reference = await readIn(assignment, omitted);
  } catch (error) {
    throw error instanceof Rejection ? fault(error.message) : error;
  }

  const { requirements } = reference;
  const signatures = requirements.signatures.filter((each) => !omitted.hasSignature(each));
  const unmatched = omitted.indexOfUnmatched();
  if (unmatched >= 0)
    throw faultAt(["omit", unmatched], `the reference has no public ${manifest.omit![unmatched]}.`);
  if (signatures.length === 0 && !assignment.suite && assignment.pairs.length === 0)
    throw fault("it exports nothing, and makes nothing public.");
  const modules = [...new Set([...requirements.modules, ...testedModules(assignment).keys()])];
  // A script has no main to read.
  if (assignment.pairs.length > 0 && !signatures.some(({ name }) => name === MAIN))
    signatures.push(mainOf(modules.find((name) => isNamedFor("Main", name)) ?? modules[0]));
  return { ...reference, requirements: { ...requirements, modules, signatures, isFromReference: true } };
}

async function readIn(assignment: Assignment, omitted: OmitList): Promise<Reference> {
  const all = (await referenceFiles(assignment)).filter(
    (file) => !/^(alternatives|misconceptions)\//.test(file.path),
  );
  const tested = new Map([...testedModules(assignment)].map(([name, path]) => [path, name]));
  const { suite, specFiles, provided, pairs } = assignment;
  const isProgram = (file: SourceFile): boolean =>
    pairs.length > 0 &&
    (isNamedFor("Main", file.path) ||
      languageOf(file.path)?.outline(file, all).defines.includes(MAIN) === true);
  const isModule = (file: SourceFile): boolean => {
    const { path } = file;
    if (!suite) return !path.includes("/");
    const mayBeChecked =
      (specFiles.length > 0 || isProgram(file)) && !path.includes("/") && !belongsToTests(path);
    return tested.has(path) || (mayBeChecked && !provided.some((each) => stemOf(each.path) === stemOf(path)));
  };
  const topLevel = all.filter(isModule);
  const [language, another] = LANGUAGES.filter((each) => topLevel.some((file) => each.isSource(file.path)));
  if (!language)
    throw new Rejection(
      "not-found",
      suite ? "the tests import none of its files." : "its folder holds no source file.",
    );
  if (another)
    throw new Rejection(
      "needs-review",
      `${listOf(topLevel.map((file) => file.path))} are in different languages.`,
    );

  const files = all.filter((file) => language.isSource(file.path) || language.isData(file.path));
  const sources = topLevel.filter((file) => language.isSource(file.path) && !language.isAuxiliary(file.path));
  const written = sources.filter((file) => !sources.some((other) => language.isCompiledFrom(file, other)));
  const modules = new Map(
    written
      .map((file) => [tested.get(file.path) ?? stemOf(file.path), file] as const)
      .filter(([name]) => !omitted.has(name)),
  );
  if (modules.size === 0) throw new Rejection("not-found", "it has no module that students could write.");
  return language.readReference({ files, modules }, assignment, omitted);
}
