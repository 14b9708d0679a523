// The libraries that JUnit tests need, and how to recognise them.

import { readFileSync } from "node:fs";
import { type Unzipped, unzipSync } from "fflate";
import { BrokenAssignment, messageOf } from "../../../common/faults";
import type { SourceFile } from "../../../common/source-file";
import { codeOf } from "../../code-of";

export interface Library {
  group: string;
  artifact: string;
  /** A class that only it has. */
  marker: string;
  /** Tests need it if their code matches. */
  neededBy: RegExp;
}

export const JUPITER = /\borg\.junit\.jupiter\b/;
export const JUNIT_4 = /\borg\.junit\.(?!jupiter|platform)|\bjunit\.framework\b/;

const library = (coordinates: string, marker: string, neededBy: RegExp): Library => {
  const [group, artifact] = coordinates.split(":");
  return { group, artifact, marker: `${marker}.class`, neededBy };
};

const LIBRARIES = [
  library("junit:junit", "org/junit/Test", JUNIT_4),
  library(
    "org.hamcrest:hamcrest-core",
    "org/hamcrest/SelfDescribing",
    new RegExp(`${JUNIT_4.source}|\\borg\\.hamcrest\\b`),
  ),
  library(
    "org.hamcrest:hamcrest",
    "org/hamcrest/Matchers",
    /\borg\.hamcrest\.(Matchers|collection|number|text|beans)\b/,
  ),
  library("org.junit.jupiter:junit-jupiter-api", "org/junit/jupiter/api/Test", JUPITER),
  library("org.junit.jupiter:junit-jupiter-engine", "org/junit/jupiter/engine/JupiterTestEngine", JUPITER),
  library(
    "org.junit.jupiter:junit-jupiter-params",
    "org/junit/jupiter/params/ParameterizedTest",
    /\borg\.junit\.jupiter\.params\b/,
  ),
  library(
    "org.junit.platform:junit-platform-commons",
    "org/junit/platform/commons/util/Preconditions",
    JUPITER,
  ),
  library("org.junit.platform:junit-platform-engine", "org/junit/platform/engine/TestEngine", JUPITER),
  library("org.junit.platform:junit-platform-launcher", "org/junit/platform/launcher/Launcher", JUPITER),
  library("org.opentest4j:opentest4j", "org/opentest4j/AssertionFailedError", JUPITER),
  library("org.assertj:assertj-core", "org/assertj/core/api/Assertions", /\borg\.assertj\b/),
];

/** Whether a file's code names JUnit or an assertion library. */
export function usesTestLibrary({ text }: SourceFile): boolean {
  return LIBRARIES.some(({ neededBy }) => neededBy.test(codeOf(text)));
}

export function missingLibraries(tests: readonly SourceFile[], jars: readonly string[]): Library[] {
  const code = tests.map(({ text }) => codeOf(text)).join("\n");
  const present = new Set<string>();
  for (const jar of jars) readJar(jar, (name) => present.add(name) && false);
  return LIBRARIES.filter(({ marker, neededBy }) => neededBy.test(code) && !present.has(marker));
}

/** Names each jar, and says where to put it. */
export function describeMissing(missing: readonly Library[], folder: string): string {
  const isJupiter = ({ neededBy }: Library): boolean => neededBy === JUPITER;
  const lines = missing.map(
    ({ group, artifact }) => `\n  ${artifact}.jar (${group}:${artifact} on Maven Central)`,
  );
  const single = missing.some(isJupiter)
    ? " One jar, junit-platform-console-standalone.jar, has all of JUnit."
    : "";
  return `The tests need ${missing.length === 1 ? "a jar that is" : "jars that are"} missing:${lines.join("")}\nPut ${missing.length === 1 ? "it" : "them"} in ${folder}.${single}`;
}

export function readJar(jar: string, isWanted: (name: string) => boolean): Unzipped {
  try {
    return unzipSync(readFileSync(jar), { filter: ({ name }) => isWanted(name) });
  } catch (error) {
    throw new BrokenAssignment(`${jar} cannot be read as a jar: ${messageOf(error)}`);
  }
}
