import type { Frame } from "../../../../sandbox/protocol";
import type { Folder } from "./folder";
import type { Input } from "./input";

/** Everything that student code can do outside its realm. The server implements it. */
export interface Host {
  readonly input: Input;
  /** Undefined if the assignment does not allow file access. */
  readonly folder: Folder | undefined;
  /** True while a module's top level runs, or while a class is instantiated only to find its methods. */
  readonly isLoading: boolean;
  /** False once further output would be dropped, so there is no need to format it. */
  readonly isPrinting: boolean;
  print(text: string): void;
  pause(milliseconds: number): unknown;
  exit(status: number): void;
  onClockAdvance(elapsed: number): void;
  /** The program asked for a line after the end of its input. The error's stack says where. */
  onUnansweredQuestion(askedAt: Error): void;
  /** The code used its command line, input or files, which a program does and a library does not. */
  onProgramAction(): void;
  /** The module called its `main` while loading, and the call was skipped. */
  onMainSkipped(): void;
  onDemoStatement(at: Frame): void;
  /** A demo statement threw. Returns false if the error counts, because the module runs as a whole program. */
  ignoreDemoError(): boolean;
  /** The program used something that the sandbox does not offer. */
  onRefusal(name: string): void;
}
