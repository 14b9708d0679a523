// Bundles each program of the grader into one file in dist/. Small libraries go in too: from
// node_modules, execa alone takes a fifth of a second to load.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import { createRequire } from "node:module";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// `npx grade` runs this script every time, and another run may be using dist/ just then.
const STAMP = "dist/built-from";
const inputs = globSync(["grader/**", "fixtures/**", "package*.json"], {
  ignore: ["**/*.test.ts"],
}).sort();
const stamp = inputs
  .reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256"))
  .digest("hex");
if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === stamp) process.exit();

const { build } = await import("esbuild");
const { execaNode } = await import("execa");
rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: {
    grade: "grader/cli/main.ts",
    autograder: "grader/cli/gradescope-main.ts",
    bench: "grader/bench/main.ts",
    "grade-worker": "grader/workers/grade-worker.ts",
    "verify-worker": "grader/verify/worker/main.ts",
    "kit-worker": "grader/kit/worker/main.ts",
    unpack: "grader/intake/archives/unpack-thread.ts",
    precompile: "grader/languages/java/precompile-main.ts",
    "loading-environment": "grader/jest/loading-environment.ts",
    "test-environment": "grader/jest/test-environment.ts",
    "jest-thread": "grader/suites/jest/thread/main.ts",
    "jest-preset": "grader/jest/preset.ts",
    expect: "grader/jest/expect.ts",
    "spec-api": "grader/jest/index.ts",
    "node-guest-boot": "grader/languages/typescript/guest/boot.ts",
    "node-guest": "grader/languages/typescript/guest/main.ts",
  },
  outdir: "dist",
  bundle: true,
  external: [
    "@stryker-mutator/instrumenter",
    ...JSON.parse(readFileSync("grader/common/unbundled.json", "utf8")),
  ],
  alias: {
    // Its default build loads its parts in a way that a bundler cannot follow.
    "jsonc-parser": "jsonc-parser/lib/esm/main.js",
    // Its ES module needs `import.meta`.
    "web-tree-sitter": createRequire(import.meta.url).resolve("web-tree-sitter"),
  },
  platform: "node",
  // Names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  target: "node20",
  // Keeps `import()` lazy without Node's slower ES module loader.
  supported: { "dynamic-import": false },
  logLevel: "warning",
});
// What the report's pages carry inside them.
await build({
  entryPoints: ["student.css", "class.css", "similar.css", "class.ts"].map(
    (name) => `grader/reports/pages/browser/${name}`,
  ),
  outdir: "dist/pages",
  bundle: true,
  minify: true,
  logLevel: "warning",
});
for (const file of [
  "web-tree-sitter/web-tree-sitter.wasm",
  ...["java", "python", "typescript"].map((name) => `@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`),
])
  cpSync(fileURLToPath(import.meta.resolve(file)), `dist/grammars/${file.split("/").at(-1)}`);
await Promise.all([node("dist/precompile.js"), declareSpecApi()]);
writeFileSync(STAMP, stamp);

/** The types of "plumbline". They bring Jest's along, for `expect` and `describe`. */
async function declareSpecApi() {
  const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
  await node(tsc, "--project", "grader/jest/declarations.tsconfig.json");
  // Plain "jest" would find Jest's own package, where Plumbline is installed globally.
  writeFileSync(
    "dist/types/index.d.ts",
    '/// <reference types="@types/jest" />\nexport * from "./jest/index";\n',
  );
}

function node(script, ...args) {
  return execaNode(script, args, { stdio: "inherit", ipc: false });
}
