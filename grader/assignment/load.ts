import { hash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { decodeText } from "../common/decode";
import { hashFiles } from "../common/hash";
import { type SourceFile, stemOf } from "../common/source-file";
import { type Assignment, EDITOR_TYPES_NAME, EQUIVALENTS_NAME } from "./assignment";
import { checkFilesOfKit, findCheckFiles } from "./check-files";
import { fingerprintOfCode, KIT_FILES, readKit, readKitFile } from "./kit";
import { DEFAULT_LIMITS } from "./limits";
import { MANIFEST_NAME, readManifest } from "./manifest";
import { misconceptionsIn } from "./misconceptions";
import { otherModulesOf } from "./other-modules";
import { readReleasedStarters, RELEASED_STARTERS_NAME } from "./released-starters";
import { DEFAULT_SEED } from "./seed";
import type { Requirements } from "./requirements";
import { asProgram, readWrittenModules } from "./written-modules";
import { readCodeRules } from "./code-rules";
import { readPairs } from "./pairs";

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
  const specFolderFiles = readAll(folder, [
    JARS,
    ...(kit ? ["*.tgz"] : [RELEASED_STARTERS_NAME, EDITOR_TYPES_NAME]),
  ]);
  const specs = { path: folder, files: specFolderFiles };
  const pairs = readPairs(file, specs);
  const hasOnlyPairs =
    pairs.length > 0 && !manifest.tests && !specFolderFiles.some((each) => each.path.endsWith(".spec.ts"));
  const usualReference = `../../reference/${manifest.name}`;
  const needsReference =
    !hasOnlyPairs || manifest.reference !== undefined || existsSync(path.resolve(folder, usualReference));
  const referenceFolder =
    kit || !needsReference ? undefined : folderAt("reference", manifest.reference ?? usualReference);
  const optionalFolder = (setting: "starter" | "provided" | "play"): string | undefined =>
    manifest[setting] === undefined ? undefined : folderAt(setting, manifest[setting]);
  const defaultStarter = path.resolve(folder, "../../fixtures/starters", manifest.name);
  const starterFolder =
    optionalFolder("starter") ?? (!kit && existsSync(defaultStarter) ? defaultStarter : undefined);
  const providedFolder = optionalFolder("provided");
  const provided = providedFolder ? readAll(providedFolder, [JARS]) : [];
  const jars = providedFolder ? jarsIn(providedFolder) : [];
  const providedNames = provided.map((each) => stemOf(each.path));
  const { modules, types, signatures, isFromReference } =
    kit && !manifest.modules
      ? readKitFile<Requirements>(kit, KIT_FILES.requirements)
      : readWrittenModules(
          hasOnlyPairs ? { ...file, manifest: { modules: asProgram("Main"), ...manifest } } : file,
          providedNames,
        );

  const pauseModule = manifest.pause?.split(".")[0];
  if (pauseModule && !providedNames.includes(pauseModule)) {
    throw faultAt(["pause"], `"pause" names ${pauseModule}, which is not in the provided folder.`);
  }

  const reference = (referenceFolder ? readAll(referenceFolder) : []).filter(
    (each) => each.path !== EQUIVALENTS_NAME,
  );
  const [testJars, providedJars] = [jarsIn(folder), jars].map((files) => files.map(fingerprintOfJar));
  const hashWith = (own: SourceFile[]): string =>
    hashParts({ specs: [...own, ...testJars], reference, provided: [...provided, ...providedJars] });
  return {
    name: manifest.name,
    title: manifest.title ?? manifest.name,
    folder,
    hash: hashWith(specFolderFiles),
    hashOfChecks: hashWith(
      specFolderFiles.map((each) =>
        each.path === MANIFEST_NAME
          ? { ...each, text: JSON.stringify({ ...manifest, policy: undefined }) }
          : each,
      ),
    ),
    seed: kit?.seed ?? manifest.seed ?? DEFAULT_SEED,
    modules,
    types,
    signatures,
    isFromReference,
    otherModules: kit?.otherModules ?? otherModulesOf(folder, Object.keys(manifest.modules ?? {})),
    ...(kit
      ? checkFilesOfKit(file, specs, kit)
      : findCheckFiles(file, specs, { path: referenceFolder ?? folder, files: reference })),
    pairs,
    codeRules: readCodeRules(file),
    referenceFolder,
    kit,
    starterFolder,
    starterFingerprints: kit?.starters ?? starterFingerprintsOf(folder, starterFolder),
    misconceptions: referenceFolder ? misconceptionsIn(reference, referenceFolder) : [],
    providedFolder,
    provided,
    jars,
    pause: manifest.pause,
    fileAccess: manifest.fileAccess ?? pairs.some(({ files }) => files.length > 0),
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

export function jarsIn(folder: string): string[] {
  return globSync(JARS, { cwd: folder, ignore: ["**/node_modules"], absolute: true }).sort();
}

export function readAll(folder: string, ignored: string[] = []): SourceFile[] {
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
