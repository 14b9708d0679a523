import type { Frame } from "../../../../sandbox/protocol";
import type { CompiledFile } from "../../bundle";

export interface LoadedFile {
  file: CompiledFile;
  module: { exports: unknown };
  /** Its top-level declarations, exported or not. */
  bindings: Map<string, () => unknown>;
  /** The object whose `main` the top level called. */
  mainOwner?: unknown;
  /** The last statement of its demo that has started. */
  demoAt?: Frame;
  /** The export statements that are part of its demo. */
  lateExports: { line: number; column: number; run: () => void }[];
}
