import type { Frame } from "../../../../sandbox/protocol";
import { MAIN } from "../../../../types/signature";
import type { CompiledFile, Hooks, ModuleFunction } from "../../bundle";
import { awaitResult } from "../realm/promises";
import { defineLazyGlobal } from "../shims/globals";
import { loadLibrary } from "../shims/libraries";
import type { NodeRealm } from "../shims/node-realm";
import type { LoadedFile } from "./loaded-file";
import { methodsOf, providedExports } from "./provided";
import { attempt } from "./reflection";
import type { Scripts } from "./scripts";

/** Runs a bundle's files in one realm, each at most once. */
export class Loader {
  /** Whether the program that was started has called its `main`. */
  hasEnteredMain = false;
  /** The file that is run as a program. */
  private entry?: CompiledFile;
  /** The files whose top level is running. Each was imported by the one before it. */
  private readonly running: LoadedFile[] = [];
  private readonly loaded = new Map<string, LoadedFile>();
  private readonly libraries = new Map<string, unknown>();
  private readonly functions: Map<CompiledFile, ModuleFunction>;

  constructor(
    private readonly scripts: Scripts,
    private readonly realm: NodeRealm,
    private readonly pause: string | undefined,
  ) {
    this.functions = scripts.functionsIn(realm.global);
    // As in Java, provided code can be used without an import.
    for (const { provides: name } of scripts.bundle.files) {
      if (name) defineLazyGlobal(realm.global, name, () => this.provided(name));
    }
  }

  /** A module's own file, then the student's other files: a required method may be in a helper. */
  filesOf(module: string): LoadedFile[] {
    const own = this.loaded.get(this.scripts.bundle.modules[module]);
    const others = [...this.loaded.values()].filter((each) => each !== own && !each.file.provides);
    return own ? [own, ...others] : [];
  }

  loadModule(module: string): void {
    const file = this.scripts.fileAt(this.scripts.bundle.modules[module]);
    if (file) this.load(file);
  }

  /** Runs a module as Node would, its own call of `main` included. */
  start(module: string, commandLine: readonly string[]): void {
    this.entry = this.scripts.fileAt(this.scripts.bundle.modules[module]);
    this.realm.process.argv = this.realm.adopt(["node", `/submission/${this.entry?.path}`, ...commandLine]);
    this.loadModule(module);
    // Node runs an ES module inside a promise job, so the other jobs come before the ticks.
    if (this.entry?.isEsModule) this.realm.runPromiseJobs();
  }

  /** Once the top level has ended, pending work counts as part of the module's last demo statement. */
  currentDemoStatement(module: string): Frame | undefined {
    const files = this.running.length > 0 ? this.running : this.filesOf(module).slice(0, 1);
    return files.findLast(({ demoAt }) => demoAt)?.demoAt;
  }

  /** Call this when the running files are about to be suspended for good. */
  finishPendingExports(): void {
    this.running.toReversed().forEach(finishExports);
  }

  /** Whether any of these names has a declaration that has not run yet. */
  hasUninitialised(names: readonly string[]): boolean {
    const declared = [...this.loaded.values()].flatMap(({ bindings }) =>
      names.flatMap((name) => bindings.get(name) ?? []),
    );
    return declared.some((get) => attempt(get) === undefined);
  }

  private load(file: CompiledFile): unknown {
    const cached = this.loaded.get(file.path);
    if (cached) return cached.module.exports;

    const filename = `/submission/${file.path}`;
    const dirname = filename.slice(0, filename.lastIndexOf("/"));
    // Only the entry file has no parent. Any other module behaves as if the checks had imported it.
    const parent = this.running.at(-1)?.module ?? (file === this.entry ? null : {});
    const exports = new this.realm.global.Object();
    const module = { exports: exports as unknown, filename, path: dirname, parent };
    const loaded: LoadedFile = { file, module, bindings: new Map(), lateExports: [] };
    this.loaded.set(file.path, loaded);

    const meta = { url: `file://${encodeURI(filename)}`, filename, dirname, main: file === this.entry };
    const hooks = this.hooksFor(loaded, meta);
    this.running.push(loaded);
    try {
      const run = this.functions.get(file)!;
      awaitResult(this.realm, run(exports, this.requireFor(file), module, filename, dirname, hooks));
    } catch (error) {
      finishExports(loaded);
      if (!loaded.demoAt || !this.realm.host.ignoreDemoError()) throw error;
    } finally {
      this.running.pop();
    }
    if (file.provides) module.exports = providedExports(loaded, this.pause, this.realm);
    return module.exports;
  }

  private requireFor({ imports, unresolved = {} }: CompiledFile): (specifier: string) => unknown {
    const require = (specifier: string): unknown => {
      const target = this.scripts.fileAt(imports[specifier]);
      if (target) return this.load(target);
      if (Object.hasOwn(unresolved, specifier))
        throw Object.assign(new this.realm.global.Error(unresolved[specifier]), { code: "MODULE_NOT_FOUND" });
      const name = String(specifier).replace(/^node:/, "");
      if (!this.libraries.has(name)) this.libraries.set(name, loadLibrary(name, this.realm, require));
      return this.libraries.get(name);
    };
    return Object.assign(require, { main: this.entry && this.loaded.get(this.entry.path)?.module });
  }

  private hooksFor(loaded: LoadedFile, meta: Hooks["meta"]): Hooks {
    const { file, bindings } = loaded;
    const { host } = this.realm;
    return {
      expose: (getters) => Object.entries(getters).forEach(([name, get]) => bindings.set(name, get)),
      exportLate: (line, column, run) => loaded.lateExports.push({ line, column, run }),
      step: (line, column) => {
        loaded.demoAt = { file: file.path, line, column };
        host.onDemoStatement(loaded.demoAt);
      },
      skipsMain: (owner, main) => {
        const runningFile = this.running.at(-1)?.file;
        const isInImportedFile = this.entry && runningFile && runningFile !== this.entry;
        if (!host.isLoading && !isInImportedFile) {
          this.hasEnteredMain = true;
          return false;
        }
        if (main && !bindings.has(MAIN)) bindings.set(MAIN, () => main);
        if (owner !== this.realm.global) loaded.mainOwner = owner;
        host.onMainSkipped();
        return true;
      },
      never: this.realm.never,
      replaceCopy: (name, copy) => {
        if (Object(copy) !== copy) return;
        for (const [key, method] of methodsOf(this.provided(name))) Reflect.set(copy, key, method);
      },
      meta,
    };
  }

  provided(name: string): object {
    const file = this.scripts.bundle.files.find(({ provides }) => provides === name)!;
    const exports = this.load(file) as Record<string, object | undefined>;
    return exports[name] ?? exports;
  }
}

/** Runs the export statements that a file did not get past. */
function finishExports({ lateExports, demoAt }: LoadedFile): void {
  for (const { line, column, run } of lateExports.splice(0)) {
    const hasRun = demoAt && (line < demoAt.line || (line === demoAt.line && column < demoAt.column));
    if (!hasRun) attempt(run);
  }
}
