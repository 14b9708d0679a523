import type { Program } from "../languages/language";
import type { FunctionPlace } from "../results/results";
import { functionsNamed } from "../rules/find-breach";
import { graphOf } from "../rules/program-graph";
import { CONSTRUCTOR } from "../syntax/dialect";
import type { Signature } from "../types/signature";

const MAX_FUNCTIONS = 10;
/** Following the names in a larger program would take longer than grading it. */
const MAX_SOURCE_LENGTH = 50_000;

/** Where the student defines a method, and then the helpers that it can reach, nearest first. */
export function functionsUsedBy(
  { kind, module, name }: Signature,
  program: Program,
): FunctionPlace[] | undefined {
  if (program.sources.reduce((length, { text }) => length + text.length, 0) > MAX_SOURCE_LENGTH)
    return undefined;
  const graph = graphOf(program);
  const starts = functionsNamed(`${module}.${kind === "constructor" ? CONSTRUCTOR : name}`, graph);
  const places = [...graph.reachedFrom(starts, ({ mayBeLibrary }) => !mayBeLibrary)].flatMap((node) => {
    const defined = graph.names.definitions.findLast(
      (each) => each.node === node && each.kind === "function",
    );
    if (!defined) return [];
    const shown = defined.name === CONSTRUCTOR ? (graph.names.ownerOf(defined) ?? module) : defined.name;
    return { name: shown, file: node.file.path, line: node.line };
  });
  return places.length > 0 ? places.slice(0, MAX_FUNCTIONS) : undefined;
}
