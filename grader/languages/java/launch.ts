import { chmodSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { zipSync } from "fflate";
import type { Limits } from "../../assignment/limits";
import { once } from "../../common/once";
import { graderError } from "../../results/rejection";
import type { Launch } from "../../sandbox/launch";
import type { ClassFile } from "./class-file/class-file";
import { JAVA_ENVIRONMENT, jdkFiles, JVM_FLAGS } from "./jdk";
import { guestSourceFiles, precompiledGuest } from "./precompiled";
import { javac, sharedCompiler } from "./compile/toolchain";
import { removeFolder } from "../../common/remove-folder";

export interface GuestRuntime {
  /** The guest's own classes. */
  jar: string;
  /** Writes another jar where a guest can read it. */
  writeJar(entries: Record<string, Uint8Array>): string;
  launch(limits: Limits, options?: { classPath?: string; flags?: string[]; main?: string }): Launch;
}

/** Even java.awt.Color loads these. */
const AWT_LIBRARIES = ["lib/libawt.so", "lib/libawt_headless.so"];

export const guestClasses = once(async (): Promise<ClassFile[]> => precompiledGuest() ?? compileGuest());

async function compileGuest(): Promise<ClassFile[]> {
  const sources = guestSourceFiles().map((file) => ({
    path: path.basename(file),
    text: readFileSync(file, "utf8"),
  }));
  const { classes, errors } = await javac(sources);
  if (errors.length > 0) throw graderError(`this JDK cannot compile the guest: ${errors[0].message}`);
  return classes.map(({ file }) => file);
}

export const guestRuntime = once(async (): Promise<GuestRuntime> => {
  const { home } = await sharedCompiler().ready;
  const folder = mkdtempSync(path.join(tmpdir(), "plumbline-java-"));
  process.once("exit", () => removeFolder(folder));
  let jars = 0;
  const writeJar: GuestRuntime["writeJar"] = (entries) => {
    const file = path.join(folder, `${++jars}.jar`);
    writeFileSync(file, zipSync(entries, { level: 0 }));
    // At the user level, a guest runs as another user.
    for (const each of [folder, file]) chmodSync(each, 0o755);
    return file;
  };
  const jar = writeJar(
    Object.fromEntries((await guestClasses()).map(({ name, bytes }) => [`${name}.class`, bytes])),
  );
  const runtimeFiles = once(() => {
    const { programs, libraries } = jdkFiles(home);
    const awt = AWT_LIBRARIES.map((part) => path.join(home, part)).filter(existsSync);
    return { programs: [...programs, ...awt, folder], libraries, devices: ["/dev/urandom"] };
  });
  return {
    jar,
    writeJar,
    launch: (limits, { classPath = jar, flags = [], main = "plumbline.guest.Server" } = {}) => ({
      command: path.join(home, "bin", process.platform === "win32" ? "java.exe" : "java"),
      // The boot class loader is the faster one. The class path is set too, or it would be the working folder.
      args: [...guestFlags(limits), ...flags, `-Xbootclasspath/a:${jar}`, "--class-path", classPath, main],
      env: JAVA_ENVIRONMENT,
      runtimeFiles,
      outOfMemory: /OutOfMemoryError|insufficient memory|Cannot allocate memory/,
    }),
  };
});

function guestFlags({ memoryMB }: Limits): string[] {
  return [
    ...JVM_FLAGS,
    ...[`-Xmx${memoryMB}m`, "-Xms16m", "-Xss4m", "-Xrs", "-XX:-UseContainerSupport", "-XX:CICompilerCount=1"],
    // Otherwise `%n` would depend on the system.
    "-Dline.separator=\n",
    // The verifier would load a refused class before the code that uses it runs. All classes come from javac.
    ...["-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"],
    // Generating accessors for reflection takes more time than it saves.
    ...["-Dsun.reflect.inflationThreshold=2147483647", "-Djdk.reflect.useNativeAccessorOnly=true"],
    ...["-Djava.security.egd=file:/dev/urandom", "-Djava.awt.headless=true"],
    // For JvmInternals.java. A biased lock would overwrite an object's hash code.
    ...["-Dsun.misc.unsafe.memory.access=allow", "-XX:-UseBiasedLocking"],
  ];
}
