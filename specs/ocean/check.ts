import { checksFor, withHint } from "plumbline";
import type assignment from "./assignment.json";
import { hintFor } from "./hints/diagnose";
import { failWith } from "./watching/failure";
import { CallFailed } from "./watching/record";
import { RuleBroken } from "./watching/violation";

const plainCheck = checksFor<typeof assignment>();

/** A check that runs more experiments after a failure, to choose a hint. */
export function check(...[id, title, options, body]: Parameters<typeof plainCheck>): void {
  plainCheck(id, title, options, async (tools) => {
    try {
      await body(tools);
    } catch (error) {
      if (!(error instanceof RuleBroken || error instanceof CallFailed)) throw error;
      const hint = await hintFor(tools.student, error);
      if (error instanceof RuleBroken) failWith(error, hint);
      throw withHint(error.cause, hint);
    }
  });
}
