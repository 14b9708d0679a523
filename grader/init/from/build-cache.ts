// Finds a Maven or Gradle project's jars where that tool has downloaded them. It runs neither tool.

import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { globSync } from "tinyglobby";
import { decodeText } from "../../common/decode";
import type { SourceFile } from "../../common/source-file";
import { classNamesInJars } from "../../languages/java/compile/jars";
import { TEST_JAR } from "./find-files";

const BUILD_FILE = /(^|\/)(pom\.xml|build\.gradle(\.kts)?|libs\.versions\.toml)$/;
const IN_MAVEN =
  /<dependency>\s*<groupId>(?<group>[^<]+)<\/groupId>\s*<artifactId>(?<artifact>[^<]+)<(?<scope>[^]*?)<\/dependency>/g;
const IN_GRADLE = /(?<scope>\w+)[ (]+["'](?<group>[\w.-]+):(?<artifact>[\w.-]+)/g;

/** What a library needs at run time, or what replaces it in later versions. */
const COMPANIONS: Record<string, [group: string, artifact: string][] | undefined> = {
  "hamcrest-core": [["org.hamcrest", "hamcrest"]],
  hamcrest: [
    ["org.hamcrest", "hamcrest-library"],
    ["org.hamcrest", "hamcrest-all"],
  ],
  "assertj-core": [["net.bytebuddy", "byte-buddy"]],
  "junit-jupiter-params": [["com.univocity", "univocity-parsers"]],
};

export class BuildCache {
  readonly tool?: "Maven" | "Gradle";
  private readonly buildText: string;
  /** The parts of JUnit 5.9 go with those of its platform's 1.9. */
  private minorOfJUnit?: string;

  constructor(folder: string, names: readonly string[]) {
    const buildFiles = names.filter((name) => BUILD_FILE.test(name));
    if (buildFiles.length > 0)
      this.tool = buildFiles.some((name) => name.endsWith("pom.xml")) ? "Maven" : "Gradle";
    this.buildText = buildFiles.map((name) => decodeText(readFileSync(path.join(folder, name)))).join("\n");
  }

  /** A library's jar, and those of its companions. */
  find(group: string, artifact: string): string[] {
    const companions = COMPANIONS[artifact] ?? [];
    return [[group, artifact], ...companions].flatMap(([each, name]) => this.jarOf(each, name) ?? []);
  }

  /** The jars of the other libraries that the build file names, if these files import them. */
  declared(scope: "main" | "test", files: readonly SourceFile[]): string[] {
    const dependencies = [IN_MAVEN, IN_GRADLE].flatMap((pattern) =>
      [...this.buildText.matchAll(pattern)].map(({ groups }) => groups!),
    );
    const isImported = (jar: string): boolean => {
      const packages = new Set(
        classNamesInJars([jar]).map((name) => path.posix.dirname(name).replaceAll("/", ".")),
      );
      return [...packages].some(
        (name) => name !== "." && files.some(({ text }) => text.includes(`${name}.`)),
      );
    };
    return dependencies
      .filter((each) => !TEST_JAR.test(each.artifact) && /\btest/.test(each.scope) === (scope === "test"))
      .flatMap(({ group, artifact }) => this.jarOf(group, artifact) ?? [])
      .filter(isImported);
  }

  /** The version that the build file names, or else the newest. */
  private jarOf(group: string, artifact: string): string | undefined {
    if (!this.tool) return undefined;
    const gradleHome = process.env.GRADLE_USER_HOME ?? path.join(homedir(), ".gradle");
    const folders = [
      path.join(homedir(), ".m2/repository", ...group.split("."), artifact),
      path.join(gradleHome, "caches/modules-2/files-2.1", group, artifact),
    ];
    const found = folders
      .flatMap((cwd) =>
        globSync("**/*.jar", { cwd }).map((name) => ({
          version: name.split("/")[0],
          file: path.join(cwd, name),
        })),
      )
      .filter(({ version, file }) => path.basename(file) === `${artifact}-${version}.jar`)
      .sort((a, b) => b.version.localeCompare(a.version, "en", { numeric: true }));
    const isJUnit5 = group.startsWith("org.junit");
    const minorOf = (version: string): string => version.split(".")[1];
    const matching =
      isJUnit5 && this.minorOfJUnit
        ? found.filter(({ version }) => minorOf(version) === this.minorOfJUnit)
        : found;
    const chosen =
      matching.find(({ version }) => this.buildText.split(/[^\w.-]+/).includes(version)) ?? matching.at(0);
    if (isJUnit5 && chosen) this.minorOfJUnit ??= minorOf(chosen.version);
    return chosen?.file;
  }
}
