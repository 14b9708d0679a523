import { distance } from "fastest-levenshtein";
import type { Member } from "../sandbox/protocol";
import type { Signature } from "../types/signature";

/** The student's function whose name is most likely a misspelling of the missing one. */
export function findSimilarName(
  missing: Signature,
  members: readonly Member[],
  required: readonly Signature[],
): string | undefined {
  const scored = members
    .filter(({ name }) => name.length < 100 && !required.some((signature) => signature.name === name))
    .map(({ name, arity }) => ({
      name,
      similarity: similarityOf(name, missing.name),
      threshold: arity === missing.parameters.length ? 0.5 : 0.75,
    }))
    .filter(({ similarity, threshold }) => similarity >= threshold);
  return scored.sort((a, b) => b.similarity - a.similarity).at(0)?.name;
}

/** From 0 to 1, ignoring case and underscores. */
function similarityOf(a: string, b: string): number {
  const [first, second] = [a, b].map((name) => name.toLowerCase().replaceAll("_", ""));
  return 1 - distance(first, second) / Math.max(first.length, second.length);
}
