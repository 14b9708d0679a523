import type { Observed } from "../host";
import { agrees } from "../judge-answer";
import type { Standard } from "../standard";
import type { Question, Trial } from "./question";
import type { Witnesses } from "./witnesses";

export type Asked = Question & { observed: Observed };

const STANDARD: Standard = { aspects: ["returned"] };

/** A body judges in its own way, so here an answer is right if it is the reference's. A random method gives no trials. */
export async function trialsOf(asked: readonly Asked[], witnesses: Witnesses): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const question of asked.filter(({ watch }) => watch.value)) {
    const { calls } = question;
    const [expected, again] = await witnesses.ask(question, witnesses.references);
    if (!expected || !again || expected.includes("derailed")) continue;
    const isRight: Trial["isRight"] = (answer, index) =>
      expected[index] !== "derailed" && agrees(calls[index], answer, [expected[index]], STANDARD);
    if (!again.every((reply, index) => reply !== "derailed" && isRight(reply, index))) return [];
    trials.push({
      ...question,
      isRight,
      likeness: (answer, other, index) => Number(agrees(calls[index], answer, [other], STANDARD)),
      essence: ({ returned }) => returned,
    });
  }
  return trials;
}
