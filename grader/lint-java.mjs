// javac's own warnings are the linter for our Java. Compiling for 11 keeps out what only a newer JDK has.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { globSync } from "tinyglobby";

const PROGRAMS = [
  ["grader/languages/java/**/*.java"],
  ["fixtures/starters/**/*.java", "fixtures/provided/*.java"],
  ["grader/init/template/java/reference/**/*.java"],
];

const out = mkdtempSync(path.join(tmpdir(), "plumbline-lint-"));
for (const patterns of PROGRAMS) {
  const options = ["--release", "11", "-Xlint:all,-serial", "-Werror", "-encoding", "UTF-8", "-d", out];
  const { status, error } = spawnSync("javac", [...options, ...globSync(patterns)], { stdio: "inherit" });
  if (error) console.error("Linting the Java sources needs a JDK's javac on PATH.");
  if (status !== 0) process.exitCode = 1;
}
rmSync(out, { recursive: true });
