import type { Limits } from "../../assignment/limits";
import { count } from "../../common/words";

/** What Gradescope gives an autograder unless it is asked for more. */
const CONTAINER = { memoryMB: 768, cores: 0.5, minutes: 10 };
/** All but the student's guest, and what that gains between two readings. docs/gradescope.md has the figures. */
const OVERHEAD_MB = 450;
/** A check that times out is run twice, first with a fifth of its limit. */
const TRIES = 1.2;

/** A sentence for each of the assignment's limits that Gradescope's default container cannot honour. */
export function misfitsOf({ memoryMB, cpuSeconds }: Limits, checks: number): string[] {
  const neededMB = memoryMB + OVERHEAD_MB;
  const minutes = Math.ceil((checks * cpuSeconds * TRIES) / CONTAINER.cores / 60);
  return [
    ...(neededMB > CONTAINER.memoryMB
      ? [
          `A memoryMB of ${memoryMB} does not fit Gradescope's default of ${CONTAINER.memoryMB} MB. Choose a container with ${neededMB} MB or more in the assignment's settings there.`,
        ]
      : []),
    ...(minutes >= CONTAINER.minutes
      ? [
          `With a cpuSeconds of ${cpuSeconds}, code that loops in every check takes over ${count(minutes - 1, "minute")}. Raise Gradescope's timeout of ${CONTAINER.minutes}, or choose more CPU.`,
        ]
      : []),
  ];
}
