import type { Limits } from "../../assignment/limits";
import { count } from "../../common/words";

/** Gradescope's default container. */
const CONTAINER = { memoryMB: 768, cores: 0.5, minutes: 10 };
/**
 * Memory for everything but the guest, plus what the guest can grow by between two readings. See
 * docs/instructor/gradescope.md.
 */
const OVERHEAD_MB = 450;
/** A check that times out is run twice, first with a fifth of its limit. */
const TRIES = 1.2;

/** A warning for each of the assignment's limits that Gradescope's default container cannot honour. */
export function limitWarnings({ memoryMB, cpuSeconds }: Limits, checks: number): string[] {
  const neededMB = memoryMB + OVERHEAD_MB;
  const minutes = Math.ceil((checks * cpuSeconds * TRIES) / CONTAINER.cores / 60);
  const warnings: string[] = [];
  if (neededMB > CONTAINER.memoryMB)
    warnings.push(
      `A memoryMB of ${memoryMB} does not fit Gradescope's default of ${CONTAINER.memoryMB} MB. Choose a container with ${neededMB} MB or more in the assignment's settings there.`,
    );
  if (minutes >= CONTAINER.minutes)
    warnings.push(
      `With a cpuSeconds of ${cpuSeconds}, code that loops in every check takes over ${count(minutes - 1, "minute")}. Raise Gradescope's timeout of ${CONTAINER.minutes}, or choose more CPU.`,
    );
  return warnings;
}
