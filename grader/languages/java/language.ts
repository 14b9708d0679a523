import type { Language } from "../language";
import { isJava, isUnitTest, outlineOf } from "./compile/outline";
import { compile } from "./program";
import { filesUsedBy } from "./compile/sources";
import { guestRuntime } from "./launch";
import { readReference } from "./reference/read";
import { dialect } from "./dialect";
import { realpathSync } from "node:fs";
import { once } from "../../common/once";
import { findJava } from "./jdk";
import { DEFAULT_LIMITS } from "../../assignment/limits";
import { sharedCompiler } from "./compile/toolchain";

// This leaves out src/test/ and MyTest.java, because beginners give such names to their real work.
const AUXILIARY = /(module-info|package-info)\.java$|(^|\/)src\/test\/java\//;

export const java: Language = {
  name: "java",
  isSource: isJava,
  isData: () => false,
  isAuxiliary: (path) => AUXILIARY.test(path),
  isCompiledFrom: () => false,
  refersTo: (file, name) => outlineOf(file).mentions.has(name),
  runtimeFiles: once(() => [realpathSync(findJava())]),
  async describeRuntime() {
    const { version, home } = await sharedCompiler().ready;
    return `JDK ${version}, for Java: ${home}`;
  },
  probe: async () => (await guestRuntime()).launch(DEFAULT_LIMITS, { main: "-version" }),
  nameFor: () => "java",
  // If this fails, `compile` gets the same error and reports it.
  warmUp: () => void guestRuntime().catch(() => undefined),
  dialect,
  compile,
  readReference,
  outline: (file, files) => ({
    defines: isUnitTest(file) ? [] : outlineOf(file).methods.map(({ text }) => text),
    classes: outlineOf(file).types,
    imports: filesUsedBy(file, files).map(({ path }) => path),
  }),
};
