import vm from "node:vm";
import { NOT_TRANSFORMED } from "../config";

const LIBRARY = new RegExp(NOT_TRANSFORMED.join("|"));

/**
 * Jest compiles its own matchers and runner again for each environment, which is a sixth of a submission's time. A script
 * can be run in any context, and keeps only its code between them.
 */
export function compileLibrariesOnce(): void {
  const { compileFunction } = vm;
  const scripts = new Map<string, vm.Script>();
  vm.compileFunction = (code, parameters = [], options = {}) => {
    const { filename = "", parsingContext } = options;
    if (!parsingContext || !LIBRARY.test(filename) || code.startsWith("#!"))
      return compileFunction(code, parameters, options);
    if (!scripts.has(filename))
      scripts.set(filename, new vm.Script(`(function (${parameters.join()}) {${code}\n})`, { filename }));
    return scripts.get(filename)!.runInContext(parsingContext) as ReturnType<typeof compileFunction>;
  };
}
