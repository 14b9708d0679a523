import type { Circus } from "@jest/types";
import type { Check, SourcePosition } from "../checks/check";
import { type CheckArguments, checkFromSpec } from "../checks/from-spec";

/** The check that a spec is declaring, if this event is one. Call it during the event, while the spec is on the stack. */
export function checkDeclaredBy(event: Circus.Event, SpecError: ErrorConstructor): Check | undefined {
  if (event.name !== "add_test" || !("declaration" in event.fn)) return undefined;
  return checkFromSpec(event.fn.declaration as CheckArguments, callStack(SpecError));
}

/** Jest's source maps give the lines of the source, but treat a path as a URL, and cut it at a # or a ?. */
function callStack(SpecError: ErrorConstructor): SourcePosition[] {
  const mapped = new SpecError().stack!.split("\n").slice(1);
  // eslint-disable-next-line @typescript-eslint/unbound-method
  const { prepareStackTrace } = SpecError;
  SpecError.prepareStackTrace = (_, sites) => sites.map((site) => site.getFileName());
  const files = new SpecError().stack as unknown as (string | null)[];
  SpecError.prepareStackTrace = prepareStackTrace;
  return files.flatMap((file, index) => {
    const [, line, column] = /:(\d+):(\d+)\)?$/.exec(mapped[index]) ?? [];
    return file && line ? { file, line: Number(line), column: Number(column) } : [];
  });
}
