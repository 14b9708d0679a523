import { Script } from "node:vm";
import type { Frame } from "../../../../sandbox/protocol";
import { type Bundle, type CompiledFile, framesIn, type ModuleFunction, SCRIPT_PREFIX } from "../../bundle";
import { sourceOf } from "./reflection";

/** A bundle's files, compiled once for all realms. It also maps a stack or a function back to its file. */
export class Scripts {
  private readonly compiled: Script[];

  constructor(readonly bundle: Bundle) {
    this.compiled = bundle.files.map(
      ({ script }, index) => new Script(script, { filename: SCRIPT_PREFIX + index }),
    );
  }

  /** Evaluates all files up front, because evaluating one later would also run the realm's promise jobs. */
  functionsIn(global: object): Map<CompiledFile, ModuleFunction> {
    const { files } = this.bundle;
    return new Map(
      this.compiled.map((script, index) => [files[index], script.runInContext(global) as ModuleFunction]),
    );
  }

  fileAt(path: unknown): CompiledFile | undefined {
    return this.bundle.files.find((file) => file.path === path);
  }

  framesOf({ stack }: Error): Frame[] {
    return framesIn(String(stack), this.bundle);
  }

  definitionOf(method: unknown): Frame | undefined {
    const source = sourceOf(method);
    for (const { path, script } of this.bundle.files) {
      const offset = script.indexOf(source);
      if (offset < 0) continue;
      // Two functions with the same text cannot be told apart.
      if (script.includes(source, offset + 1)) return undefined;
      const lines = script.slice(0, offset).split("\n");
      return { file: path, line: lines.length, column: lines[lines.length - 1].length + 1 };
    }
    return undefined;
  }
}
