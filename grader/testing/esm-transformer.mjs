// A Jest transformer for packages that ship only ES modules, which tests cannot `require`.
// It bundles a package's entry point into one CommonJS module, as the build does.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";

const lockFile = readFileSync(new URL("../../package-lock.json", import.meta.url));

export default {
  // A bundle can change while its entry point stays the same.
  getCacheKey: (_, file) => createHash("sha256").update(file).update(lockFile).digest("hex"),
  process(_, file) {
    const { outputFiles } = buildSync({ entryPoints: [file], bundle: true, platform: "node", write: false });
    return { code: outputFiles[0].text };
  },
};
