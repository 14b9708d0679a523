import {
  BARE_RETURN,
  type CallWatch,
  endsGuest,
  LARGEST_VALUE,
  longestObservation,
  type Frame,
  type Member,
  type Observation,
  type Outcome,
  type Request,
} from "../../../sandbox/protocol";
import { decode } from "../../../sandbox/values";
import type { Bundle } from "../bundle";
import { flush, readLine, writeLine } from "./channel";
import { Crossing } from "./crossing";
import type { Folder } from "./folder";
import type { Input } from "./input";
import { END_OF_DEMO, Loading } from "./loading";
import type { Found } from "./members";
import { resultAsJson, threw } from "./observe";
import type { Outside } from "./outside";
import { Program } from "./program";
import { Recording } from "./recording";
import { Scripts } from "./scripts";
import { settle } from "./settle";
import { Surroundings } from "./surroundings";

type RequestOf<Op> = Extract<Request, { op: Op }>;

const MOST_MEMBERS = 200;
const MOST_REFUSALS = 20;
/** Each call that never returns leaves its frames on the stack, and its realm in memory. */
const MOST_NESTED_CALLS = 50;
const OVERSIZED: Outcome = { outcome: "oversized" };
const DONE: Outcome = { outcome: "returned" };

/**
 * Answers the judge's requests. A call is never stopped by throwing, which a student could catch. Instead
 * its last pause does not return: the server answers, and goes on serving from inside it.
 */
export class Server implements Outside {
  private readonly scripts: Scripts;
  private readonly program: Program;
  private recording = new Recording();
  /** Of the request in hand, as JSON. */
  private results: string[] = [];
  private loading?: Loading;
  private resets = 0;
  /** From the first reset on. */
  private surroundings!: Surroundings;
  private starvedAt?: Error;
  /** While a whole program runs: how to answer for it, should it exit. */
  private endProgram?: (status?: number) => Outcome;
  private readonly refused = new Set<string>();
  private nestedCalls = 0;

  constructor(
    private readonly install: RequestOf<"install">,
    private readonly quit: () => never,
  ) {
    this.scripts = new Scripts(install.code as Bundle);
    this.program = new Program(this.scripts, this, install.pause);
  }

  /** Answers the request in hand, and serves. Returns only when a run that paused after so many resets is resumed. */
  answerAndServe(outcome: Observation, pausedAfter?: number): void {
    this.nestedCalls++;
    this.answer(outcome);
    for (;;) {
      const line = readLine() ?? this.quit();
      // Parsed by the student's realm, so that the arguments are that realm's arrays.
      const request = (this.program.realm?.parseJson ?? JSON.parse)(line) as Request;
      if (request.op === "call" && line.includes('{"$":')) decode(request.cases);
      this.record(request.op === "run" || request.op === "resume" ? request : {});
      if (request.op === "resume" && pausedAfter === this.resets) break;
      this.answer(this.attempt(request));
    }
    this.nestedCalls--;
  }

  get isLoading(): boolean {
    return this.loading !== undefined || this.program.isConstructing;
  }

  get input(): Input {
    this.actAsProgram();
    return this.surroundings.input;
  }

  get folder(): Folder | undefined {
    return this.surroundings.folder;
  }

  starve(askedAt: Error): void {
    this.starvedAt ??= askedAt;
  }

  get isPrinting(): boolean {
    return !this.recording.isFull || this.loading?.hasBegunProgram === true;
  }

  print(text: string): void {
    if (this.loading?.hasBegunProgram) this.actAsProgram();
    this.recording.print(text);
    if (this.recording.isFull && this.recording.outputLimit) this.answer({ outcome: "flooded" });
  }

  pause(milliseconds: number): unknown {
    const { recording } = this;
    recording.pause(milliseconds);
    if (recording.pauseCount === recording.lastPause) this.answerAndServe({ outcome: "paused" }, this.resets);
    const next = this.loading?.pause();
    if (next === "stop") this.stopLoading();
    return next === "hang" ? this.program.realm.never : undefined;
  }

