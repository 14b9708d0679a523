import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { bin, engines, exports, files, name, types, version } from "../../package.json";
import { packageRoot } from "../common/installation";
import unbundled from "../common/unbundled.json";
import { asJson, type Files, readFiles } from "./files";

/** What the bundles load as they grade, and the types of a spec. The other libraries are in the bundles. */
const DEPENDENCIES = ["@types/jest", "fast-check", ...unbundled].sort();

/** The template in grader/init holds solutions. */
const FOR_INSTRUCTORS = ["dist/{kit,verify}-worker.js", "grader/{init,kit,gradescope}/**"];
const LEFT_OUT = { kit: [...FOR_INSTRUCTORS, "dist/autograder.js"], autograder: FOR_INSTRUCTORS };

/**
 * This very grader as an npm package: the program alone, with no assignment, template or doc, since those
 * hold solutions. Its name changes with its contents, so that npm installs a new one.
 */
export async function packGrader(
  purpose: keyof typeof LEFT_OUT = "kit",
): Promise<{ name: string; bytes: Uint8Array }> {
  const program = files.filter((pattern) => /^!?(dist|grader)\b/.test(pattern));
  const dependencies = Object.fromEntries(DEPENDENCIES.map((each) => [each, installedVersionOf(each)]));
  const contents: Files = new Map([
    ["package.json", asJson({ name, version, private: true, bin, types, exports, engines, dependencies })],
    ...readFiles(packageRoot, [...program, ...LEFT_OUT[purpose].map((pattern) => `!${pattern}`)]),
  ]);

  const archive = pack();
  for (const [file, bytes] of contents) {
    const mode = file === bin.grade ? 0o755 : 0o644;
    archive.entry({ name: `package/${file}`, mode, mtime: new Date(0) }, Buffer.from(bytes));
  }
  archive.finalize();
  const tar = await buffer(archive);
  return { name: `${name}-${hash("sha256", tar).slice(0, 8)}.tgz`, bytes: gzipSync(tar) };
}

function installedVersionOf(dependency: string): string {
  const manifest = readFileSync(require.resolve(`${dependency}/package.json`), "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}
