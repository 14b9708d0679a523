import type { Signature } from "../assignment/signature";
import { deriveSeed } from "../common/hash";
import type { CallWatch } from "../sandbox/protocol";
import type { Aspect, CaseOptions, Method, SeenCall } from "./api";
import { type Answer, answerTo, type Call, expectType, RESULT } from "./calls";
import { casesFor } from "./cases";
import { trialAgainst, trialByRule } from "./diagnosis/case-trial";
import { replyIn } from "./diagnosis/question";
import type { Host, Observed, Session } from "./host";
import { asSeenCall, expectAccepted, expectRule, type Standard } from "./judge-answer";
import { Mistake } from "./mistake";
import type { Examination } from "./notes";

const MOST_REMEMBERED = 8;
const ASPECTS: readonly Aspect[] = ["returned", "arguments", "printed"];

/** A check that calls one method on many cases. The cases and the right answers are worked out once. */
export function caseCheck(
  id: string,
  signature: Signature,
  options: CaseOptions<Method>,
  host: Host,
): Examination {
  const { rule, alsoAccept = [], draw, tolerance, mixAnswers } = options;
  const aspects = aspectsOf(signature, options);
  const standard: Standard = { aspects, tolerance, mixAnswers };
  const showing = { draw, printsArguments: aspects.includes("arguments") };
  const cases = casesFor(signature, options, deriveSeed(host.seed, id, "cases")).map((call) => ({
    ...call,
    showing,
  }));
  const watch: CallWatch = {
    value: signature.returns !== "void",
    argsAfter: aspects.includes("arguments") || rule !== undefined,
    output: aspects.includes("printed"),
  };

  const question = { signature, calls: cases, watch };
  const wires = Object.freeze(cases.map(({ wire }) => wire));

  const answersOf = (alternative: string | undefined): Promise<Answer[]> =>
    host.withSolution(alternative, id, async (session) => {
      const observed = await session.call(signature, wires, watch);
      return cases.map((call, index) => solutionAnswer(call, index, observed, session, alternative));
    });
  /** Most of a class gives one of a few right answers, to the letter. */
  const passingLines: string[] = [];
  let solutions: Promise<Answer[][]> | undefined;

  return async (session, notes) => {
    notes.methods.add(signature);
    const accepted = rule ? [] : await (solutions ??= Promise.all([undefined, ...alsoAccept].map(answersOf)));
    const observed = await session.call(signature, wires, watch, passingLines);

    const acceptedFor = (index: number): Answer[] => accepted.map((answers) => answers[index]);
    notes.trial = rule
      ? trialByRule(rule, question, observed, standard)
      : trialAgainst(acceptedFor, question, observed, standard);
    if (observed.line && passingLines.includes(observed.line)) return;

    const everyCall = (): SeenCall<Method>[] =>
      cases.flatMap((call, index) => {
        const reply = replyIn(observed, index, call, watch);
        return reply === "derailed" ? [] : [asSeenCall(call, reply)];
      });
    cases.forEach((call, index) => {
      const answer = answerTo(call, index, observed, session);
      if (rule) expectRule(call, answer, rule, everyCall, session.program);
      else expectAccepted(call, answer, acceptedFor(index), standard, session.program);
    });
    if (observed.line && passingLines.length < MOST_REMEMBERED) passingLines.push(observed.line);
  };
}

function aspectsOf(
  { name, returns, parameters }: Signature,
  { compares, rule }: CaseOptions<Method>,
): readonly Aspect[] {
  const aspects = [compares ?? (returns === "void" ? "arguments" : "returned")].flat();
  if (aspects.length === 0 || !aspects.every((aspect) => ASPECTS.includes(aspect))) {
    throw new Error(
      `\`compares\` takes ${ASPECTS.map((aspect) => `"${aspect}"`).join(", ")} or a list of them`,
    );
  }
  const canDiffer = {
    returned: returns !== "void",
    arguments: parameters.some(({ type }) => type.endsWith("[]")),
    printed: true,
  };
  if (!rule && !aspects.some((aspect) => canDiffer[aspect])) {
    throw new Error(
      `comparing "${aspects[0]}" of ${name} would pass anything. Did you mean \`compares: "printed"\`?`,
    );
  }
  return aspects;
}

function solutionAnswer(
  call: Call,
  index: number,
  observed: Observed,
  session: Session,
  alternative: string | undefined,
): Answer {
  try {
    const answer = answerTo(call, index, observed, session);
    expectType(call, RESULT, answer.returned, call.signature.returns, session.program);
    return answer;
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    throw new Error(
      `in ${alternative ? `the alternative "${alternative}"` : "the reference"}, ${error.message}`,
      { cause: error },
    );
  }
}
