// The compiler's output for the guest, and the hooks that the compiled code calls in the guest.

import type { Frame } from "../../sandbox/protocol";

export interface Bundle {
  files: CompiledFile[];
  /** The path of the file of each required module and class. */
  modules: Record<string, string>;
  /** The names of the required methods. */
  required: string[];
  /** For each module whose file may export a single value: the required function or class that the value stands for. */
  soleExports: Record<string, string>;
  /** The required constructors and instance members, by their keys. */
  instanceMembers: string[];
  classes: string[];
  /** A class implements an interface if it has its methods. */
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
  unresolved?: Record<string, string>;
  /** Whether Node would run it as an ES module. */
  isEsModule?: boolean;
  /** For the assignment's provided code: the name that it exports. */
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

/** A stack names a file by this prefix and its index, because a student's file name could contain anything. */
export const SCRIPT_PREFIX = "submission#";

const MAX_FRAMES = 10;
const STUDENT_FRAME = new RegExp(`^ +at .*${SCRIPT_PREFIX}(\\d+):(\\d+):(\\d+)`, "gm");

export function framesIn(stack: string, { files }: Bundle): Frame[] {
  const matches = [...stack.matchAll(STUDENT_FRAME)].slice(0, MAX_FRAMES);
  return matches.flatMap(([, index, line, column]) => {
    const file = files.at(Number(index));
    return file ? [{ file: file.path, line: Number(line), column: Number(column) }] : [];
  });
}

/** The variable through which compiled code reaches its Hooks. */
export const HOOKS = "__plumbline";

export interface Hooks {
  /** Gives the guest access to a scope's declarations, exported or not. */
  expose(bindings: Record<string, () => unknown>): void;
  /** Registers an export statement of the demo, so that the guest can run it if the file stops before it. */
  exportLate(line: number, column: number, run: () => void): void;
  /** Called before each statement of the demo, with its position in the student's source. */
  step(line: number, column: number): void;
  /** Called on entering `main`. True while the module loads. A named function expression passes itself. */
  skipsMain(owner: unknown, main?: unknown): boolean;
  /** What a skipped `main` returns: a promise that never settles, like an endless `main`. */
  never: Promise<never>;
  /** Replaces the methods of a pasted copy of the provided code with the real ones. */
  replaceCopy(name: string, copy: object): void;
  meta: { url: string; filename: string; dirname: string; main: boolean };
}
