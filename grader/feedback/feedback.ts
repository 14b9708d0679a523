import { hash } from "node:crypto";
import type { CheckContext, PreparedCheck } from "../checks/check";
import type { Trace } from "../checks/trace";
import { messageOf } from "../common/faults";
import { once } from "../common/once";
import { cut, listOf } from "../common/words";
import { mistakeInSource } from "../failures/declaration";
import { builtInHint, isBuiltInHint } from "../failures/hints";
import type { Mistake } from "../failures/mistake";
import type { Hint } from "../results/results";
import type { Session } from "../runner/session";
import type { Signature } from "../types/signature";
import { encode } from "../types/wire";
import { type CompletedRun, findOrderHint } from "./argument-order";
import { type FaultyMethod, helpersToBlame } from "./blame";
import { judgedByReference } from "./body-calls";
import { diagnose, type Diagnosis, type ScoredCalls } from "./diagnose";
import { methodOf, withEvidence } from "./evidence";
import { withKeptState } from "./kept-state";
import { asUnwritten } from "./unwritten";
import type { VariantOutputs } from "./variant-outputs";

const WRONG_ORDER = "parameters-in-another-order";

/** A check that has just failed. */
interface FailedRun extends CompletedRun {
  id: string;
  session: Session;
  /** The method that the failure is about, unless it is unknown or was never called. */
  method?: Signature;
}

/** What we learned from a failed check, for the feedback on later ones. */
interface EarlierFailure extends FaultyMethod {
  scored: ScoredCalls[];
  hasHint: boolean;
}

/** Adds evidence and hints to one program's failures. Nothing here changes a verdict. */
export class Feedback {
  // Both are keyed by the check's id. A check that hits a limit may be run again, and only its last run counts.
  private readonly passes = new Map<string, CompletedRun>();
  private readonly failures = new Map<string, EarlierFailure>();

  constructor(
    private readonly context: CheckContext,
    private readonly variants: VariantOutputs,
    private readonly warn: (message: string) => void,
  ) {}

  recordPass({ id, run }: PreparedCheck, trace: Trace): void {
    this.failures.delete(id);
    this.passes.set(id, { run, trace });
  }

  async explain(
    mistake: Mistake,
    { id, run }: PreparedCheck,
    trace: Trace,
    session: Session,
  ): Promise<Mistake> {
    this.passes.delete(id);
    this.failures.delete(id);
    try {
      const { wasNotCalled, simplify } = mistake.origin;
      const simplest = simplify && !wasNotCalled ? await simplify() : mistake;
      const method = wasNotCalled ? undefined : methodOf(simplest, trace, session);
      const explained = await this.findCause(simplest, { id, run, trace, session, method });
      const { hint } = explained.advice;
      const { reword = String } = session.program.notation;
      // The instructor's hints stay as they are.
      const reworded = hint && isBuiltInHint(hint) ? { ...hint, hint: reword(hint.hint) } : hint;
      return explained.with({ share: mistake.share, advice: { hint: reworded } });
    } catch (fault) {
      this.warn(`A failure of the check ${id} got no feedback: ${messageOf(fault)}`);
      return mistake;
    }
  }

  /** Tries each kind of cause in turn, starting with the most certain. */
  private async findCause(original: Mistake, failed: FailedRun): Promise<Mistake> {
    const { trace, session, method } = failed;
    const unwritten = asUnwritten(original, method, trace, session);
    if (unwritten) return unwritten.with({ symptom: symptomOf(unwritten) });

    const mistake = withEvidence(await withKeptState(original, session), trace, session);
    const withoutHint = mistake.with({ advice: { hint: undefined } });
    // A refusal by the sandbox cannot explain a method that is missing or wrongly declared.
    const hasRun = mistake.origin.thrownAt ?? (trace.methods.size > 0 && !mistake.origin.wasNotCalled);
    if (hasRun && session.refused.size > 0) return withoutHint.withLine(describeRefusal(session.refused));
    if (session.readClosedInput) return mistake.with({ advice: { hint: builtInHint("closes-input") } });

    // If a helper is at fault, a hint about its caller would send the student to the wrong place.
    const investigation = { mistake, session, context: this.context, variants: this.variants };
    const helpers = method ? await helpersToBlame(method, [...this.failures.values()], investigation) : [];
    if (helpers.length > 0)
      return withoutHint.withLine(`Fix ${listOf(helpers)} first: that may be the cause of this failure.`);

    return this.withBestHint(mistake, failed);
  }

  /** In order: a misconception, a wrong order of parameters, the hint that came with the mistake. Failing those, a symptom. */
  private async withBestHint(mistake: Mistake, failed: FailedRun): Promise<Mistake> {
    const { id, method } = failed;
    const { advice, origin } = mistake;
    const passed = [...this.passes.values()];
    const orderHint = (orders: "any" | "named"): Promise<Hint | undefined> =>
      findOrderHint(failed, origin.failing, passed, failed.session, orders);
    const anyOrderHint = once(() => orderHint(origin.endedGuest ? "named" : "any"));

    const diagnosis: Diagnosis = advice.hint ? {} : await this.diagnose(failed);
    let { hint } = diagnosis;
    // Only an order that the student's parameter names suggest can override the mistake's own hint.
    if (!hint && !origin.wasNotCalled) hint = await (advice.hint ? orderHint("named") : anyOrderHint());
    hint ??= advice.hint ?? advice.fallbackHint;

    if (method) {
      const isOnlyReordered = async (): Promise<boolean> =>
        hint?.misconception === WRONG_ORDER || (await anyOrderHint())?.misconception === WRONG_ORDER;
      const { scored = [] } = diagnosis;
      this.failures.set(id, {
        method,
        thrownAt: origin.thrownAt,
        isOnlyReordered,
        scored,
        hasHint: Boolean(hint),
      });
    }
    const isExplained =
      hint ?? [...this.failures.values()].some((each) => each.method === method && each.hasHint);
    const symptom = isExplained ? undefined : symptomOf(mistake, diagnosis.wrongAnswers);
    return mistake.with({ advice: { hint }, symptom });
  }

  /** Looks at the method's declaration first, and then for a misconception that behaves as the student's code did. */
  private async diagnose({ method, trace, session }: FailedRun): Promise<Diagnosis> {
    if (!method) return {};
    const inSource = mistakeInSource(method, session.program);
    if (inSource?.advice.hint) {
      const { misconception, hint } = inSource.advice.hint;
      return { hint: { misconception, hint: `${inSource.message} ${hint}` } };
    }
    const bodyCalls = trace.bodyCalls.filter(({ signature }) => signature === method);
    const judgedSets = trace.judged ? [trace.judged] : await judgedByReference(bodyCalls, this.variants);
    const earlier = {
      passed: [...this.passes.values()].flatMap((each) => each.trace.judged ?? []),
      failed: [...this.failures.values()].flatMap(({ scored }) => scored),
    };
    return diagnose(judgedSets, earlier, session, this.variants);
  }
}

function describeRefusal(refused: ReadonlySet<string>): string {
  const names = [...refused].map((name) => cut(name, 100));
  return `Graded code runs in a sandbox, which refused to let it use ${listOf(names, 3)}. Find another way, or ask your instructor.`;
}

function symptomOf({ message, origin }: Mistake, wrongAnswers?: unknown[]): string {
  // Two programs that use random numbers can break the same rule with different values.
  const behaviour = wrongAnswers ?? (origin.summary ?? message).replace(/-?\d+(\.\d+)?/g, "#");
  return hash("sha256", JSON.stringify(encode(behaviour))).slice(0, 12);
}
