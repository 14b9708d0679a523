// javac's own warnings are the linter for our Java. Compiling for 11 rejects newer features.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execaSync } from "execa";
import { globSync } from "tinyglobby";

const PROGRAMS = [
  ["grader/languages/java/**/*.java"],
  ["fixtures/starters/**/*.java", "fixtures/provided/*.java"],
  ["grader/init/template/java/reference/**/*.java", "grader/bench/data/container/*.java"],
];

/** For the adapters. Debian's package junit5 has it. */
const JUNIT = process.env.PLUMBLINE_TEST_JUNIT ?? "/usr/share/java/junit-platform-console-standalone.jar";

const out = mkdtempSync(path.join(tmpdir(), "plumbline-lint-"));
for (const patterns of PROGRAMS) {
  const options = [
    "--release",
    "11",
    "-Xlint:all,-serial,-path,-classfile",
    "-Werror",
    "-encoding",
    "UTF-8",
    "-d",
    out,
  ];
  const { failed, code } = execaSync("javac", [...options, "--class-path", JUNIT, ...globSync(patterns)], {
    stdio: "inherit",
    reject: false,
  });
  if (code === "ENOENT") console.error("Linting the Java sources needs a JDK's javac on PATH.");
  if (failed) process.exitCode = 1;
}
rmSync(out, { recursive: true });
