import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Limits } from "../../assignment/limits";
import { once } from "../../common/once";
import { graderError } from "../../results/rejection";
import type { Launch } from "../../sandbox/launch";
import type { ClassFile } from "./class-file/class-file";
import { JAVA_ENVIRONMENT, jdkFiles, JVM_FLAGS } from "./jdk";
import { GUEST } from "./rewrite/hooks";
import { guestSourceFiles, precompiledGuest } from "./precompiled";
import { javac, sharedCompiler } from "./compile/toolchain";

const MOUNTED_AT = "/guest";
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

export const javaLauncher = once(async (): Promise<(limits: Limits) => Launch> => {
  const { home } = await sharedCompiler().ready;
  const folder = writeToTempFolder(await guestClasses());
  const runtimeFiles = once(() => {
    const { programs, libraries } = jdkFiles(home);
    const awt = AWT_LIBRARIES.map((part) => path.join(home, part)).filter(existsSync);
    return { programs: [...programs, ...awt], libraries, devices: ["/dev/urandom"] };
  });
  return (limits) => {
    const argsFor = (classPath: string): string[] => [
      ...guestFlags(limits),
      // The boot class loader is the faster one. The class path is set too, or it would be the working folder.
      ...[`-Xbootclasspath/a:${classPath}`, "--class-path", classPath, "plumbline.guest.Server"],
    ];
    return {
      command: path.join(home, "bin", process.platform === "win32" ? "java.exe" : "java"),
      args: argsFor(folder),
      env: JAVA_ENVIRONMENT,
      whenMounted: { args: argsFor(MOUNTED_AT), mounts: [[folder, MOUNTED_AT]] },
      runtimeFiles,
      outOfMemory: /OutOfMemoryError|insufficient memory|Cannot allocate memory/,
    };
  };
});

function writeToTempFolder(classes: readonly ClassFile[]): string {
  const folder = mkdtempSync(path.join(tmpdir(), "plumbline-java-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  mkdirSync(path.join(folder, GUEST), { recursive: true });
  for (const file of classes) writeFileSync(path.join(folder, `${file.name}.class`), file.bytes);
  // At the user level, a guest runs as another user.
  for (const entry of ["", ...readdirSync(folder, { recursive: true, encoding: "utf8" })])
    chmodSync(path.join(folder, entry), 0o755);
  return folder;
}

function guestFlags({ memoryMB }: Limits): string[] {
  return [
    ...JVM_FLAGS,
    ...[`-Xmx${memoryMB}m`, "-Xms16m", "-Xss4m", "-Xrs", "-XX:-UseContainerSupport", "-XX:CICompilerCount=1"],
    // The verifier would load a refused class before the code that uses it runs. All classes come from javac.
    ...["-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"],
    // Generating accessors for reflection takes more time than it saves.
    ...["-Dsun.reflect.inflationThreshold=2147483647", "-Djdk.reflect.useNativeAccessorOnly=true"],
    ...["-Djava.security.egd=file:/dev/urandom", "-Djava.awt.headless=true"],
    // For JvmInternals.java. A biased lock would overwrite an object's hash code.
    ...["-Dsun.misc.unsafe.memory.access=allow", "-XX:-UseBiasedLocking"],
  ];
}
