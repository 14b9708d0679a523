import {
  BARE_RETURN,
  endsGuest,
  LARGEST_VALUE,
  longestObservation,
  type Member,
  type Outcome,
  type Request,
} from "../../../sandbox/protocol";
import { decode } from "../../../sandbox/values";
import type { Bundle } from "../bundle";
import { flush, readLine, writeLine } from "./channel";
import { Loader } from "./loader";
import { Loading } from "./loading";
import type { Found, Method, Search } from "./members";
import { Objects } from "./objects";
import { resultAsJson, threw } from "./observe";
import type { Outside } from "./outside";
import { Realm } from "./realm";
import { Recording } from "./recording";
import { Scripts } from "./scripts";
import { settle } from "./settle";

type RequestOf<Op> = Extract<Request, { op: Op }>;

const MOST_MEMBERS = 200;
const DONE: Outcome = { outcome: "returned" };

/**
 * Answers the judge's requests. A call is never stopped by throwing, which a student could catch. Instead
 * its last pause does not return: the server answers, and goes on serving from inside it.
 */
export class Server implements Outside {
  private readonly scripts: Scripts;
  private readonly objects: Objects;
  private realm?: Realm;
  private loader?: Loader;
  private recording = new Recording();
  /** Of the request in hand, as JSON. */
  private results: string[] = [];
  private loading?: Loading;
  private isConstructing = false;
  private resets = 0;

  constructor(
    private readonly install: RequestOf<"install">,
    private readonly quit: () => never,
  ) {
    this.scripts = new Scripts(install.code as Bundle);
    this.objects = new Objects(this.scripts.bundle.ofObjects);
  }

  /** Answers the request in hand, and serves. Returns only when a run that paused after so many resets is resumed. */
  answerAndServe(outcome: Outcome, pausedAfter?: number): void {
    this.answer(outcome);
    for (;;) {
      const line = readLine() ?? this.quit();
      // Parsed by the student's realm, so that the arguments are that realm's arrays.
      const request = (this.realm?.parseJson ?? JSON.parse)(line) as Request;
      if (request.op === "call" && line.includes('{"$":')) decode(request.cases);
      this.record(request.op === "run" || request.op === "resume" ? request : {});
      if (request.op === "resume" && pausedAfter === this.resets) return;
      this.answer(this.attempt(request));
    }
  }

  get isLoading(): boolean {
    return this.loading !== undefined || this.isConstructing;
  }

  get isPrinting(): boolean {
    return !this.recording.isFull;
  }

  print(text: string): void {
    this.recording.print(text);
    if (this.recording.isFull && this.recording.outputLimit) this.answer({ outcome: "flooded" });
  }

  pause(milliseconds: number): unknown {
    const { recording } = this;
    recording.pause(milliseconds);
    if (recording.pauseCount === recording.lastPause) this.answerAndServe({ outcome: "paused" }, this.resets);
    const next = this.loading?.pause();
    if (next === "stop") this.stopLoading();
    return next === "hang" ? this.realm!.never : undefined;
  }

  waited(milliseconds: number): void {
    if (this.loading?.hasWaitedTooLong(milliseconds)) this.stopLoading();
  }

  skipMain(): void {
    if (this.loading?.pause() === "stop") this.stopLoading();
  }

  exit(status: number): never {
    if (this.loading?.hasBegunProgram) this.stopLoading();
    this.answer({ outcome: "exited", status, frames: this.scripts.framesIn(String(new Error().stack)) });
    return this.quit();
  }

  private record({ output, pauses }: { output?: boolean; pauses?: number }): void {
    this.recording = new Recording(output ? this.install.outputLimit : undefined, pauses);
  }

  private answer(outcome: Outcome): void {
    const isBare = outcome === DONE && this.recording.isEmpty;
    const rest = isBare ? BARE_RETURN : JSON.stringify({ ...outcome, ...this.recording.summary() });
    const line = this.results.length > 0 ? `{"results":[${this.results.join()}],${rest.slice(1)}` : rest;
    this.results = [];
    if (line.length > longestObservation(this.install.outputLimit))
      return this.answer({ outcome: "oversized" });
    writeLine(line);
    // The answer to `install` tells the judge that whatever goes wrong from now on is the student's.
    if (!this.install.isHurried || !this.realm || endsGuest(outcome)) flush();
    if (endsGuest(outcome)) this.quit();
  }

