// npm's `prepare`: the build, after mending what npm does wrong in a global install from git.
//
// To prepare a git dependency, npm runs `npm install` in a temporary clone. That run inherits --global, so it
// fetches nothing for the build, and puts a link to the clone where the package is about to be unpacked.
// package.json bundles one small dependency, which makes npm wait for this script before it unpacks the others.

import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";

const { env } = process;
const isGlobal = env.npm_config_global === "true" || env.npm_config_location === "global";
const isTemporaryClone = env._PACOTE_NO_PREPARE_ !== undefined;

if (isGlobal && isTemporaryClone) {
  const lib = process.platform === "win32" ? "" : "lib";
  const destination = path.join(env.npm_config_global_prefix, lib, "node_modules", env.npm_package_name);
  if (existsSync(destination) && realpathSync(destination) === realpathSync(".")) {
    unlinkSync(destination);
    mkdirSync(destination);
  }
  installForTheBuild();
}

await import("./build.mjs");

/** In a folder apart, so that the package.json which is about to be packed stays as it is. */
function installForTheBuild() {
  // Nine packages in ten come with these, and no bundle holds them.
  const notBundled = /jest|eslint|prettier|playwright|^@stryker-mutator\//;
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  const dependencies = Object.entries({ ...manifest.dependencies, ...manifest.devDependencies }).filter(
    ([name]) => !notBundled.test(name),
  );
  const cwd = mkdtempSync("for-the-build-");
  writeFileSync(
    path.join(cwd, "package.json"),
    JSON.stringify({ dependencies: Object.fromEntries(dependencies) }),
  );
  copyFileSync("package-lock.json", path.join(cwd, "package-lock.json"));
  const locally = ["--global=false", "--location=project", "--prefix=."];
  execFileSync(process.execPath, [env.npm_execpath, "ci", ...locally, "--ignore-scripts"], {
    cwd,
    stdio: "inherit",
  });
  renameSync(path.join(cwd, "node_modules"), "node_modules");
  rmSync(cwd, { recursive: true });
}
