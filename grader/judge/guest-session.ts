import type { Assignment } from "../assignment/assignment";
import type { Signature } from "../assignment/signature";
import { deriveSeed } from "../common/hash";
import type { Program } from "../languages/language";
import type { CallWatch, Cases, Handles, Observation, Request, RunWatch } from "../sandbox/protocol";
import type { Observed, Session } from "../spec/host";

/** What a session needs from its examinee. */
export interface Channel {
  readonly program: Program;
  readonly assignment: Assignment;
  readonly isHurried: boolean;
  readonly history: LoadHistory;
  ask(request: Request, familiar?: readonly string[]): Promise<Observation>;
}

export interface LoadHistory {
  loaded: Set<string>;
  /** Modules that hit a limit when first loaded. Every further try would cost the whole limit again. */
  hopeless: Map<string, Observed>;
}

/** Turns one check's calls into requests, loading each module when it is first needed. */
export class GuestSession implements Session {
  readonly program: Program;
  readonly assignment: Assignment;
  readonly requests = { made: 0, answered: 0 };
  private loads = new Map<string, Promise<Observed | undefined>>();
  private resets = 0;

  constructor(
    private readonly channel: Channel,
    private readonly seed: number,
  ) {
    ({ program: this.program, assignment: this.assignment } = channel);
  }

  async call(
    { module, name: member }: Signature,
    cases: Cases,
    watch: CallWatch & Handles,
    familiar?: readonly string[],
  ): Promise<Observed> {
    const request = { op: "call", module, member, ...watch } as const;
    if (this.channel.isHurried) return this.askOf(module, { ...request, cases }, familiar);

    const answers = await Promise.all(
      cases.map((args, index) =>
        this.askOf(module, { ...request, keepAs: watch.keepAs && watch.keepAs + index, cases: [args] }),
      ),
    );
    const failed = answers.findIndex(({ outcome }) => outcome !== "returned");
    const counted = failed < 0 ? answers : answers.slice(0, failed + 1);
    return {
      outcome: "returned",
      ...counted.at(-1),
      line: undefined,
      results: counted.flatMap(({ results = [] }) => results),
    };
  }

  run({ module, name: member }: Signature, watch: RunWatch): Promise<Observed> {
    return this.askOf(module, { op: "run", module, member, ...watch });
  }

  resume(watch: RunWatch): Promise<Observed> {
    return this.channel.ask({ op: "resume", ...watch });
  }

  describe({ module, name: member }: Signature): Promise<Observed> {
    return this.askOf(module, { op: "describe", module, member });
  }

  reload(): void {
    this.loads = new Map();
  }

  private async askOf(module: string, request: Request, familiar?: readonly string[]): Promise<Observed> {
    const known = this.channel.history.hopeless.get(module);
    if (known) return known;
    this.requests.made++;
    if (!this.loads.has(module)) this.loads.set(module, this.load(module));
    const [failedLoad, observed] = await Promise.all([
      this.loads.get(module),
      this.channel.ask(request, familiar),
    ]);
    this.requests.answered++;
    return failedLoad ?? observed;
  }

  /** Resolves to the failure, if loading fails. Before the first module, all that was loaded is forgotten. */
  private async load(module: string): Promise<Observed | undefined> {
    const { channel } = this;
    const reset =
      this.loads.size === 0
        ? channel.ask({ op: "reset", seed: deriveSeed(this.seed, this.resets++) })
        : undefined;
    const [before, observed] = await Promise.all([reset, channel.ask({ op: "load", module })]);
    if (observed.outcome === "returned") return void channel.history.loaded.add(module);
    // The guest was gone already: an earlier call is to blame, not this module.
    if (before && before.outcome !== "returned") return before;

    const failure = { ...observed, loading: module };
    const hitLimit = observed.outcome === "timed-out" || observed.outcome === "out-of-memory";
    if (hitLimit && !channel.history.loaded.has(module)) channel.history.hopeless.set(module, failure);
    return failure;
  }
}
