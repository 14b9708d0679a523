// npm's `prepare`: the build, after mending what npm does wrong in a global install from git.
//
// To prepare a git dependency, npm runs `npm install` in a temporary clone. That run inherits --global, so it
// fetches nothing for the build, and puts a link to the clone where the package is about to be unpacked.
// package.json bundles one small dependency, which makes npm wait for this script before it unpacks the others.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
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
  const locally = ["--global=false", "--location=project", "--prefix=."];
  execFileSync(process.execPath, [env.npm_execpath, "ci", ...locally, "--omit=dev", "--ignore-scripts"], {
    env: { ...env, npm_config_include: undefined },
    stdio: "inherit",
  });
}

await import("./build.mjs");
