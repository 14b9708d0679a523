import { MAIN } from "../../../assignment/signature";
import type { CompiledFile, Hooks, ModuleFunction } from "../bundle";
import { wholeMilliseconds } from "./clock";
import { library } from "./libraries";
import { attempt } from "./members";
import type { Outside } from "./outside";
import type { Realm } from "./realm";
import type { Scripts } from "./scripts";
import { settle } from "./settle";

export interface LoadedFile {
  file: CompiledFile;
  exports: unknown;
  /** Its outermost declarations, exported or not. */
  bindings: Map<string, () => unknown>;
  /** The object whose `main` the top level called. */
  mainOwner?: unknown;
}

/** Runs a bundle's files in one realm, each at most once. */
export class Loader {
  hasFailed = false;
  /** Whether the program that was started has called its `main`. */
  hasEnteredMain = false;
  /** The file that is run as a program, and the one whose top level runs now. */
  private entry?: CompiledFile;
  private loading?: CompiledFile;
  private readonly loaded = new Map<string, LoadedFile>();

  constructor(
    private readonly scripts: Scripts,
    private readonly realm: Realm,
    private readonly outside: Outside,
    private readonly pause: string | undefined,
  ) {}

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
    if (known) return known.exports;

    const module = { exports: {} };
    const loaded: LoadedFile = {
      file,
      bindings: new Map(),
      get exports(): unknown {
        return module.exports;
      },
    };
    this.loaded.set(file.path, loaded);

    const require = (specifier: string): unknown => {
      const target = this.fileAt(file.imports[specifier]);
      return target ? this.load(target) : library(String(specifier), this.realm, this.outside, require);
    };
    const hooks = this.hooksFor(loaded);
    const run = this.realm.evaluate(this.scripts.scriptOf(file)) as ModuleFunction;
    if (file === this.entry) Object.assign(require, { main: module });
    const importer = this.loading;
    this.loading = file;
    try {
      settle(
        run(module.exports, require, module, hooks.meta.filename, hooks.meta.dirname, hooks),
        this.realm,
      );
    } catch (error) {
      this.hasFailed = true;
      throw error;
    } finally {
      this.loading = importer;
    }
    if (file.provides) module.exports = this.prepareProvided(file.provides, module.exports);
    return module.exports;
  }

  private hooksFor(loaded: LoadedFile): Hooks {
    const { file, bindings } = loaded;
    const filename = `/submission/${file.path}`;
    return {
      expose: (offered) => Object.entries(offered).forEach(([name, get]) => bindings.set(name, get)),
      skipsMain: (owner, main) => {
        const isImported = this.entry !== undefined && (this.loading ?? this.entry) !== this.entry;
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
      meta: {
        url: `file://${encodeURI(filename)}`,
        filename,
        dirname: filename.replace(/\/[^/]*$/, ""),
        main: file === this.entry,
      },
    };
  }

  provided(name: string): object {
    const exports = this.load(this.scripts.bundle.files.find(({ provides }) => provides === name)!) as object;
    return (Reflect.get(exports, name) as object | undefined) ?? exports;
  }

  /** Puts the pause under our control, and lets every way of importing the provided object find it. */
  private prepareProvided(name: string, exports: object): object {
    const copy: Record<string, unknown> = { ...exports };
    const owner = copy[name] ?? copy;
    const [pauseModule, pauseMethod] = this.pause?.split(".") ?? [];
    if (pauseModule === name) {
      Reflect.set(owner, pauseMethod, (milliseconds: unknown): unknown => {
        this.realm.clock.advance(milliseconds);
        return this.outside.pause(wholeMilliseconds(milliseconds));
      });
    }
    return { default: owner, ...Object.fromEntries(methodsOf(owner)), ...copy, __esModule: true };
  }
}

function methodsOf(owner: object): [string, unknown][] {
  return Object.getOwnPropertyNames(owner)
    .map((key): [string, unknown] => [key, Reflect.get(owner, key)])
    .filter(([, value]) => typeof value === "function");
}
