import type { Assignment } from "../assignment/assignment";
import { type Signature, typesOf } from "../assignment/signature";
import { involves, type ValueType } from "../assignment/value-type";
import { deriveSeed } from "../common/hash";
import type { Program } from "../languages/language";
import type { Cases, Frame, Observation, Request, RunWatch, Stage } from "../sandbox/protocol";
import { type CallOptions, joined, type Observed, type Session } from "../spec/host";
import { hitLimit, noteOnDemo } from "./endless-demo";

/** For an animation that begins with "Press Enter to start". */
const ENTER_PRESSES = "\n".repeat(5);

/** What a session needs from its examinee. */
export interface Channel {
  readonly program: Program;
  readonly assignment: Assignment;
  readonly isHurried: boolean;
  readonly history: LoadHistory;
  ask(request: Request, familiar?: readonly string[]): Promise<Observation>;
  recover(): Promise<boolean>;
  aside<T>(seed: number, work: (session: Session) => Promise<T>): Promise<T | undefined>;
  /** Adds a note to the result. */
  note(text: string): void;
}

export interface LoadHistory {
  loaded: Set<string>;
  /** Modules that hit a limit when first loaded. Every further try would cost the whole limit again. */
  hopeless: Map<string, Observed>;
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
  private stage?: Stage;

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
    familiar?: readonly string[],
  ): Promise<Observed> {
    const { module, name: member } = signature;
    const { value, argsAfter, output, files, on, stage } = options;
    const types = richTypesOf(signature);
    const request = (some: Cases): Request => ({
      op: "call",
      module,
      member,
      value,
      argsAfter,
      output,
      files,
      on,
      types,
      cases: some,
    });
    if (stage) this.reload(stage);
    if (this.channel.isHurried) return this.askOf(module, request(cases), familiar);
    return joined(await Promise.all(cases.map((args) => this.askOf(module, request([args])))));
  }

  run({ module, name: member }: Signature, watch: RunWatch): Promise<Observed> {
    return this.askOf(module, { op: "run", module, member, ...watch });
  }

  resume(watch: RunWatch): Promise<Observed> {
    return this.ask({ op: "resume", ...watch });
  }

  describe({ module, name: member }: Signature): Promise<Observed> {
    return this.askOf(module, { op: "describe", module, member });
  }

  classify(module: string): Promise<Observed> {
    return this.askOf(module, { op: "classify", module });
  }

  reload(stage?: Stage): void {
    this.loads = new Map();
    this.stage = stage;
  }

  recover(): Promise<boolean> {
    this.reload();
    return this.channel.recover();
  }

  aside<T>(work: (session: Session) => Promise<T>): Promise<T | undefined> {
    this.reload();
    return this.channel.aside(this.seed, work);
  }

  private async ask(request: Request, familiar?: readonly string[]): Promise<Observation> {
    const observed = await this.channel.ask(request, familiar);
    for (const name of observed.refused ?? []) this.refused.add(name);
    this.readClosedInput ||= observed.readClosedInput === true;
    return observed;
  }

  private async askOf(module: string, request: Request, familiar?: readonly string[]): Promise<Observed> {
    if (this.program.uncompiled?.has(module)) return { outcome: "not-compiled", loading: module };
    // With input to read, a top level may well end.
    const known = this.stage ? undefined : this.channel.history.hopeless.get(module);
    if (known) return known;
    this.requests.made++;
    if (!this.loads.has(module)) this.loads.set(module, this.load(module, request));
    const [failedLoad, observed] = await Promise.all([this.loads.get(module), this.ask(request, familiar)]);
    this.requests.answered++;
    return failedLoad ?? observed;
  }

  /** Resolves to the failure, if loading fails. Before the first module, all that was loaded is forgotten. */
  private async load(module: string, next: Request): Promise<Observed | undefined> {
    const { history } = this.channel;
    const resetting = this.loads.size === 0 ? this.reset(next) : undefined;
    if (this.stage?.commandLine) return resetting?.then(() => undefined);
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
      if (!history.loaded.has(module)) history.hopeless.set(module, failure);
    }
    return failure;
  }

  private reset(next: Request): Promise<Observation> {
    const seed = deriveSeed(this.seed, this.resets++);
    const typed = next.op === "run" ? ENTER_PRESSES : undefined;
    this.lastReset = { op: "reset", seed, stage: this.stage, typed };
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
