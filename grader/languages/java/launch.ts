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
import { guestSourceFiles, precompiledGuest } from "./precompiled";
import { javac, livingCompiler } from "./compile/toolchain";

const MOUNTED_AT = "/guest";
/** Even a Color loads these. */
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

/** Says how to start the guest. */
export const javaLauncher = once(async (): Promise<(limits: Limits) => Launch> => {
  const { home } = await livingCompiler().ready;
  const folder = writeOut(await guestClasses());
  const runtimeFiles = once(() => {
    const { programs, libraries } = jdkFiles(home);
    const awt = AWT_LIBRARIES.map((part) => path.join(home, part)).filter(existsSync);
    return { programs: [...programs, ...awt], libraries, devices: ["/dev/urandom"] };
  });
  return (limits) => {
    const argsFor = (classPath: string): string[] => [
      ...guestFlags(limits),
      // The JVM's own loader is quicker than the one for the class path, which would otherwise be the working folder.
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

function writeOut(classes: readonly ClassFile[]): string {
  const folder = mkdtempSync(path.join(tmpdir(), "plumbline-java-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  mkdirSync(path.join(folder, "plumbline/guest"), { recursive: true });
  for (const file of classes) writeFileSync(path.join(folder, `${file.name}.class`), file.bytes);
  // At the user level, a guest is somebody else.
  for (const entry of ["", ...readdirSync(folder, { recursive: true, encoding: "utf8" })])
    chmodSync(path.join(folder, entry), 0o755);
  return folder;
}

function guestFlags({ memoryMB }: Limits): string[] {
  return [
    ...JVM_FLAGS,
    ...[`-Xmx${memoryMB}m`, "-Xms16m", "-Xss4m", "-Xrs", "-XX:-UseContainerSupport", "-XX:CICompilerCount=1"],
    // The verifier would meet a refusal before the code that holds it runs. The classes are javac's own work.
    ...["-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"],
    // Reflection's quicker ways take longer to set up than they save.
    ...["-Dsun.reflect.inflationThreshold=2147483647", "-Djdk.reflect.useNativeAccessorOnly=true"],
    ...["-Djava.security.egd=file:/dev/urandom", "-Djava.awt.headless=true"],
    // For guest/Internals.java. A biased lock would take the place of an object's hash code.
    ...["-Dsun.misc.unsafe.memory.access=allow", "-XX:-UseBiasedLocking"],
  ];
}
