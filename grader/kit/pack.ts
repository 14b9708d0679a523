import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { bin, engines, exports, files, name, types, version } from "../../package.json";
import { packageRoot } from "../common/installation";
import { asJson } from "../common/json";
import unbundled from "../common/unbundled.json";
import { type Files, readFiles, under } from "./files";
import path from "node:path";
import { transform } from "esbuild";

/** The libraries that are not bundled, and those whose types a spec needs. */
const ALL = ["@types/jest", "fast-check", ...unbundled].sort();

/** The template in grader/init holds solutions. */
const FOR_INSTRUCTORS = ["dist/{kit,verify}-worker.js", "grader/{init,kit,gradescope}/**"];
const FOR_JEST = ["dist/{jest-*,*-environment}.js", "dist/types/**"];
const PACKAGES = {
  autograder: { leftOut: FOR_INSTRUCTORS, libraries: ALL },
  kit: { leftOut: [...FOR_INSTRUCTORS, "dist/autograder.js"], libraries: ALL },
  "small kit": {
    leftOut: [...FOR_INSTRUCTORS, "dist/autograder.js", ...FOR_JEST],
    libraries: unbundled.filter((each) => !/jest|babel/.test(each)),
  },
};

/**
 * Packs the running grader as an npm package, without the assignments, templates and docs, which contain solutions.
 * The file name has a hash of the contents, so that npm reinstalls the package when it changes. An empty
 * file in the package has that name too, without ".tgz", so that a kit can tell which one is installed.
 */
export async function packGrader(
  purpose: keyof typeof PACKAGES,
): Promise<{ name: string; bytes: Uint8Array }> {
  const program = files.filter((pattern) => /^!?(dist|grader)\b/.test(pattern));
  const { leftOut, libraries } = PACKAGES[purpose];
  const bundleDependencies = libraries.includes("ts-jest") ? undefined : ["typescript"];
  const dependencies = Object.fromEntries(libraries.map((each) => [each, installedVersionOf(each)]));
  const contents: Files = new Map([
    [
      "package.json",
      asJson({
        name,
        version,
        private: true,
        bin,
        types,
        exports,
        engines,
        dependencies,
        bundleDependencies,
      }),
    ],
    ...(bundleDependencies ? await smallTypeScript() : []),
    ...readFiles(packageRoot, [...program, ...leftOut.map((pattern) => `!${pattern}`)]),
  ]);

  const digest = createHash("sha256");
  for (const [file, bytes] of contents) digest.update(file).update(bytes);
  const id = `${name}-${digest.digest("hex").slice(0, 8)}`;
  contents.set(id, "");

  const archive = pack();
  for (const [file, bytes] of contents) {
    const mode = file === bin.grade ? 0o755 : 0o644;
    archive.entry({ name: `package/${file}`, mode, mtime: new Date(0) }, Buffer.from(bytes));
  }
  archive.finalize();
  return { name: `${id}.tgz`, bytes: gzipSync(await buffer(archive)) };
}

/** What we use of it, minified: a fifth of its size. ts-jest would need all of it, as a package of its own. */
async function smallTypeScript(): Promise<Files> {
  const [folder, main] = [path.dirname(require.resolve("typescript/package.json")), "lib/typescript.js"];
  const files = readFiles(folder, ["package.json", "*.txt", main, "lib/lib.{es,decorators}*.d.ts"]);
  for (const [file, text] of files)
    if (file.endsWith(".d.ts")) files.set(file, String(text).replace(/\/\*\*[^]*?\*\//g, ""));
  const { code } = await transform(files.get(main)!, { minify: true, lineLimit: 200 });
  return under("node_modules/typescript", files.set(main, code));
}

function installedVersionOf(dependency: string): string {
  const manifest = readFileSync(require.resolve(`${dependency}/package.json`), "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}
