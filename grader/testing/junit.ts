import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { SubmissionResult } from "../results/results";
import { testNeeding } from "./needs";
import type { Files } from "./workspace";

const DEBIAN = "/usr/share/java";

export const testWithJUnit = testNeeding(
  "a JDK, and Debian's junit5 and libassertj-core-java",
  ["junit-platform-console-standalone", "assertj-core"].every((name) =>
    existsSync(path.join(DEBIAN, `${name}.jar`)),
  ),
);

export function debianJar(name: string): Buffer {
  return readFileSync(path.join(DEBIAN, `${name}.jar`));
}

/** Debian's jars of these names, in lib/. */
export function jars(...names: string[]): Files {
  return Object.fromEntries(names.map((name) => [`lib/${name}.jar`, debianJar(name)]));
}

export function failedTitles({ checks }: SubmissionResult): string[] {
  return checks
    .filter(({ status }) => status === "failed")
    .map(({ title }) => title)
    .sort();
}
