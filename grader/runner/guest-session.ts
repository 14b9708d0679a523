import type { Assignment } from "../assignment/assignment";
import { type Signature, typesOf } from "../types/signature";
import { involves, type ValueType } from "../types/value-type";
import { deriveSeed } from "../common/hash";
import type { Program } from "../languages/language";
import type { Cases, Frame, Observation, Request, RunWatch, CaseSetup } from "../sandbox/protocol";
import { type CallOptions, joined, type Observed, type Session } from "./session";
import { hitLimit, noteOnDemo } from "./endless-demo";

/** For an animation that begins with "Press Enter to start". */
const ENTER_PRESSES = "\n".repeat(5);

/** What a session needs from its examinee. */
export interface Channel {
  readonly program: Program;
  readonly assignment: Assignment;
  readonly isBatched: boolean;
  readonly history: LoadHistory;
  ask(request: Request, cachedLines?: readonly string[]): Promise<Observation>;
  recover(): Promise<boolean>;
  experiment<T>(seed: number, work: (session: Session) => Promise<T>): Promise<T | undefined>;
  /** Adds a note to the result. */
  note(text: string): void;
}

export interface LoadHistory {
  loaded: Set<string>;
  /** Modules that hit a limit when first loaded. Every further try would cost the whole limit again. */
  failedLoads: Map<string, Observed>;
  /** The latest load that hit a limit, until the examinee has looked into it. */
  stuck?: StuckLoad;
  /** The statements of demos that were found to hit a limit. */
  endless: Frame[];
}

export interface StuckLoad {
  reset: Request;
  module: string;
}

/** Turns one check's calls into requests, loading each module when it is first needed. */
export class GuestSession implements Session {
  readonly program: Program;
  readonly assignment: Assignment;
  readonly requests = { made: 0, answered: 0 };
  readonly refused = new Set<string>();
  readClosedInput = false;
  private loads = new Map<string, Promise<Observed | undefined>>();
  private resets = 0;
  private lastReset!: Request;
  private setup?: CaseSetup;

  constructor(
    private readonly channel: Channel,
    private readonly seed: number,
  ) {
    ({ program: this.program, assignment: this.assignment } = channel);
  }

  async call(
    signature: Signature,
    cases: Cases,
    options: CallOptions,
    cachedLines?: readonly string[],
  ): Promise<Observed> {
    const { module, name: member, key } = signature;
    const { value, argsAfter, output, files, on, setup } = options;
    const types = richTypesOf(signature);
    const request = (some: Cases): Request => ({
      op: "call",
      module,
      member,
      key,
      value,
      argsAfter,
      output,
      files,
      on,
      types,
      cases: some,
    });
    if (setup) this.reload(setup);
    if (this.channel.isBatched) return this.askOf(module, request(cases), cachedLines);
    return joined(await Promise.all(cases.map((args) => this.askOf(module, request([args])))));
  }

  run({ module, name: member, key }: Signature, watch: RunWatch): Promise<Observed> {
    return this.askOf(module, { op: "run", module, member, key, ...watch });
  }

  resume(watch: RunWatch): Promise<Observed> {
    return this.ask({ op: "resume", ...watch });
  }

  describe({ module, name: member, key }: Signature): Promise<Observed> {
    return this.askOf(module, { op: "describe", module, member, key });
  }

  classify(module: string): Promise<Observed> {
    return this.askOf(module, { op: "classify", module });
  }

  reload(setup?: CaseSetup): void {
    this.loads = new Map();
    this.setup = setup;
  }

  recover(): Promise<boolean> {
    this.reload();
    return this.channel.recover();
  }

  experiment<T>(work: (session: Session) => Promise<T>): Promise<T | undefined> {
    this.reload();
    return this.channel.experiment(this.seed, work);
  }

  private async ask(request: Request, cachedLines?: readonly string[]): Promise<Observation> {
    const observed = await this.channel.ask(request, cachedLines);
    for (const name of observed.refused ?? []) this.refused.add(name);
    this.readClosedInput ||= observed.readClosedInput === true;
    return observed;
  }

  private async askOf(module: string, request: Request, cachedLines?: readonly string[]): Promise<Observed> {
    if (this.program.uncompiled?.has(module)) return { outcome: "not-compiled", loading: module };
    // With input to read, a top level may well end.
    const known = this.setup ? undefined : this.channel.history.failedLoads.get(module);
    if (known) return known;
    this.requests.made++;
    if (!this.loads.has(module)) this.loads.set(module, this.load(module, request));
    const [failedLoad, observed] = await Promise.all([
      this.loads.get(module),
      this.ask(request, cachedLines),
    ]);
    this.requests.answered++;
    return failedLoad ?? observed;
  }

  /** Resolves to the failure, if loading fails. Before the first module, all that was loaded is forgotten. */
  private async load(module: string, next: Request): Promise<Observed | undefined> {
    const { history } = this.channel;
    const resetting = this.loads.size === 0 ? this.reset(next) : undefined;
    if (this.setup?.commandLine) return resetting?.then(() => undefined);
    const reset = this.lastReset;
    const stopsAt = history.endless.length > 0 ? history.endless : undefined;
    const [before, observed] = await Promise.all([resetting, this.ask({ op: "load", module, stopsAt })]);

    const note = noteOnDemo(observed);
    if (note) this.channel.note(note);
    if (observed.outcome === "returned") {
      history.loaded.add(module);
      return undefined;
    }
    // The guest was gone already: an earlier call is to blame, not this module.
    if (before && before.outcome !== "returned") return before;

    const failure = { ...observed, loading: module };
    if (hitLimit(observed)) {
      history.stuck ??= { reset, module };
      if (!history.loaded.has(module)) history.failedLoads.set(module, failure);
    }
    return failure;
  }

  private reset(next: Request): Promise<Observation> {
    const seed = deriveSeed(this.seed, this.resets++);
    const typed = next.op === "run" ? ENTER_PRESSES : undefined;
    this.lastReset = { op: "reset", seed, setup: this.setup, typed };
    return this.ask(this.lastReset);
  }
}

const richTypes = new WeakMap<Signature, ValueType[] | undefined>();

function richTypesOf(signature: Signature): ValueType[] | undefined {
  if (!richTypes.has(signature)) {
    const types = typesOf(signature);
    const isRich = types.some((type) => involves(type, "class", "enum", "map", "nullable"));
    richTypes.set(signature, isRich ? types : undefined);
  }
  return richTypes.get(signature);
}
