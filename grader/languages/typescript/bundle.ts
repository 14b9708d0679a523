// What the compiler hands to the guest, and the hooks that the code it emits calls there.

export interface Bundle {
  files: CompiledFile[];
  /** The path of each required module's file. */
  modules: Record<string, string>;
  /** The names of the required methods. */
  required: string[];
  /** For a module whose file may export just one thing: the required function or class which that would be. */
  soleExports: Record<string, string>;
  /** Those that are constructors or methods of objects, as "Module.member". */
  ofObjects: string[];
  classes: string[];
  /** Any class implements them that has their methods. */
  interfaces: string[];
  fileAccess: boolean;
  /** Midnight in UTC, when the virtual clock starts. */
  today: number;
}

export interface CompiledFile {
  path: string;
  /** An expression for a ModuleFunction. */
  script: string;
  /** For each specifier that names one of the bundle's files, that file's path. */
  imports: Record<string, string>;
  /** For each specifier that cannot be imported, the message of the error that importing it throws. */
  absent?: Record<string, string>;
  /** Whether Node would run it as an ES module. */
  isEsModule?: boolean;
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
  /** As `export` does, so that the export follows the variable. */
  exportLive(name: string, get: () => unknown): void;
  /** Offers an export that the demo's statement at this place makes, in case the file stops short of it. */
  exportLate(line: number, column: number, make: () => void): void;
  /** Tells that a statement of the file's demo begins, at this place in the student's text. */
  step(line: number, column: number): void;
  /** Asked on entering `main`: true while the module loads. A named function expression offers itself. */
  skipsMain(owner: unknown, main?: unknown): boolean;
  /** What a skipped `main` returns: a promise that never settles, as an endless `main` never ends. */
  never: Promise<never>;
  /** Puts the assignment's methods in place of a pasted copy of its provided code. */
  adopt(name: string, copy: object): void;
  meta: { url: string; filename: string; dirname: string; main: boolean };
}
