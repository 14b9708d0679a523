import { snakeCase } from "../../common/snake-case";
import type { Language } from "../language";
import { findPython, guestLaunch, sharedCompiler } from "./compiler";
import { dialect } from "./dialect";
import { compile } from "./program";
import { readReference } from "./reference/read";
import { filesImported, importsOf, isPython, nameOf, nodesOf } from "./syntax";

export const python: Language = {
  name: "python",
  dialect,
  needsConfinement: true,
  isSource: isPython,
  isData: () => false,
  isAuxiliary: (path) => /(^|\/)(test_\w+|\w+_test|conftest|setup|__init__)\.py$/i.test(path),
  // PyCharm's main.py, give or take its comments.
  isSample: ({ text }) =>
    /^defprint_hi\(name\):print\([^()]*\)if__name__==[^:]*:print_hi\([^()]*\)$/.test(
      text.replace(/#.*|\s/g, ""),
    ),
  isCompiledFrom: () => false,
  refersTo: (file, name) => importsOf(file).some(({ module }) => module === name),
  runtimeFiles: () => [findPython()],
  describeRuntime: async () => `Python ${(await sharedCompiler().ready).version}: ${findPython()}`,
  probe: async () => ({ ...(await guestLaunch()), args: ["-S", "-c", "import json, random"] }),
  nameFor: () => "python",
  // If this fails, `compile` gets the same error and reports it.
  warmUp: () => void guestLaunch().catch(() => undefined),
  compile,
  readReference,
  outline(file, files) {
    const names = nodesOf(file, "function_definition").map(nameOf);
    const inCamelCase = (name: string): string =>
      name.replace(/(?<=[a-z\d])_([a-z\d])/g, (_, next: string) => next.toUpperCase());
    return {
      defines: [...new Set(names.flatMap((name) => [inCamelCase(name), snakeCase(name), name]))],
      classes: nodesOf(file, "class_definition").map(nameOf),
      imports: importsOf(file)
        .flatMap((each) => filesImported(each, files))
        .map(({ path }) => path),
    };
  },
};