  waited(milliseconds: number): void {
    if (this.loading?.hasWaitedTooLong(milliseconds)) this.stopLoading();
  }

  actAsProgram(): void {
    if (this.loading?.act() === false) this.stopLoading();
  }

  skipMain(): void {
    if (this.loading?.pause() === "stop") this.stopLoading();
  }

  step(at: Frame): void {
    const { loading } = this;
    loading?.step(at);
    if (!loading?.request.isStepwise) return;
    // What the statement before has left to do is that statement's doing.
    this.program.realm.runJobs();
    this.answerAndServe({ outcome: "paused", demo: { at } }, this.resets);
  }

  forgive(at: Frame): boolean {
    this.loading?.endDemo(at, "threw");
    return this.loading !== undefined;
  }

  refuse(name: string): void {
    if (this.refused.size < MOST_REFUSALS) this.refused.add(name.slice(0, 100));
  }

  errorOf(message: string): Error {
    return new this.program.realm.global.Error(message);
  }

  exit(status: number): void {
    const { loading } = this;
    const { loader } = this.program;
    const demoAt = loading && loader.demoAt(loading.request.module);
    if (demoAt) {
      // Throwing leaves the stack and the promise queue usable. A demo that catches that is left where it stands.
      if (loading.endDemo(demoAt, "exited")) throw END_OF_DEMO as unknown;
      return this.stopLoading();
    }
    // A script that gives up for want of input may yet declare a required method below.
    if (loading?.hasBegunProgram)
      return loader.hasUnreached(this.scripts.bundle.required) ? this.actAsProgram() : this.stopLoading();
    if (this.endProgram) this.answerAndServe(this.endProgram(status));
    this.answer({ outcome: "exited", status, frames: this.scripts.framesOf(new Error()) });
    return this.quit();
  }

  private record({ output, pauses }: { output?: boolean; pauses?: number }): void {
    this.recording = new Recording(output ? this.install.outputLimit : undefined, pauses);
  }

  private answer(outcome: Observation): void {
    const ranOut = (this.surroundings?.stage && this.surroundings.readsAtEnd > 0) || undefined;
    const refused = this.refused.size > 0 ? [...this.refused] : undefined;
    this.refused.clear();
    // What a program did to Node's own objects would be there for the next check.
    const isSpent = this.program.realm?.hasBorrowed || this.nestedCalls > MOST_NESTED_CALLS || undefined;
    const isBare = outcome === DONE && this.recording.isEmpty && !ranOut && !refused && !isSpent;
    const rest = isBare
      ? BARE_RETURN
      : JSON.stringify({ ...outcome, ...this.recording.summary(), ranOut, refused, isSpent });
    const line = this.results.length > 0 ? `{"results":[${this.results.join()}],${rest.slice(1)}` : rest;
    this.results = [];
    if (line.length > longestObservation(this.install.outputLimit)) return this.answer(OVERSIZED);
    writeLine(line);
    // The answer to `install` tells the judge that whatever goes wrong from now on is the student's.
    if (!this.install.isHurried || !this.program.realm || endsGuest(outcome)) flush();
    if (endsGuest(outcome)) this.quit();
  }

  private attempt(request: Request): Observation {
    try {
      if (request.op === "reset") return this.reset(request);
      if (request.op === "load") return this.load(request);
      if (request.op === "install" || request.op === "resume") return DONE;
      if (request.op === "classify") return this.program.classify(request.module);
      const commandLine = this.surroundings.stage?.commandLine;
      if (request.op === "call" && commandLine) return this.start(request, commandLine);

      const looked = this.program.objects.lookUp(request, this.program.searchIn(request.module));
      if ("instead" in looked)
        return { outcome: "missing", members: [...looked.instead].slice(0, MOST_MEMBERS).map(summarise) };
      const { found, isConstructor } = looked;
      if (request.op === "call") return this.call(found, request, isConstructor);
      if (request.op === "run") {
        this.program.run(found);
        return DONE;
      }
      const definedAt = this.scripts.definitionOf(found.method);
      return { outcome: "described", member: { ...summarise([request.member, found]), definedAt } };
    } catch (error) {
      return threw(error, this.scripts);
    }
  }

