import { Script } from "node:vm";
import type { Frame } from "../../../sandbox/protocol";
import type { Bundle, CompiledFile, ModuleFunction } from "../bundle";

const MOST_FRAMES = 10;

export function isStudentFrame(frame: string): boolean {
  return frame.includes("submission#");
}

/** A bundle's files, compiled once for every realm, and the way back from a stack or a function to them. */
export class Scripts {
  readonly providedNames: string[];
  private readonly compiled: Script[];

  constructor(readonly bundle: Bundle) {
    this.providedNames = bundle.files.flatMap(({ provides }) => provides ?? []);
    // By number, since a student's file name could be mistaken for any other part of a stack.
    this.compiled = bundle.files.map(
      ({ script }, index) => new Script(script, { filename: `submission#${index}` }),
    );
  }

  /** All at once, because evaluating a script also runs the realm's promise jobs. */
  functionsIn(global: object): Map<CompiledFile, ModuleFunction> {
    const { files } = this.bundle;
    return new Map(
      this.compiled.map((script, index) => [files[index], script.runInContext(global) as ModuleFunction]),
    );
  }

  framesOf({ stack }: Error): Frame[] {
    const matches = [...String(stack).matchAll(/^ +at .*submission#(\d+):(\d+):(\d+)/gm)].slice(
      0,
      MOST_FRAMES,
    );
    return matches.flatMap(([, index, line, column]) => {
      const file = this.bundle.files.at(Number(index));
      return file ? [{ file: file.path, line: Number(line), column: Number(column) }] : [];
    });
  }

  definitionOf(method: unknown): Frame | undefined {
    const source = Function.prototype.toString.call(method);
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
