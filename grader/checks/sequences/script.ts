// A script is a sequence that a spec writes itself. It runs on the reference only, and students repeat its calls.

import { deriveSeed } from "../../common/hash";
import { createsAllObjects } from "../../failures/history";
import { asMistake } from "../../failures/mistake";
import type { ProgramRunner } from "../../runner/program-runner";
import type { CaseSetup } from "../../sandbox/protocol";
import { Accident } from "../answers/solution-answer";
import type { AnyMethods, Script } from "../api";
import { Caller } from "../body/caller";
import { samplerFor, toolsFor } from "../body/run-body";
import type { Answer } from "../calls";
import { SequenceReference } from "./reference";
import { renumbered, type Sequence } from "./sequence";

export async function recordScript(
  script: Script<AnyMethods>,
  runner: ProgramRunner,
  seed: number,
  setup?: CaseSetup,
): Promise<Sequence> {
  const calls = await runner.inSession(seed, async (session) => {
    session.reload(setup);
    const caller = new Caller(session);
    const { student, observe } = toolsFor(session, undefined, caller);
    await script({ student, observe, sample: samplerFor(deriveSeed(seed, "samples")) }).catch(
      (error: unknown) => {
        throw asMistake(error) ?? error;
      },
    );
    return caller.history.before();
  });
  if (!createsAllObjects(calls)) throw new Error("a script cannot use an object that came out of a list");
  const steps = renumbered(
    calls.map(({ signature, args, wire, on, made }) => ({ signature, args, wire, on, made })),
  );
  const answers = await new SequenceReference(runner, seed, setup).run(steps);
  const accident = answers.find((answer) => answer instanceof Accident);
  if (accident) throw accident.mistake;
  return { steps, answers: answers as Answer[] };
}
