import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import which from "which";
import { Rejection } from "../../results/rejection";
import { linkedLibraries } from "../../sandbox/linked-libraries";
import { execaSync } from "execa";

/** Without a locale, Java cannot open a path that has an accent in it. */
export const JAVA_ENVIRONMENT = { LC_ALL: "C.UTF-8" };

/** Flags for a JVM that runs for seconds and shares its cores. It ignores any flag that it does not know. */
export const JVM_FLAGS = [
  "-XX:+IgnoreUnrecognizedVMOptions",
  "-XX:+UseSerialGC",
  "-XX:TieredStopAtLevel=1",
  "-XX:-UsePerfData",
  "-XX:+DisableAttachMechanism",
  // A JVM's own warnings would go to stdout, which carries our protocol.
  "-Xlog:disable",
  "-XX:+DisplayVMOutputToStderr",
  "-XX:-PrintWarnings",
  "-XX:+SuppressFatalErrorMessage",
  "-Dfile.encoding=UTF-8",
  "-Duser.language=en",
  "-Duser.country=US",
  "-Duser.timezone=UTC",
];

export const JAVAC_OPTIONS = [
  ...["-proc:none", "-implicit:none", "-Xlint:none", "-Xmaxerrs", "1000", "-g", "-parameters"],
  // By default, a new JVM takes longer to set up string concatenation than to run all the checks.
  "-XDstringConcat=inline",
];

export function noJdk(cause: string): Rejection {
  return new Rejection(
    "grader-error",
    `Grading Java needs a JDK, version 11 or newer, but ${cause}. Install one (on Debian or Ubuntu, the package ` +
      "default-jdk-headless; elsewhere, from adoptium.net), and put its bin folder on PATH or set JAVA_HOME.",
  );
}

/** The `java` that has a `javac` beside it. */
export function findJava(): string {
  const { JAVA_HOME, PATH = "" } = process.env;
  const folders = [...(JAVA_HOME ? [path.join(JAVA_HOME, "bin")] : []), PATH].join(path.delimiter);
  const javac = which.sync("javac", { path: folders, nothrow: true });
  const java = javac && which.sync("java", { path: path.dirname(realpathSync(javac)), nothrow: true });
  if (!java) throw noJdk("no javac was found");
  return existsSync(path.join(realpathSync(java), "../../release")) ? java : behindShim(java);
}

/** A shim, such as asdf's or macOS's own, needs our environment to find the real program. A compiler is started without it. */
function behindShim(java: string): string {
  const { stderr } = execaSync(java, ["-XshowSettings:properties", "-version"], {
    reject: false,
    timeout: 30_000,
  });
  const home = /^\s*java\.home = (.*?)\r?$/m.exec(stderr ?? "")?.[1];
  return (home && which.sync("java", { path: path.join(home, "bin"), nothrow: true })) || java;
}

const RUNTIME_FILES = [
  ...["lib/modules", "lib/jvm.cfg", "lib/tzdb.dat", "lib/server/classes.jsa", "conf/security/java.security"],
  ...["server/libjvm", "libjava", "libjimage", "libzip", "libnio", "libnet", "libverify"].map(
    (name) => `lib/${name}.so`,
  ),
];

/** What a JVM needs. On Linux its files are listed one by one, because distributions link some to places outside the JDK. */
export function jdkFiles(home: string): { programs: string[]; libraries: string[] } {
  if (process.platform === "darwin") return { programs: [home], libraries: [] };
  const programs = ["bin/java", ...RUNTIME_FILES].map((part) => path.join(home, part)).filter(existsSync);
  const binaries = programs.filter((file) => /(\.so|bin\/java)$/.test(file));
  return { programs, libraries: linkedLibraries(binaries).filter((file) => !programs.includes(file)) };
}
