import { MAIN } from "../../../types/signature";
import type { Frame } from "../../../sandbox/protocol";
import type { CompiledFile, Hooks, ModuleFunction } from "../bundle";
import { library } from "./libraries";
import { attempt } from "./members";
import type { Outside } from "./outside";
import { methodsOf, prepareProvided, providedIn } from "./provided";
import type { Realm } from "./realm";
import type { Scripts } from "./scripts";
import { settle } from "./settle";

export interface LoadedFile {
  file: CompiledFile;
  module: { exports: unknown };
  /** Its outermost declarations, exported or not. */
  bindings: Map<string, () => unknown>;
  /** The object whose `main` the top level called. */
  mainOwner?: unknown;
  /** The latest statement of its demo to have begun. */
  demoAt?: Frame;
  /** The exports that its demo's statements make. */
  lateExports: { line: number; column: number; make: () => void }[];
}

/** Runs a bundle's files in one realm, each at most once. */
export class Loader {
  /** Whether the program that was started has called its `main`. */
  hasEnteredMain = false;
  /** The file that is run as a program. */
  private entry?: CompiledFile;
  /** Those whose top level runs now, each imported by the one before it. */
  private readonly running: LoadedFile[] = [];
  private readonly loaded = new Map<string, LoadedFile>();
  private readonly libraries = new Map<string, unknown>();
  private readonly functions: Map<CompiledFile, ModuleFunction>;

  constructor(
    private readonly scripts: Scripts,
    private readonly realm: Realm,
    private readonly outside: Outside,
    private readonly pause: string | undefined,
  ) {
    this.functions = scripts.functionsIn(realm.global);
  }

  /** A module's own file, then the student's other files: a required method may be in a helper. */
  filesOf(module: string): LoadedFile[] {
    const own = this.loaded.get(this.scripts.bundle.modules[module]);
    const others = [...this.loaded.values()].filter((each) => each !== own && !each.file.provides);
    return own ? [own, ...others] : [];
  }

  loadModule(module: string): void {
    const file = this.fileAt(this.scripts.bundle.modules[module]);
    if (file) this.load(file);
  }

  /** Runs a module as Node would, its own call of `main` included. */
  start(module: string, commandLine: readonly string[]): void {
    this.entry = this.fileAt(this.scripts.bundle.modules[module]);
    this.realm.process.argv = this.realm.rehome(["node", `/submission/${this.entry?.path}`, ...commandLine]);
    this.loadModule(module);
    // Node runs an ES module inside a promise job, so the other jobs come before the ticks.
    if (this.entry?.isEsModule) this.realm.runPromiseJobs();
  }

  /** The statement of a demo that runs now. After a module's top level, pending work is put down to its last. */
  demoAt(module: string): Frame | undefined {
    const files = this.running.length > 0 ? this.running : this.filesOf(module).slice(0, 1);
    return files.findLast(({ demoAt }) => demoAt)?.demoAt;
  }

  /** For when the files that run now will go no further. */
  abandon(): void {
    this.running.toReversed().forEach(finishExports);
  }

  /** Whether one of these is declared further down than loading has come. */
  hasUnreached(names: readonly string[]): boolean {
    const declared = [...this.loaded.values()].flatMap(({ bindings }) =>
      names.flatMap((name) => bindings.get(name) ?? []),
    );
    return declared.some((get) => attempt(get) === undefined);
  }

  private fileAt(path: unknown): CompiledFile | undefined {
    return this.scripts.bundle.files.find((file) => file.path === path);
  }

  private load(file: CompiledFile): unknown {
    const known = this.loaded.get(file.path);
    if (known) return known.module.exports;

    const filename = `/submission/${file.path}`;
    const dirname = filename.slice(0, filename.lastIndexOf("/"));
    // A module that is not started is being imported by the checks.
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
      settle(run(exports, this.requireFor(file), module, filename, dirname, hooks), this.realm);
    } catch (error) {
      finishExports(loaded);
      if (!loaded.demoAt || !this.outside.forgive()) throw error;
    } finally {
      this.running.pop();
    }
    if (file.provides) module.exports = prepareProvided(loaded, this.pause, this.realm, this.outside);
    return module.exports;
  }

  private requireFor({ imports, absent = {} }: CompiledFile): (specifier: string) => unknown {
    const require = (specifier: string): unknown => {
      const target = this.fileAt(imports[specifier]);
      if (target) return this.load(target);
      if (Object.hasOwn(absent, specifier))
        throw Object.assign(this.outside.errorOf(absent[specifier]), { code: "MODULE_NOT_FOUND" });
      const name = String(specifier).replace(/^node:/, "");
      if (!this.libraries.has(name))
        this.libraries.set(name, library(name, this.realm, this.outside, require));
      return this.libraries.get(name);
    };
    return Object.assign(require, { main: this.entry && this.loaded.get(this.entry.path)?.module });
  }

  private hooksFor(loaded: LoadedFile, meta: Hooks["meta"]): Hooks {
    const { file, module, bindings } = loaded;
    return {
      expose: (offered) => Object.entries(offered).forEach(([name, get]) => bindings.set(name, get)),
      exportLive: (name, get) => {
        Object.defineProperty(module.exports, "__esModule", { value: true });
        Object.defineProperty(module.exports, name, { get, enumerable: true, configurable: true });
      },
      exportLate: (line, column, make) => loaded.lateExports.push({ line, column, make }),
      step: (line, column) => this.outside.step((loaded.demoAt = { file: file.path, line, column })),
      skipsMain: (owner, main) => {
        const isImported =
          this.entry !== undefined && (this.running.at(-1)?.file ?? this.entry) !== this.entry;
        if (!this.outside.isLoading && !isImported) {
          this.hasEnteredMain = true;
          return false;
        }
        if (main && !bindings.has(MAIN)) bindings.set(MAIN, () => main);
        if (owner !== this.realm.global) loaded.mainOwner = owner;
        this.outside.skipMain();
        return true;
      },
      never: this.realm.never,
      adopt: (name, copy) => {
        if (Object(copy) !== copy) return;
        for (const [key, method] of methodsOf(this.provided(name))) Reflect.set(copy, key, method);
      },
      meta,
    };
  }

  provided(name: string): object {
    const exports = this.load(this.scripts.bundle.files.find(({ provides }) => provides === name)!);
    return providedIn(exports as object, name);
  }
}

/** Makes the exports that a file stopped short of. */
function finishExports({ lateExports, demoAt }: LoadedFile): void {
  for (const { line, column, make } of lateExports.splice(0)) {
    const isMade = demoAt && (line - demoAt.line || column - (demoAt.column ?? 0)) < 0;
    if (!isMade) attempt(make);
  }
}
