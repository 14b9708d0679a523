import { isObject } from "../../../../mirror/messages";
import type { CompiledFile, Hooks, ModuleFunction } from "../../bundle";
import type { Scripts } from "../modules/scripts";
import { awaitResult } from "../realm/promises";
import { loadLibrary } from "../shims/libraries";
import type { NodeRealm } from "../shims/node-realm";

interface Module {
  exports: unknown;
}

/**
 * Loads files as Jest would: with the exports that they declare, and nothing forgiven. An import of a module that the
 * tests know goes through Jest, so that `jest.mock` and `jest.resetModules` apply to it.
 */
export class SuiteLoader {
  private readonly functions: Map<CompiledFile, ModuleFunction>;
  private readonly running = new Map<CompiledFile, Module>();
  private readonly loaded = new Map<CompiledFile, Module>();
  private readonly libraries = new Map<string, unknown>();
  /** The names of the modules that the tests know. */
  private known: readonly string[] = [];

  constructor(
    private readonly scripts: Scripts,
    private readonly realm: NodeRealm,
    private readonly ask: (op: string, ...args: unknown[]) => unknown,
  ) {
    this.functions = scripts.functionsIn(realm.global);
  }

  loadForTest(name: string, known: readonly string[]): unknown {
    const file = this.scripts.fileAt(this.scripts.bundle.modules[name])!;
    this.known = known;
    // Jest asks again only if it has forgotten its modules.
    if (this.loaded.has(file)) this.loaded.clear();
    return this.run(file);
  }

  private run(file: CompiledFile): unknown {
    const filename = `/submission/${file.path}`;
    const dirname = filename.slice(0, filename.lastIndexOf("/"));
    const module = { exports: new this.realm.global.Object() as unknown, filename, parent: {} };
    const ignore = (): void => undefined;
    const hooks: Hooks = {
      ...{ expose: ignore, exportLate: ignore, step: ignore, replaceCopy: ignore },
      skipsMain: () => false,
      never: this.realm.never,
      meta: { url: `file://${encodeURI(filename)}`, filename, dirname, main: false },
    };
    this.running.set(file, module);
    try {
      const require = (specifier: string): unknown => this.require(specifier, file);
      awaitResult(
        this.realm,
        this.functions.get(file)!(module.exports as object, require, module, filename, dirname, hooks),
      );
    } finally {
      this.running.delete(file);
    }
    module.exports = withReplaceableFunctions(module.exports);
    this.loaded.set(file, module);
    return module.exports;
  }

  private require(specifier: string, importer: CompiledFile): unknown {
    const file = this.scripts.fileAt(importer.imports[specifier]);
    if (!file) return this.library(specifier, importer);
    if (this.running.has(file)) return this.running.get(file)!.exports;
    const name = this.known.find((each) => this.scripts.bundle.modules[each] === file.path);
    if (name !== undefined) return this.ask("require", name);
    return this.loaded.has(file) ? this.loaded.get(file)!.exports : this.run(file);
  }

  private library(specifier: string, importer: CompiledFile): unknown {
    const { unresolved = {} } = importer;
    const name = String(specifier).replace(/^node:/, "");
    const own = (): unknown => {
      if (Object.hasOwn(unresolved, specifier))
        throw Object.assign(new this.realm.global.Error(unresolved[specifier]), { code: "MODULE_NOT_FOUND" });
      const require = (other: string): unknown => this.require(other, importer);
      if (!this.libraries.has(name)) this.libraries.set(name, loadLibrary(name, this.realm, require));
      return this.libraries.get(name);
    };
    const mock = this.ask("mock-of", name) as { exports: unknown; isPartial: boolean } | undefined;
    if (!mock) return own();
    return mock.isPartial
      ? Object.setPrototypeOf({ ...(mock.exports as object) }, own() as object)
      : mock.exports;
  }
}

/** esbuild exports everything through getters, which `jest.spyOn` cannot replace. Babel does that only for re-exports. */
function withReplaceableFunctions(exports: unknown): unknown {
  if (!isObject(exports) || typeof exports === "function" || !Object.hasOwn(exports, "__esModule"))
    return exports;
  const descriptors = Object.getOwnPropertyDescriptors(exports);
  for (const key of Object.keys(exports)) {
    const value: unknown = Reflect.get(exports, key);
    if (typeof value === "function")
      descriptors[key] = { value, writable: true, enumerable: true, configurable: true };
  }
  return Object.create(Reflect.getPrototypeOf(exports), descriptors) as object;
}
