// What the compiler hands to the guest, and the hooks that the code it emits calls there.

export interface Bundle {
  files: CompiledFile[];
  /** The path of each required module's file. */
  modules: Record<string, string>;
  /** The names of the required methods. */
  required: string[];
  /** Those that are constructors or methods of objects, as "Module.member". */
  ofObjects: string[];
  classes: string[];
  /** Any class implements them that has their methods. */
  interfaces: string[];
  fileAccess: boolean;
  /** Whether it may use promises or change prototypes, and so leave in a realm what a guest would not notice. */
  leavesTraces: boolean;
  /** Whether loading it again would change nothing, as long as the globals are as they were. */
  isStateless: boolean;
}

export interface CompiledFile {
  path: string;
  /** An expression for a ModuleFunction. */
  script: string;
  /** For each specifier that names one of the bundle's files, that file's path. */
  imports: Record<string, string>;
  /** Where this is the assignment's code: the name that it exports. */
  provides?: string;
}

export type ModuleFunction = (
  exports: object,
  require: (specifier: string) => unknown,
  module: { exports: unknown },
  filename: string,
  dirname: string,
  hooks: Hooks,
) => unknown;

/** The name under which compiled code knows its Hooks. */
export const HOOKS = "__plumbline";

export interface Hooks {
  /** Offers a scope's declarations to the guest, exported or not. */
  expose(bindings: Record<string, () => unknown>): void;
  /** Asked on entering `main`: true while the module loads. A named function expression offers itself. */
  skipsMain(owner: unknown, main?: unknown): boolean;
  /** What a skipped `main` returns: a promise that never settles, as an endless `main` never ends. */
  never: Promise<never>;
  /** Puts the assignment's methods in place of a pasted copy of its provided code. */
  adopt(name: string, copy: object): void;
  meta: { url: string; filename: string; dirname: string; main: boolean };
}
