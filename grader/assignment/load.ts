import { hash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { decodeText } from "../common/decode";
import { BrokenAssignment } from "../common/faults";
import { hashFiles } from "../common/hash";
import { type SourceFile, stemOf } from "../common/source-file";
import { type Assignment, EDITOR_TYPES_NAME, EQUIVALENTS_NAME } from "./assignment";
import { fingerprintOfCode, KIT_FILES, KIT_TESTS, readKit, readKitFile } from "./kit";
import { DEFAULT_LIMITS } from "./limits";
import { type Manifest, MANIFEST_NAME, type ManifestFile, readManifest } from "./manifest";
import { misconceptionsIn } from "./misconceptions";
import { otherModulesOf } from "./other-modules";
import { readReleasedStarters, RELEASED_STARTERS_NAME } from "./released-starters";
import { DEFAULT_SEED } from "./seed";
import type { Requirements } from "./requirements";
import { isSpecWithTests, isTestFile, type Suite } from "./suite";
import { readWrittenModules } from "./written-modules";

const JARS = "**/*.jar";

/** Without `modules` in the manifest, it has no requirements yet: prepare/open-assignment.ts reads them from the reference. */
export function loadAssignment(folder: string): Assignment {
  const file = readManifest(path.join(folder, MANIFEST_NAME));
  const { manifest, faultAt } = file;

  const folderAt = (setting: string, relative: string): string => {
    const target = path.resolve(folder, relative);
    if (existsSync(target) && statSync(target).isDirectory()) return target;
    throw faultAt([setting], `the ${setting} folder is missing: ${target}`);
  };
  const kit = readKit(folder);
  const referenceFolder = kit
    ? undefined
    : folderAt("reference", manifest.reference ?? `../../reference/${manifest.name}`);
  const optionalFolder = (setting: "starter" | "provided" | "play"): string | undefined =>
    manifest[setting] === undefined ? undefined : folderAt(setting, manifest[setting]);
  const defaultStarter = path.resolve(folder, "../../fixtures/starters", manifest.name);
  const starterFolder =
    optionalFolder("starter") ?? (!kit && existsSync(defaultStarter) ? defaultStarter : undefined);
  const providedFolder = optionalFolder("provided");
  const provided = providedFolder ? readAll(providedFolder, [JARS]) : [];
  const jars = providedFolder ? globSync(JARS, { cwd: providedFolder, absolute: true }).sort() : [];
  const providedNames = provided.map((each) => stemOf(each.path));
  const { modules, types, signatures, isFromReference } =
    kit && !manifest.modules
      ? readKitFile<Requirements>(kit, KIT_FILES.requirements)
      : readWrittenModules(file, providedNames);

  const pauseModule = manifest.pause?.split(".")[0];
  if (pauseModule && !providedNames.includes(pauseModule)) {
    throw faultAt(["pause"], `"pause" names ${pauseModule}, which is not in the provided folder.`);
  }

  const specFolderFiles = readAll(folder, kit ? ["*.tgz"] : [RELEASED_STARTERS_NAME, EDITOR_TYPES_NAME]);
  const reference = (referenceFolder ? readAll(referenceFolder) : []).filter(
    (each) => each.path !== EQUIVALENTS_NAME,
  );
  const testFiles = kit
    ? []
    : findTestFiles(
        manifest,
        { path: folder, files: specFolderFiles },
        { path: referenceFolder!, files: reference },
      );
  const suite = kit &&
    manifest.tests && { ...readKitFile<Suite>(kit, KIT_FILES.suite), root: path.join(folder, KIT_TESTS) };
  const specFiles = orderSpecFiles(
    folder,
    specFolderFiles.filter(
      (each) => isSpecFile(each) && !suite?.files[each.path.replace(`${KIT_TESTS}/`, "")],
    ),
    file,
  );
  if (specFiles.length + testFiles.length === 0 && !suite)
    throw new BrokenAssignment(
      `${folder} has no *.spec.ts file${manifest.tests ? " and no tests" : ""}, so no checks.`,
    );
  return {
    name: manifest.name,
    title: manifest.title ?? manifest.name,
    folder,
    hash: hashParts({
      specs: specFolderFiles,
      reference,
      provided: [...provided, ...jars.map(fingerprintOfJar)],
    }),
    seed: kit?.seed ?? manifest.seed ?? DEFAULT_SEED,
    modules,
    types,
    signatures,
    isFromReference,
    otherModules: kit?.otherModules ?? otherModulesOf(folder, Object.keys(manifest.modules ?? {})),
    specFiles,
    testFiles,
    suite,
    referenceFolder,
    kit,
    starterFolder,
    starterFingerprints: kit?.starters ?? starterFingerprintsOf(folder, starterFolder),
    misconceptions: referenceFolder ? misconceptionsIn(reference, referenceFolder) : [],
    providedFolder,
    provided,
    jars,
    pause: manifest.pause,
    fileAccess: manifest.fileAccess ?? false,
    javaVersion: manifest.javaVersion,
    playFolder: optionalFolder("play"),
    limits: { ...DEFAULT_LIMITS, ...manifest.limits },
    policy: manifest.policy ?? {},
  };
}

function starterFingerprintsOf(folder: string, starterFolder: string | undefined): string[] {
  const current = (starterFolder ? readAll(starterFolder) : []).map(({ text }) => fingerprintOfCode(text));
  return [...new Set([...readReleasedStarters(folder), ...current])];
}

function isSpecFile(file: SourceFile): boolean {
  return (
    file.path.endsWith(".spec.ts") && (!isSpecWithTests(file) || /\bchecksFor\b|^\s*check\(/m.test(file.text))
  );
}

interface Folder {
  path: string;
  files: SourceFile[];
}

/** Without `tests` in the manifest, only spec files count. Any other tests are the instructor's own business. */
function findTestFiles({ tests }: Manifest, specs: Folder, reference: Folder): string[] {
  const inSpecs = specs.files.filter((file) =>
    file.path.endsWith(".spec.ts") ? isSpecWithTests(file) : tests && isTestFile(file),
  );
  const inReference = reference.files.filter(
    (file) => tests && isTestFile(file) && !/^(alternatives|misconceptions)\//.test(file.path),
  );
  return [
    ...inReference.map((file) => path.resolve(reference.path, file.path)),
    ...inSpecs.map((file) => path.resolve(specs.path, file.path)),
  ];
}

function orderSpecFiles(folder: string, files: SourceFile[], { manifest, faultAt }: ManifestFile): string[] {
  const found = files.map((file) => file.path);
  const listed = manifest.specs ?? [];
  listed.forEach((name, index) => {
    if (!found.includes(name)) throw faultAt(["specs", index], `there is no spec file "${name}".`);
  });
  return [...new Set([...listed, ...found])].map((name) => path.resolve(folder, name));
}

function readAll(folder: string, ignored: string[] = []): SourceFile[] {
  return globSync("**", { cwd: folder, ignore: ["**/node_modules", ...ignored] })
    .sort()
    .map((name) => ({ path: name, text: decodeText(readFileSync(path.join(folder, name))) }));
}

function fingerprintOfJar(file: string): SourceFile {
  return { path: path.basename(file), text: hash("sha256", readFileSync(file)) };
}

function hashParts(parts: Record<string, SourceFile[]>): string {
  return hashFiles(Object.entries(parts).map(([part, files]) => ({ path: part, text: hashFiles(files) })));
}
