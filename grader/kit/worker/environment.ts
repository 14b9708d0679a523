import { KIT_VERSION } from "../../assignment/kit";
import ClassEnvironment from "../../workers/class-environment";
import type { Task } from "../../workers/messages";
import type { Accepted, AnswerKey, CheckOfCases } from "../../checks/answers/answer-key";
import { generatesFromTypes } from "../../checks/cases/generate";
import { createSpecApi } from "../../checks/from-spec";
import { SPEC_API } from "../../jest/doorway";
import type { DeclaredCheck } from "../../runner/session";
import { type RecordedAnswers, storeAnswer, storeCall } from "../../checks/answers/recording";
import type { PlacedCheck, Recording } from "../studio";
import { Questionnaire } from "./questionnaire";
import { transcribe } from "./transcribe";

/** For `grade kit`: proves the reference as `grade` does, and keeps what a kit needs in its place. */
export default class KitEnvironment extends ClassEnvironment {
  private readonly placed: PlacedCheck[] = [];
  private readonly answers: RecordedAnswers = { schemaVersion: KIT_VERSION, checks: {} };
  private readonly questionnaire = new Questionnaire();
  private readonly undrawn: string[] = [];
  private key!: AnswerKey;

  override async setup(): Promise<void> {
    await super.setup();
    const host = this.hostUnder(this.exam.seed);
    const key = (this.key = host.key);
    const api = createSpecApi({
      ...host,
      key: {
        references: key.references,
        wrongVariantsOf: (required) => key.wrongVariantsOf(required),
        answersTo: async (check) => this.keep(check, await key.answersTo(check)),
      },
      wantsOnlyVerdicts: true,
      readNotes: (trace) => this.questionnaire.read(trace),
    });
    Reflect.set(this.global, SPEC_API, api);
  }

  protected override declare(check: DeclaredCheck): void {
    super.declare(check);
    const { id, title, points, hidden } = check;
    this.placed.push({ id, title, points, hidden, callers: callersIn(this.global.Error) });
  }

  protected override async answer({ id }: Task): Promise<Recording | PlacedCheck[]> {
    if (id === "list") return this.placed;
    const visible = this.checks.filter(({ hidden }) => !hidden);
    const reference = await this.newSolution();
    const versions = await this.misconceptions.versions().catch(() => []);
    const callSets = await this.questionnaire.fill(visible, reference, versions, this.exam.seed);
    await reference.end();
    return {
      checks: this.placed,
      undrawn: this.undrawn,
      answers: this.answers,
      hints: await transcribe(callSets, this.key, (message) => this.warn(message)),
    };
  }

  private keep({ id, callSet, options }: CheckOfCases, accepted: Accepted[]): Accepted[] {
    if (options.hidden) return accepted;
    if (options.draws === 0 || !(options.given ?? generatesFromTypes(options))) this.undrawn.push(id);
    this.answers.checks[id] = callSet.calls.map((call, index) => ({
      ...storeCall(call),
      accepted: accepted[index].map((answer) => (answer ? storeAnswer(answer, callSet.watch) : null)),
    }));
    return accepted;
  }
}

/** Jest's source maps give the lines of the source, but take a path for a URL, and cut it at a # or a ?. */
function callersIn(SpecError: ErrorConstructor): PlacedCheck["callers"] {
  const mapped = new SpecError().stack!.split("\n").slice(1);
  // eslint-disable-next-line @typescript-eslint/unbound-method
  const { prepareStackTrace } = SpecError;
  SpecError.prepareStackTrace = (_, sites) => sites.map((site) => site.getFileName());
  const files = new SpecError().stack as unknown as (string | null)[];
  SpecError.prepareStackTrace = prepareStackTrace;
  return files.flatMap((file, index) => {
    const [, line, column] = /:(\d+):(\d+)\)?$/.exec(mapped[index]) ?? [];
    return file && line ? { file, line: Number(line), column: Number(column) } : [];
  });
}
