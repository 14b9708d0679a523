// The worker of `grade kit`: records what a kit needs in place of the reference and the misconceptions.

import { KIT_VERSION } from "../../assignment/kit";
import type { Accepted, CheckOfCases, CheckOfSequences } from "../../checks/answers/answer-key";
import { LiveKey } from "../../checks/answers/live-key";
import { type RecordedAnswers, storeAnswer, storeCall } from "../../checks/answers/recording";
import { storeSequences } from "../../checks/answers/stored-sequences";
import { generatesFromTypes } from "../../checks/cases/generate";
import type { Sequence } from "../../checks/sequences/sequence";
import { Engine } from "../../grading/engine";
import { serve } from "../../workers/serve";
import type { KitTasks, Recording } from "../recording";
import { collectCalls } from "./collect-calls";
import { recordHints } from "./record-hints";

/** Records every answer that the checks ask for. */
class RecordingKey extends LiveKey {
  readonly answers: RecordedAnswers = { schemaVersion: KIT_VERSION, checks: {} };
  readonly withFixedCases: string[] = [];

  override async answersTo(check: CheckOfCases): Promise<Accepted[]> {
    const { id, callSet, options } = check;
    const accepted = await super.answersTo(check);
    const generatesCases = options.draws !== 0 && (options.given ?? generatesFromTypes(options));
    if (!generatesCases) this.withFixedCases.push(id);
    this.answers.checks[id] = callSet.calls.map((call, index) => ({
      ...storeCall(call),
      accepted: accepted[index].map((answer) => (answer ? storeAnswer(answer, callSet.watch) : null)),
    }));
    return accepted;
  }

  override async sequencesFor(check: CheckOfSequences): Promise<Sequence[]> {
    const sequences = await super.sequencesFor(check);
    this.answers.sequences = { ...this.answers.sequences, [check.id]: storeSequences(sequences) };
    return sequences;
  }
}

async function record({ declared, settings, solutions }: Engine): Promise<Recording> {
  const key = new RecordingKey(solutions, settings.seed, settings.warn);
  const visible = declared.filter(({ hidden }) => !hidden);
  // Running the checks on the reference also makes them ask the key for their answers.
  const calls = await collectCalls(new Engine(visible, settings, solutions, key));
  return {
    checks: [...declared],
    withFixedCases: key.withFixedCases,
    answers: key.answers,
    hints: await recordHints(calls, key, settings),
  };
}

serve((engine): KitTasks => ({ record: () => record(engine) }));
