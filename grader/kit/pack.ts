import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { bin, engines, exports, files, name, types, version } from "../../package.json";
import { packageRoot } from "../common/installation";
import { asJson } from "../common/json";
import unbundled from "../common/unbundled.json";
import { type Files, readFiles } from "./files";

/** The libraries that are not bundled, and those whose types a spec needs. */
const DEPENDENCIES = ["@types/jest", "fast-check", ...unbundled].sort();

/** The template in grader/init holds solutions. */
const FOR_INSTRUCTORS = ["dist/{kit,verify}-worker.js", "grader/{init,kit,gradescope}/**"];
const LEFT_OUT = { kit: [...FOR_INSTRUCTORS, "dist/autograder.js"], autograder: FOR_INSTRUCTORS };

/**
 * Packs the running grader as an npm package, without the assignments, templates and docs, which contain solutions.
 * The file name has a hash of the contents, so that npm reinstalls the package when it changes.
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
