import { deriveSeed } from "../../common/hash";
import type { ProgramRunner } from "../../runner/program-runner";
import { callOneByOne, type CallSet } from "../call-set";
import type { Answer } from "../calls";
import { Accident, EndlessCalls, solutionAnswer } from "./solution-answer";

/** Makes each call alone, with a time limit of its own. A call that would probably never end is skipped, and gets undefined. */
export async function screen(
  callSet: CallSet,
  reference: ProgramRunner,
  seed: number,
): Promise<(Answer | Accident | undefined)[]> {
  const endless = new EndlessCalls();
  const answers: (Answer | Accident | undefined)[] = [];
  for (const call of callSet.calls) {
    const answer = endless.predicts(call)
      ? undefined
      : await reference.inSession(deriveSeed(seed, answers.length), async (session) => {
          const [observed] = await callOneByOne({ ...callSet, calls: [call] }, session);
          return solutionAnswer(call, observed, session);
        });
    if (answer instanceof Accident && answer.hitLimit) endless.add(call);
    answers.push(answer);
  }
  return answers;
}
