import type { Assignment } from "../assignment/assignment";
import { homeOf } from "../assignment/requirements";
import { deriveSeed } from "../common/hash";
import type { Program } from "../languages/language";
import type {
  Cases,
  CaseSetup,
  Handles,
  MemberName,
  Observation,
  Request,
  RunWatch,
} from "../sandbox/protocol";
import { type Signature, typesOf } from "../types/signature";
import { isScalar, type ValueType } from "../types/value-type";
import { hitLimit, type LoadHistory, noteOnDemo } from "./load-failures";
import { asBatch, type CallOptions, type Channel, type Observed, type Session } from "./session";

/** For an animation that begins with "Press Enter to start". */
const ENTER_PRESSES = "\n".repeat(5);

/** What a session needs from its ProgramRunner. */
export interface Connection {
  readonly program: Program;
  readonly assignment: Assignment;
  readonly isBatched: boolean;
  readonly history: LoadHistory;
  readonly notes: Set<string>;
  ask(request: Request): Promise<Observation>;
  recover(): Promise<boolean>;
  stopBatching(): Promise<void>;
  renewBudget(cpuSeconds?: number): void;
  experiment<T>(seed: number, work: (session: Session) => Promise<T>): Promise<T | undefined>;
}

/** Turns one check's calls into requests, loading each module when it is first needed. */
export class GuestSession implements Session {
  readonly program: Program;
  readonly assignment: Assignment;
  readonly requests = { made: 0, answered: 0 };
  readonly refused = new Set<string>();
  readClosedInput = false;
  /** By module. Each resolves to the failure, if loading fails. */
  private readonly loads = new Map<string, Promise<Observed | undefined>>();
  private lastReset?: { request: Request; observed: Promise<Observation> };
  private resets = 0;
  private setup?: CaseSetup;

  constructor(
    private readonly connection: Connection,
    private readonly seed: number,
  ) {
    this.program = connection.program;
    this.assignment = connection.assignment;
  }

  async call(signature: Signature, cases: Cases, { setup, ...watch }: CallOptions): Promise<Observed> {
    if (setup) this.reload(setup);
    const request = { op: "call", ...nameOf(signature), ...watch, ...conversionOf(signature) } as const;
    if (this.connection.isBatched) return this.askModule({ ...request, cases });
    return asBatch(await Promise.all(cases.map((args) => this.askModule({ ...request, cases: [args] }))));
  }

  run(signature: Signature, watch: RunWatch): Promise<Observed> {
    return this.askModule({ op: "run", ...nameOf(signature), ...watch });
  }

  resume(watch: RunWatch): Promise<Observed> {
    return this.ask({ op: "resume", ...watch });
  }

  describe(signature: Signature): Promise<Observed> {
    return this.askModule({ op: "describe", ...nameOf(signature) });
  }

  classify(module: string): Promise<Observed> {
    return this.askModule({ op: "classify", module });
  }

  async openChannel(seed: number, setup?: CaseSetup): Promise<Channel> {
    this.reload();
    await this.connection.stopBatching();
    await this.ask({ op: "reset", seed, setup });
    return {
      ask: (request) => this.ask(request),
      renewBudget: (cpuSeconds) => this.connection.renewBudget(cpuSeconds),
    };
  }

  reload(setup?: CaseSetup): void {
    this.loads.clear();
    this.lastReset = undefined;
    this.setup = setup;
  }

  recover(): Promise<boolean> {
    this.reload();
    return this.connection.recover();
  }

  experiment<T>(work: (session: Session) => Promise<T>): Promise<T | undefined> {
    this.reload();
    return this.connection.experiment(this.seed, work);
  }

  private async ask(request: Request): Promise<Observation> {
    const observed = await this.connection.ask(request);
    for (const name of observed.refused ?? []) this.refused.add(name);
    if (observed.readClosedInput) this.readClosedInput = true;
    return observed;
  }

  /** Sends the reset, the load and the request together, without waiting for the answers in between. */
  private async askModule(request: Request & { module: string }): Promise<Observed> {
    const { module } = request;
    const home = homeOf(module, this.assignment) ?? module;
    if (this.program.uncompiled?.has(home)) return { outcome: "not-compiled", loading: home };
    // Top-level code that hit a limit without input may well finish when it gets some.
    const knownFailure = this.setup ? undefined : this.connection.history.failedLoads.get(module);
    if (knownFailure) return knownFailure;

    this.requests.made++;
    const reset = (this.lastReset ??= this.reset(request));
    // A whole program loads its own module, as part of the call.
    const needsLoad = !this.loads.has(module) && !this.setup?.commandLine;
    if (needsLoad) this.loads.set(module, this.load(module, reset.request, reset.observed));
    const [, loadFailure, observed] = await Promise.all([
      reset.observed,
      this.loads.get(module),
      this.ask(request),
    ]);
    this.requests.answered++;
    return loadFailure ?? observed;
  }

  private reset(next: Request): NonNullable<GuestSession["lastReset"]> {
    const seed = deriveSeed(this.seed, this.resets++);
    const typed = next.op === "run" ? ENTER_PRESSES : undefined;
    const request: Request = { op: "reset", seed, setup: this.setup, typed };
    return { request, observed: this.ask(request) };
  }

  private async load(
    module: string,
    reset: Request,
    resetting: Promise<Observation>,
  ): Promise<Observed | undefined> {
    const { history, notes } = this.connection;
    const loading = this.ask({ op: "load", module, stopsAt: history.endlessStatements });
    const [afterReset, observed] = await Promise.all([resetting, loading]);

    const note = noteOnDemo(observed);
    if (note) notes.add(note);
    if (observed.outcome === "returned") {
      history.loaded.add(module);
      return undefined;
    }
    // The guest had already ended, so an earlier call is at fault and not this module.
    if (afterReset.outcome !== "returned") return afterReset;

    const failure = { ...observed, loading: module };
    if (hitLimit(observed)) {
      history.stuck ??= { reset, module };
      if (!history.loaded.has(module)) history.failedLoads.set(module, failure);
    }
    return failure;
  }
}

function nameOf({ module, name, key, access }: Signature): MemberName {
  return { module, member: name, key, access };
}

/** Most scalars, and arrays of them, arrive ready to use, so a guest needs no types for those. */
function conversionOf(signature: Signature): Pick<Handles, "types" | "hasRest"> {
  const isReady = (type: ValueType): boolean =>
    type.kind === "array" || (type.kind === "list" && type.name === "List")
      ? isReady(type.of)
      : type.kind === "void" || isScalar(type, "int", "double", "number", "boolean", "char", "String");
  const types = typesOf(signature);
  const { access, parameters, returns } = signature;
  const hasRest = parameters.at(-1)?.isRest;
  const isPlain =
    types.every(isReady) && !returns.mayBeNull && !parameters.some(({ isOptional }) => isOptional);
  return isPlain && !hasRest && !access ? {} : { types, hasRest };
}
