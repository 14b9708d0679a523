import type { CallWatch, Frame, Member, Observation, Outcome, Request } from "../../../sandbox/protocol";
import { decode } from "../../../types/wire";
import type { Bundle } from "../bundle";
import { readLine } from "./channel";
import { Crossing } from "./crossing";
import type { Folder } from "./folder";
import type { Input } from "./input";
import { Loading } from "./loading";
import type { Found } from "./members";
import { resultAsJson, threw } from "./observe";
import type { Outside } from "./outside";
import { Program } from "./program";
import { DONE, RESULT_TOO_LARGE, Replies } from "./replies";
import { Scripts } from "./scripts";
import { settle } from "./settle";
import { Surroundings } from "./surroundings";

type RequestOf<Op> = Extract<Request, { op: Op }>;

const MOST_MEMBERS = 200;
/** Each call that never returns leaves its frames on the stack, and its realm in memory. */
const MOST_NESTED_CALLS = 50;

/**
 * Answers the judge's requests. A call is never stopped by throwing, which a student could catch. Instead
 * its last pause does not return: the server answers, and goes on serving from inside it.
 */
export class Server implements Outside {
  private readonly scripts: Scripts;
  private readonly program: Program;
  private readonly replies: Replies;
  private lastLoad?: Loading;
  private resets = 0;
  /** From the first reset on. */
  private surroundings!: Surroundings;
  private exhaustedAt?: Error;
  /** While a whole program runs: how to answer for it, should it exit. */
  private endProgram?: (status?: number) => Outcome;
  private nestedCalls = 0;

  constructor(
    private readonly install: RequestOf<"install">,
    private readonly quit: () => never,
  ) {
    this.replies = new Replies(install, quit);
    this.scripts = new Scripts(install.code as Bundle);
    this.program = new Program(this.scripts, this, install.pause);
  }

  /** Answers the request in hand, and serves. Returns only when what has paused is resumed, with no reset between. */
  answerAndServe(observation: Observation): void {
    const pausedAfter = observation.outcome === "paused" ? this.resets : undefined;
    this.nestedCalls++;
    this.answer(observation);
    for (;;) {
      const line = readLine() ?? this.quit();
      // A call is parsed by the student's realm, so that the arguments are that realm's arrays.
      const parse = line.startsWith('{"op":"call"') ? this.program.realm.parseJson : JSON.parse;
      const request = parse(line) as Request;
      if (request.op === "call" && line.includes('{"$":')) decode(request.cases);
      this.replies.record(request.op === "run" || request.op === "resume" ? request : {});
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

  exhaustInput(askedAt: Error): void {
    this.exhaustedAt ??= askedAt;
  }

  get isPrinting(): boolean {
    return !this.replies.recording.isFull || this.loading?.hasBegunProgram === true;
  }

  print(text: string): void {
    if (this.loading?.hasBegunProgram) this.actAsProgram();
    const { recording } = this.replies;
    recording.print(text);
    if (recording.isFull && recording.outputLimit) this.answer({ outcome: "output-limit" });
  }

  pause(milliseconds: number): unknown {
    const { recording } = this.replies;
    recording.pause(milliseconds);
    if (recording.pauseCount === recording.lastPause) this.answerAndServe({ outcome: "paused" });
    return this.loading?.pause() ? this.program.realm.never : undefined;
  }

  waited(milliseconds: number): void {
    this.loading?.waited(milliseconds);
  }

  actAsProgram(): void {
    this.loading?.act();
  }

  skipMain(): void {
    this.loading?.pause();
  }

  step(at: Frame): void {
    this.loading?.step(at);
  }

  forgive(): boolean {
    return this.loading?.endDemo("threw") ?? false;
  }

  refuse(name: string): void {
    this.replies.refuse(name);
  }

  errorOf(message: string): Error {
    return new this.program.realm.global.Error(message);
  }

  exit(status: number): void {
    if (this.loading?.exit()) return;
    if (this.endProgram) this.answerAndServe(this.endProgram(status));
    this.answer({ outcome: "exited", status, frames: this.scripts.framesOf(new Error()) });
  }

  private get loading(): Loading | undefined {
    return this.lastLoad?.isOver ? undefined : this.lastLoad;
  }

  private answer(observation: Observation): void {
    const ranOut = this.surroundings?.setup && this.surroundings.readsAtEnd > 0;
    // What a program did to Node's own objects would be there for the next check.
    const isDirty = this.program.realm?.hasBorrowed || this.nestedCalls > MOST_NESTED_CALLS;
    this.replies.send(observation, { ranOut: ranOut || undefined, isDirty: isDirty || undefined });
  }

  private attempt(request: Request): Observation {
    try {
      if (request.op === "reset") return this.reset(request);
      if (request.op === "load") return this.load(request);
      if (request.op === "install" || request.op === "resume") return DONE;
      if (request.op === "classify") return this.program.classify(request.module);
      const commandLine = this.surroundings.setup?.commandLine;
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
        if (outcome === "input-exhausted") this.loading?.stop();
        this.answerAndServe({ outcome, frames: this.scripts.framesOf(new Error()) });
      },
    );
    this.exhaustedAt = this.endProgram = this.lastLoad = undefined;
    this.program.reset(request.seed, request.setup);
    this.resets++;
    return DONE;
  }

  private load(request: RequestOf<"load">): Observation {
    this.lastLoad = new Loading(request, this.program, {
      required: this.scripts.bundle.required,
      hasLackedInput: () => this.surroundings.readsAtEnd > 0,
      serve: (observation) => this.answerAndServe(observation),
    });
    return this.lastLoad.run();
  }

  private call({ method, owner }: Found, request: RequestOf<"call">, isConstructor = false): Outcome {
    const { cases, types } = request;
    this.surroundings.stopTyping();
    const crossing = types && new Crossing(types, this.program);
    for (let index = 0; index < cases.length; index++) {
      this.replies.record(request);
      const args = crossing ? crossing.argumentsIn(cases[index]) : cases[index];
      const value: unknown = isConstructor
        ? Reflect.construct(method, args)
        : Reflect.apply(method, owner(), args);
      // A method that writes a file may leave that to a callback.
      settle(value, this.program.realm, this.surroundings.setup !== undefined);
      const argsAfter = crossing && request.argsAfter ? crossing.argumentsOut(args) : args;
      if (!this.addResult(crossing ? crossing.resultOut(value) : value, argsAfter, request))
        return RESULT_TOO_LARGE;
    }
    return this.endCalls();
  }

  private addResult(value: unknown, args: unknown[], watch: CallWatch, status = 0): boolean {
    const { printed } = this.replies.recording;
    return this.replies.addResult(resultAsJson(value, args, printed, watch, this.folder, status), watch);
  }

  private endCalls(): Outcome {
    if (this.exhaustedAt && this.surroundings.setup)
      return { outcome: "input-exhausted", frames: this.scripts.framesOf(this.exhaustedAt) };
    this.replies.record({});
    return DONE;
  }

  private start(request: RequestOf<"call">, commandLine: string[]): Outcome {
    this.replies.record(request);
    this.endProgram = (given): Outcome => {
      const status = this.program.end(given);
      return this.addResult(undefined, request.cases[0], request, status)
        ? this.endCalls()
        : RESULT_TOO_LARGE;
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
