import { distance } from "fastest-levenshtein";
import type { Signature } from "../types/signature";
import type { Member } from "../sandbox/protocol";

/** The student's function that was most likely meant to be the missing one. */
export function nearMiss(
  missing: Signature,
  members: readonly Member[],
  required: readonly Signature[],
): string | undefined {
  const scored = members
    .filter(({ name }) => name.length < 100 && !required.some((signature) => signature.name === name))
    .map(({ name, arity }) => ({
      name,
      likeness: likeness(name, missing.name),
      needed: arity === missing.parameters.length ? 0.5 : 0.75,
    }))
    .filter(({ likeness, needed }) => likeness >= needed);
  return scored.sort((a, b) => b.likeness - a.likeness).at(0)?.name;
}

function likeness(a: string, b: string): number {
  const [first, second] = [a, b].map((name) => name.toLowerCase().replaceAll("_", ""));
  return 1 - distance(first, second) / Math.max(first.length, second.length);
}
