import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { decodeText } from "../common/decode";
import { BrokenAssignment } from "../common/faults";
import { hashFiles } from "../common/hash";
import { type SourceFile, stemOf } from "../common/source-file";
import type { Assignment } from "./assignment";
import { DEFAULT_LIMITS } from "./limits";
import { MANIFEST_NAME, type ManifestFile, readManifest } from "./manifest";
import { misconceptionsIn } from "./misconceptions";
import { parseSignature, type Signature } from "./signature";

export function loadAssignment(folder: string): Assignment {
  const file = readManifest(path.join(folder, MANIFEST_NAME));
  const { manifest, faultAt } = file;

  const folderAt = (setting: string, relative: string): string => {
    const target = path.resolve(folder, relative);
    if (existsSync(target) && statSync(target).isDirectory()) return target;
    throw faultAt([setting], `the ${setting} folder is missing: ${target}`);
  };
  const signatures = readSignatures(file);
  const referenceFolder = folderAt("reference", manifest.reference ?? `../../reference/${manifest.name}`);
  const provided = manifest.provided === undefined ? [] : readAll(folderAt("provided", manifest.provided));

  const pauseModule = manifest.pause?.split(".")[0];
  if (pauseModule && !provided.some((each) => stemOf(each.path) === pauseModule)) {
    throw faultAt(["pause"], `"pause" names ${pauseModule}, which is not in the provided folder.`);
  }

  const specFolderFiles = readAll(folder);
  const reference = readAll(referenceFolder);
  return {
    name: manifest.name,
    title: manifest.title ?? manifest.name,
    hash: hashParts({ specs: specFolderFiles, reference, provided }),
    seed: manifest.seed ?? 1,
    modules: Object.keys(manifest.modules),
    signatures,
    specFiles: orderSpecFiles(folder, specFolderFiles, file),
    referenceFolder,
    starterFolder:
      manifest.starter === undefined
        ? [path.resolve(folder, "../../fixtures/starters", manifest.name)].find(existsSync)
        : folderAt("starter", manifest.starter),
    misconceptions: misconceptionsIn(reference, referenceFolder),
    provided,
    pause: manifest.pause,
    playFolder: manifest.play === undefined ? undefined : folderAt("play", manifest.play),
    limits: { ...DEFAULT_LIMITS, ...manifest.limits },
  };
}

function readSignatures({ manifest, faultAt }: ManifestFile): Signature[] {
  const signatures: Signature[] = [];
  const classes = Object.keys(manifest.modules).filter((module) =>
    Object.keys(manifest.modules[module]).some((text) => text.startsWith(`${module}(`)),
  );
  for (const [module, members] of Object.entries(manifest.modules)) {
    for (const text of Object.keys(members)) {
      const place = ["modules", module, text];
      const signature = parseSignature(module, text, classes);
      if (!signature) {
        throw faultAt(
          place,
          `"${text}" is not a signature. Write it like "static int count(char[][] grid, String word)", ` +
            `"int size()" or "${module}(int most)", with int, double, boolean, char, String, arrays of them and required classes.`,
        );
      }
      const problem = problemWith(signature, text, classes, signatures);
      if (problem) throw faultAt(place, problem);
      signatures.push(signature);
    }
  }
  return signatures;
}

function problemWith(
  { kind, module, name }: Signature,
  text: string,
  classes: readonly string[],
  earlier: readonly Signature[],
): string | undefined {
  if (kind === "instance" && name === module)
    return `"${text}" has the name of its class. A constructor has no result type: write "${text.slice(text.indexOf(`${name}(`))}".`;
  if (kind === "instance" && !classes.includes(module))
    return `"${text}" is not static, so ${module} needs a constructor, such as "${module}()".`;
  // `await` would call the one, and the other would hide an object's batches.
  if (kind === "instance" && ["then", "batch"].includes(name))
    return `a method of an object cannot be named ${name}, which has another meaning in a spec.`;

  // A spec knows the methods of objects by their class, and all others by their name alone.
  const twin = earlier.find(
    (other) =>
      other.name === name && (other.module === module || (other.kind !== "instance" && kind !== "instance")),
  );
  if (twin?.kind === "constructor" && kind === "constructor")
    return `${module} has two constructors, and may have only one.`;
  return twin && `two required methods are named ${name}.`;
}

function orderSpecFiles(folder: string, files: SourceFile[], { manifest, faultAt }: ManifestFile): string[] {
  const found = files.map((file) => file.path).filter((name) => name.endsWith(".spec.ts"));
  const listed = manifest.specs ?? [];
  listed.forEach((name, index) => {
    if (!found.includes(name)) throw faultAt(["specs", index], `there is no spec file "${name}".`);
  });
  if (found.length === 0) throw new BrokenAssignment(`${folder} has no *.spec.ts file, so no checks.`);
  return [...new Set([...listed, ...found])].map((name) => path.resolve(folder, name));
}

function readAll(folder: string): SourceFile[] {
  return globSync("**", { cwd: folder, ignore: ["**/node_modules"] })
    .sort()
    .map((name) => ({ path: name, text: decodeText(readFileSync(path.join(folder, name))) }));
}

function hashParts(parts: Record<string, SourceFile[]>): string {
  return hashFiles(Object.entries(parts).map(([part, files]) => ({ path: part, text: hashFiles(files) })));
}
