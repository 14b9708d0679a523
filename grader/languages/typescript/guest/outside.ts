import type { Frame } from "../../../sandbox/protocol";
import type { Folder } from "./folder";
import type { Input } from "./input";

/** All that student code can do to the world outside its realm. The server decides what each means. */
export interface Outside {
  print(text: string): void;
  /** False where more text would be dropped, and need not be formatted. */
  readonly isPrinting: boolean;
  pause(milliseconds: number): unknown;
  /** Tells how far the clock has gone. */
  waited(milliseconds: number): void;
  exit(status: number): void;
  readonly input: Input;
  readonly folder: Folder | undefined;
  /** Tells that a question, asked where this error was made, will never be answered. */
  exhaustInput(askedAt: Error): void;
  readonly isLoading: boolean;
  /** Tells that it has turned to its command line, its input or its files, as only a program does. */
  actAsProgram(): void;
  /** Tells that the module called its `main` while loading. */
  skipMain(): void;
  /** Tells that a statement of a demo begins. */
  step(at: Frame): void;
  /** Tells that a statement of a demo threw. False where the demo is part of a whole program, and that counts. */
  forgive(): boolean;
  /** Tells that the program used something that the sandbox lacks. */
  refuse(name: string): void;
  /** An Error of the program's own realm. */
  errorOf(message: string): Error;
}

/** Node's own modules. Taken now, because lockdown removes the way to them. */
export const builtin = process.getBuiltinModule.bind(process);
