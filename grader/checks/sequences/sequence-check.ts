import { homeOf } from "../../assignment/requirements";
import { deriveSeed } from "../../common/hash";
import { once } from "../../common/once";
import type { Mistake } from "../../failures/mistake";
import type { Session } from "../../runner/session";
import type { Solutions } from "../../runner/solutions";
import type { CaseSetup } from "../../sandbox/protocol";
import { isBuiltIn } from "../../types/built-in-members";
import type { Signature } from "../../types/signature";
import { Accident } from "../answers/solution-answer";
import type { CheckOfSequences } from "../answers/answer-key";
import type { AnyMethods, Script, SequenceOptions } from "../api";
import { expectParents } from "../body/signatures";
import type { Answer } from "../calls";
import { setupOf } from "../cases/setup";
import type { CheckContext } from "../check";
import type { Trace } from "../trace";
import { Catalogue } from "./catalogue";
import { Dice } from "../dice";
import { generateSequences } from "./generate";
import { behaviourOf } from "./queries";
import { SequenceJudge } from "./judge";
import { SequenceReference } from "./reference";
import { recordScript } from "./script";
import { keepSteps, runSteps, type Sequence, type Step } from "./sequence";
import { shrink } from "./shrink";

const DEFAULT_WALKS = 15;
const DEFAULT_SCRIPT_RUNS = 10;
/** Sequences are sent in waves of about this many calls, so that an early failure saves the rest. */
const WAVE_LENGTH = 400;
const MAX_REPLAYS = 5000;

type Options = SequenceOptions & { calls?: string; script?: Script<AnyMethods> };

/** A check that makes the same sequences of calls on the student's objects and on the reference's. */
export class SequenceCheck implements CheckOfSequences {
  private readonly catalogue?: Catalogue;
  private readonly setup?: CaseSetup;
  private readonly seed: number;
  private reference?: SequenceReference;
  /** Many students' failures shrink through the same sequences. */
  private readonly replays = new Map<string, Promise<Answer[] | undefined>>();

  constructor(
    readonly id: string,
    private readonly options: Options,
    private readonly context: CheckContext,
  ) {
    const { calls, files, input } = options;
    this.seed = deriveSeed(context.seed, id, "sequences");
    this.setup = (files ?? input) === undefined ? undefined : setupOf({ files, input }, context.assignment);
    this.catalogue = calls === undefined ? undefined : new Catalogue(calls, context.assignment, options);
    for (const member of this.catalogue?.subject ?? []) {
      const obstacle = this.catalogue!.obstacleTo(member);
      if (obstacle)
        throw new Error(`in ${member.name}, ${obstacle}. Use \`given\`, or list it under \`except\`.`);
    }
  }

  async run(session: Session, trace: Trace): Promise<void> {
    const { sequences, judge, methods } = await this.expected();
    for (const method of methods) trace.methods.add(method);
    for (const wave of wavesOf(sequences)) {
      const observed = await Promise.all(
        wave.map(({ steps }) => runSteps(steps, judge.watchFor, session, this.setup)),
      );
      const failure = wave
        .map((each, index) => judge.firstFailure(each, observed[index], session))
        .find(Boolean);
      if (!failure) continue;
      const context = { judge, setup: this.setup, replay: this.reference && this.replay };
      const simplify = async (): Promise<Mistake> =>
        judge.mistakeIn(await shrink(failure, context, session), session);
      throw judge.mistakeIn(failure, session).with({ origin: { simplify } });
    }
    const { subjectClass } = this.catalogue ?? {};
    if (subjectClass && homeOf(subjectClass, session.assignment)) await expectParents(subjectClass, session);
  }

  async generate(solutions: Solutions): Promise<Sequence[]> {
    const { catalogue, options, seed, setup } = this;
    const { script, draws, copies, specialValues } = options;
    // Generated calls may never end, so they get a shorter time limit.
    const runner = await (script ? solutions.runner() : solutions.quickRunner());
    const reference = (this.reference = new SequenceReference(runner, seed, setup));
    if (script)
      return recordScripts(draws ?? DEFAULT_SCRIPT_RUNS, (run) =>
        recordScript(script, runner, deriveSeed(seed, run), setup),
      );

    const context = {
      catalogue: catalogue!,
      dice: new Dice(seed),
      queries: new Set<string>(),
      copies,
      specialValues,
    };
    const sequences = await generateSequences(context, draws ?? DEFAULT_WALKS, reference);
    this.expectEachToReturn(sequences, reference);
    if (copies) await expectCopies(sequences, reference);
    return sequences;
  }

