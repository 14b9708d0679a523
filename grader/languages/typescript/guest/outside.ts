/** All that student code can do to the world outside its realm. The server decides what each means. */
export interface Outside {
  /** Takes a function, so that text which would be dropped is never formatted. */
  print(text: () => string): void;
  pause(milliseconds: number): unknown;
  exit(status: number): never;
  readonly isLoading: boolean;
  /** Tells that the module called its `main` while loading. */
  skipMain(): void;
}

/** Node's own modules. Taken now, because lockdown removes the way to them. */
export const builtin = process.getBuiltinModule.bind(process);
