import path from "node:path";

/** The line at which a stack first passes through a file, if it does. */
export function lineInStack(stack: string, file: string): string | undefined {
  const afterName = stack.split(path.basename(file)).at(1) ?? "";
  return /^:(\d+)/.exec(afterName)?.[1];
}
