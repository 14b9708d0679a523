import type { Language } from "../language";
import { outlineOf } from "./outline";
import { compile } from "./program";
import { filesUsedBy, isJava } from "./sources";
import { javaLauncher } from "./toolchain";

const AUXILIARY = /(\wTests?|module-info|package-info)\.java$|(^|\/)src\/test\//;

export const java: Language = {
  isSource: isJava,
  isData: () => false,
  isAuxiliary: (path) => AUXILIARY.test(path),
  isCompiledFrom: () => false,
  nameFor: () => "java",
  // Whoever needs it next gets the same failure, and reports it.
  warmUp: () => void javaLauncher().catch(() => undefined),
  compile,
  outline: (file, files) => ({
    defines: outlineOf(file).methods.map(({ text }) => text),
    imports: filesUsedBy(file, files).map(({ path }) => path),
  }),
};
