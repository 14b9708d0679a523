// Bundles each program of the grader into one file in dist/. Small libraries go in too: from
// node_modules, execa alone takes a fifth of a second to load.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

await build({
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  entryPoints: {
    grade: "grader/cli/main.ts",
    bench: "grader/bench/main.ts",
    worker: "grader/judge/worker.ts",
    "class-suite": "grader/judge/class-suite.ts",
    "class-environment": "grader/judge/class-environment.ts",
    "plain-environment": "grader/judge/plain-environment.ts",
    "spec-api": "grader/spec/index.ts",
    "node-guest-boot": "grader/languages/typescript/guest/boot.ts",
    "node-guest": "grader/languages/typescript/guest/main.ts",
  },
  outdir: "dist",
  bundle: true,
  external: ["esbuild", "jest", "jest/*", "jest-environment-node", "pidusage", "tinyglobby", "ts-jest", "typescript"],
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  platform: "node",
  target: "node20",
  // Keeps `import()` lazy without Node's slower ES module loader.
  supported: { "dynamic-import": false },
  logLevel: "warning",
});