  /** A member that never returns is unfinished or needs other arguments, unless the spec asks for it by name. */
  private expectEachToReturn(sequences: readonly Sequence[], { accidents }: SequenceReference): void {
    const calls = sequences.flatMap(({ steps, answers }) =>
      steps.map(({ signature }, at) => ({ key: signature.key, ...answers[at] })),
    );
    const { subject, listed } = this.catalogue!;
    for (const member of subject) {
      const own = calls.filter(({ key }) => key === member.key);
      if (own.some(({ thrown }) => !thrown || listed.includes(member))) continue;
      if (own.length > 0) throw new UncallableMember(member, `${member.name} throws every time.`);
      if (accidents.has(member.key)) throw new UncallableMember(member, accidents.get(member.key)!.message);
    }
  }

  private readonly expected = once(async () => {
    const sequences = await this.context.key.sequencesFor(this);
    const judge = new SequenceJudge(sequences, this.options);
    if (!judge.comparesAnything(sequences))
      throw new Error("none of its calls returns, prints or throws anything, so any code would pass it");
    const signatures = sequences.flatMap(({ steps }) => steps.map(({ signature }) => signature));
    return { sequences, judge, methods: new Set(signatures.filter((each) => !isBuiltIn(each))) };
  });

  private readonly replay = (steps: Step[]): Promise<Answer[] | undefined> => {
    const key = JSON.stringify(
      steps.map(({ signature, wire, on, made }) => [signature.key, wire, on?.id, made?.id]),
    );
    if (this.replays.size > MAX_REPLAYS) this.replays.clear();
    if (!this.replays.has(key)) this.replays.set(key, this.answersUnlessCrashing(steps));
    return this.replays.get(key)!;
  };

  private async answersUnlessCrashing(steps: Step[]): Promise<Answer[] | undefined> {
    const answers = await this.reference!.run(steps);
    return answers.some((answer) => answer instanceof Accident) ? undefined : (answers as Answer[]);
  }
}

/** The reference crashed or threw on every generated call of a member. */
export class UncallableMember extends Error {
  constructor(
    readonly member: Signature,
    example: string,
  ) {
    super(
      `in the reference, ${example} No generated call of ${member.name} works. Use \`given\`, or list it under \`except\`.`,
    );
  }
}

async function recordScripts(count: number, record: (run: number) => Promise<Sequence>): Promise<Sequence[]> {
  const distinct = new Map<string, Sequence>();
  for (let run = 0; run < count; run++) {
    const sequence = await record(run);
    distinct.set(
      JSON.stringify(sequence.steps.map(({ signature, wire }) => [signature.key, wire])),
      sequence,
    );
  }
  return [...distinct.values()].sort((a, b) => a.steps.length - b.steps.length);
}

/** Students are compared with the reference, so they would have to share any array that it shares. */
async function expectCopies(sequences: readonly Sequence[], reference: SequenceReference): Promise<void> {
  for (const { steps, answers } of sequences) {
    const untouched = keepSteps(steps, ({ signature }) => signature.access !== "set-element");
    const without = untouched.length < steps.length ? await reference.run(untouched) : answers;
    const changed = untouched.find(
      (step, at) => behaviourOf(without[at]) !== behaviourOf(answers[steps.indexOf(step)]),
    );
    if (changed)
      throw new Error(
        `it asks for \`copies\`, but the reference shares an array: changing that changes what ${changed.signature.name} gives`,
      );
  }
}

function wavesOf(sequences: readonly Sequence[]): Sequence[][] {
  const waves: Sequence[][] = [];
  let length = Infinity;
  for (const sequence of sequences) {
    if (length >= WAVE_LENGTH) {
      waves.push([]);
      length = 0;
    }
    waves.at(-1)!.push(sequence);
    length += sequence.steps.length;
  }
  return waves;
}