  private attempt(request: Request): Outcome {
    try {
      if (request.op === "reset") return this.reset(request.seed);
      if (request.op === "load") return this.load(request.module);
      if (request.op === "install" || request.op === "resume") return DONE;

      const looked = this.objects.lookUp(request, this.searchIn(request.module));
      if ("instead" in looked)
        return { outcome: "missing", members: [...looked.instead].slice(0, MOST_MEMBERS).map(summarise) };
      const { found, isConstructor } = looked;
      if (request.op === "call") return this.call(found, request, isConstructor);
      if (request.op === "run") return this.run(found);
      const definedAt = this.scripts.definitionOf(found.method);
      return { outcome: "described", member: { ...summarise([request.member, found]), definedAt } };
    } catch (error) {
      return threw(error, this.scripts);
    }
  }

  private reset(seed: number): Outcome {
    // A new realm takes as long as a whole check, so one that is as new serves again.
    if (!this.realm?.isAsNew || this.scripts.bundle.leavesTraces) {
      // A script that leaves out the import, as Java does, finds provided code all the same.
      const provided = this.scripts.providedNames.map(
        (name) => [name, () => this.loader!.provided(name)] as const,
      );
      this.realm = new Realm(this, Object.fromEntries(provided), this.scripts.mentions);
      this.loader = undefined;
    }
    this.realm.reseed(seed);
    if (!this.scripts.bundle.isStateless || this.loader?.hasFailed) this.loader = undefined;
    this.loader ??= new Loader(this.scripts, this.realm, this, this.install.pause);
    this.objects.clear();
    this.resets++;
    return DONE;
  }

  private load(module: string): Outcome {
    const { leavesTraces, required } = this.scripts.bundle;
    const loading = (this.loading = new Loading());
    try {
      this.loader!.loadModule(module);
      if (leavesTraces) this.realm!.runUntil(() => true);
    } catch (error) {
      if (!loading.excuses(String((Object(error) as Error).stack), required)) throw error;
    } finally {
      this.endLoading();
    }
    return DONE;
  }

  /** Never returns: the module counts as loaded, and is served from where it stands. */
  private stopLoading(): void {
    this.endLoading();
    this.answerAndServe(DONE);
  }

  private endLoading(): void {
    this.loading = undefined;
    this.realm!.clock.dropTimers();
  }

  private searchIn(module: string): Search {
    const construct = (type: Method): unknown => {
      this.isConstructing = true;
      try {
        return Reflect.construct(type, []);
      } finally {
        this.isConstructing = false;
      }
    };
    return {
      files: this.loader!.filesOf(module),
      required: this.scripts.bundle.required,
      global: this.realm!.global,
      construct,
    };
  }

  private call({ method, owner }: Found, request: RequestOf<"call">, isConstructor = false): Outcome {
    const { cases, keepAs } = request;
    const mayHoldHandles = this.scripts.bundle.ofObjects.length > 0;
    for (let index = 0; index < cases.length; index++) {
      this.record(request);
      const args = cases[index];
      if (mayHoldHandles) this.objects.restore(args);
      let value: unknown = isConstructor
        ? Reflect.construct(method, args)
        : Reflect.apply(method, owner(), args);
      settle(value, this.realm!);
      if (keepAs) value = this.objects.keep(keepAs + index, value);
      const { printed } = this.recording;
      const result = resultAsJson(value, args, printed, request);
      if (result.length > LARGEST_VALUE + 6 * printed.length) return { outcome: "oversized" };
      this.results.push(result);
    }
    this.record({});
    return DONE;
  }

  private run({ method, owner }: Found): Outcome {
    // One written as in Java gets its empty `args`. Any other parameter is better left undefined.
    const wantsArgs = /^[^(]*\((\s|\/\*[^]*?\*\/|\/\/.*)*arg[sv]\b/.test(
      Function.prototype.toString.call(method),
    );
    settle(Reflect.apply(method, owner(), wantsArgs ? [this.realm!.parseJson("[]")] : []), this.realm!, true);
    return DONE;
  }
}

function summarise([name, { method }]: [string, Found]): Member {
  return { name, arity: Number(method.length) | 0 };
}