  private reset(request: RequestOf<"reset">): Outcome {
    this.surroundings = new Surroundings(
      request,
      this.scripts.bundle,
      this.install.outputLimit,
      (outcome) => {
        if (this.loading && outcome === "starved") this.stopLoading();
        this.answerAndServe({ outcome, frames: this.scripts.framesOf(new Error()) });
      },
    );
    this.starvedAt = this.endProgram = this.loading = undefined;
    this.program.reset(request.seed, request.stage);
    this.resets++;
    return DONE;
  }

  private load(request: RequestOf<"load">): Observation {
    const loading = (this.loading = new Loading(request));
    const { loader, realm } = this.program;
    try {
      loader.loadModule(request.module);
      realm.runJobs();
    } catch (error) {
      const demoAt = loader.demoAt(request.module);
      if (demoAt) loading.endDemo(demoAt, "threw");
      else if (!loading.excuses(error, this.scripts.bundle.required)) {
        this.endLoading(loading);
        throw error;
      }
    }
    return this.endLoading(loading);
  }

  /** Never returns: the module counts as loaded, and is served from where it stands. */
  private stopLoading(): void {
    const loading = this.loading!;
    const demoAt = this.program.loader.demoAt(loading.request.module);
    if (demoAt) loading.endDemo(demoAt, "stopped");
    this.answerAndServe(this.endLoading(loading));
  }

  private endLoading(loading: Loading): Observation {
    this.loading = undefined;
    this.program.realm.clock.dropTasks();
    const demo = loading.demoReport(this.surroundings.readsAtEnd > 0);
    return demo ? { outcome: "returned", demo } : DONE;
  }

  private call({ method, owner }: Found, request: RequestOf<"call">, isConstructor = false): Outcome {
    const { cases, types } = request;
    this.surroundings.stopTyping();
    const crossing = types && new Crossing(types, this.program);
    for (let index = 0; index < cases.length; index++) {
      this.record(request);
      const args = crossing ? crossing.argumentsIn(cases[index]) : cases[index];
      const value: unknown = isConstructor
        ? Reflect.construct(method, args)
        : Reflect.apply(method, owner(), args);
      // A method that writes a file may leave that to a callback.
      settle(value, this.program.realm, this.surroundings.stage !== undefined);
      const argsAfter = crossing && request.argsAfter ? crossing.argumentsOut(args) : args;
      if (!this.addResult(crossing ? crossing.resultOut(value) : value, argsAfter, request)) return OVERSIZED;
    }
    return this.endCalls();
  }

  private addResult(value: unknown, args: unknown[], watch: CallWatch, status = 0): boolean {
    const { printed } = this.recording;
    const result = resultAsJson(value, args, printed, watch, this.folder, status);
    const fits =
      result.length <= LARGEST_VALUE + 6 * (printed.length + (watch.files ? this.install.outputLimit : 0));
    if (fits) this.results.push(result);
    return fits;
  }

  private endCalls(): Outcome {
    if (this.starvedAt && this.surroundings.stage)
      return { outcome: "starved", frames: this.scripts.framesOf(this.starvedAt) };
    this.record({});
    return DONE;
  }

  private start(request: RequestOf<"call">, commandLine: string[]): Outcome {
    this.record(request);
    this.endProgram = (given): Outcome => {
      const status = this.program.end(given);
      return this.addResult(undefined, request.cases[0], request, status) ? this.endCalls() : OVERSIZED;
    };
    let isThere: boolean;
    try {
      isThere = this.program.start(request.module, request.member, commandLine);
    } catch (error) {
      this.program.end(1);
      throw error;
    }
    return isThere ? this.endProgram() : { outcome: "missing", members: [] };
  }
}

function summarise([name, { method }]: [string, Found]): Member {
  return { name, arity: Number(method.length) | 0 };
}
