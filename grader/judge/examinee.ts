import type { Assignment } from "../assignment/assignment";
import type { Signature } from "../assignment/signature";
import { deriveSeed } from "../common/hash";
import type { Program } from "../languages/language";
import type { Confinement } from "../sandbox/confine";
import { Guest } from "../sandbox/guest";
import type { Request } from "../sandbox/protocol";
import type { Observed, Session } from "../spec/host";

/** One program under examination. One guest serves all its checks, and is replaced if a check ends it. */
export class Examinee {
  private guest?: Guest;
  /** Modules that hit a limit when first loaded. Every further try would cost the whole limit again. */
  private readonly hopeless = new Map<string, Observed>();
  private readonly hasLoaded = new Set<string>();

  constructor(
    readonly program: Program,
    private readonly assignment: Assignment,
    private readonly confinement: Confinement,
  ) {}

  async inSession<T>(seed: number, work: (session: Session) => Promise<T>): Promise<T> {
    if (this.guest && !this.guest.alive) await this.end();
    this.renewBudget();
    try {
      return await work(this.createSession(seed));
    } finally {
      // Calls that the check left unanswered must not be charged to the next.
      await this.guest?.idle();
    }
  }

  renewBudget(): void {
    this.guest?.renewBudget();
  }

  async end(): Promise<void> {
    const { guest } = this;
    this.guest = undefined;
    await guest?.end();
  }

  private ask(request: Request): Promise<Observed> {
    const { limits, pause } = this.assignment;
    const install: Request = {
      op: "install",
      code: this.program.code,
      outputLimit: limits.outputKB * 1024,
      pause,
    };
    this.guest ??= new Guest(this.program.launch(limits), this.confinement, install, limits);
    return this.guest.ask(request);
  }

  private createSession(seed: number): Session {
    let loads = new Map<string, Promise<Observed | undefined>>();
    let resets = 0;
    const requests = { made: 0, answered: 0 };

    const askOf = async ({ module }: Signature, request: Request): Promise<Observed> => {
      const known = this.hopeless.get(module);
      if (known) return known;
      requests.made++;
      if (!loads.has(module))
        loads.set(module, this.load(module, loads.size === 0 ? deriveSeed(seed, resets++) : undefined));
      const [failedLoad, observed] = await Promise.all([loads.get(module), this.ask(request)]);
      requests.answered++;
      return failedLoad ?? observed;
    };

    return {
      program: this.program,
      assignment: this.assignment,
      requests,
      call: (signature, args, watch) =>
        askOf(signature, { op: "call", module: signature.module, member: signature.name, args, ...watch }),
      describe: (signature) =>
        askOf(signature, { op: "describe", module: signature.module, member: signature.name }),
      resume: (watch) => this.ask({ op: "resume", ...watch }),
      reload: () => void (loads = new Map()),
    };
  }

  /** Resolves to the failure, if loading fails. With a seed, everything loaded so far is forgotten first. */
  private async load(module: string, freshSeed: number | undefined): Promise<Observed | undefined> {
    const reset = freshSeed === undefined ? undefined : this.ask({ op: "reset", seed: freshSeed });
    const [before, observed] = await Promise.all([reset, this.ask({ op: "load", module })]);
    if (observed.outcome === "returned") return void this.hasLoaded.add(module);
    // The guest was gone already: an earlier call is to blame, not this module.
    if (before && before.outcome !== "returned") return before;

    const failure = { ...observed, loading: module };
    const hitLimit = observed.outcome === "timed-out" || observed.outcome === "out-of-memory";
    if (hitLimit && !this.hasLoaded.has(module)) this.hopeless.set(module, failure);
    return failure;
  }
}
