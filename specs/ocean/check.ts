import { checksFor, withHint } from "plumbline";
import type assignment from "./assignment.json";
import { hintFor } from "./hints/diagnose";
import { Broken } from "./watching/breach";
import { failWith } from "./watching/failure";
import { CutShort } from "./watching/film";

const plainCheck = checksFor<typeof assignment>();

/** A check that looks for the cause once it has failed. */
export function check(...[id, title, options, body]: Parameters<typeof plainCheck>): void {
  plainCheck(id, title, options, async (tools) => {
    try {
      await body(tools);
    } catch (error) {
      if (!(error instanceof Broken || error instanceof CutShort)) throw error;
      const hint = await hintFor(tools.student, error);
      if (error instanceof Broken) failWith(error, hint);
      throw withHint(error.cause, hint);
    }
  });
}
