import {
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
import { type Found, membersOf } from "./members";
import { resultAsJson, threw } from "./observe";
import type { Outside } from "./outside";
import { Realm } from "./realm";
import { Recording } from "./recording";
import { Scripts } from "./scripts";
import { settle } from "./settle";

type RequestOf<Op> = Extract<Request, { op: Op }>;

/** A top level that pauses this often is an animation, and all that it will ever declare is declared. */
const PAUSES_OF_A_TOP_LEVEL_LOOP = 20;
const MOST_MEMBERS = 200;
const DONE: Outcome = { outcome: "returned" };

/**
 * Answers the judge's requests. A call is never stopped by throwing, which a student could catch. Instead
 * its last pause does not return: the server answers, and goes on serving from inside it.
 */
export class Server implements Outside {
  isLoading = false;
  private readonly scripts: Scripts;
  private realm?: Realm;
  private loader?: Loader;
  private recording = new Recording();
  /** Of the request in hand, as JSON. */
  private results: string[] = [];
  private skippedMain = false;

  constructor(
    private readonly install: RequestOf<"install">,
    private readonly quit: () => never,
  ) {
    this.scripts = new Scripts(install.code as Bundle);
  }

  /** Answers the request in hand, and serves. Returns only when the run that `paused` loaded is resumed. */
  answerAndServe(outcome: Outcome, paused?: Loader): void {
    this.answer(outcome);
    for (;;) {
      const line = readLine() ?? this.quit();
      // Parsed by the student's realm, so that the arguments are that realm's arrays.
      const request = (this.realm?.parseJson ?? JSON.parse)(line) as Request;
      if (request.op === "call" && line.includes('{"$":')) decode(request.cases);
      this.record(request.op === "run" || request.op === "resume" ? request : {});
      if (request.op === "resume" && paused && paused === this.loader) return;
      this.answer(this.attempt(request));
    }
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
    if (recording.pauseCount === recording.lastPause) this.answerAndServe({ outcome: "paused" }, this.loader);
    if (!this.isLoading || recording.pauseCount < PAUSES_OF_A_TOP_LEVEL_LOOP) return undefined;
    // A loop that awaits its pause can be left hanging, which keeps the realm's promise queue usable.
    return recording.pauseCount === PAUSES_OF_A_TOP_LEVEL_LOOP
      ? this.realm!.never
      : this.answerAndServe(this.loaded());
  }

  skipMain(): void {
    this.skippedMain = true;
    this.pause(0);
  }

  exit(status: number): never {
    if (this.isLoading && this.skippedMain) this.answerAndServe(this.loaded());
    this.answer({ outcome: "exited", status, frames: this.scripts.framesIn(String(new Error().stack)) });
    return this.quit();
  }

  private record({ output, pauses }: { output?: boolean; pauses?: number }): void {
    this.recording = new Recording(output ? this.install.outputLimit : undefined, pauses);
  }

  private answer(outcome: Outcome): void {
    const rest = JSON.stringify({ ...outcome, ...this.recording.summary() });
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

      const members = membersOf(request.module, this.loader!.filesOf(request.module), request.member);
      const found = members.get(request.member);
      if (!found) return { outcome: "missing", members: [...members].slice(0, MOST_MEMBERS).map(summarise) };
      if (request.op === "call") return this.call(found, request);
      if (request.op === "run") return this.run(found);
      const definedAt = this.scripts.definitionOf(found.method);
      return { outcome: "described", member: { ...summarise([request.member, found]), definedAt } };
    } catch (error) {
      return threw(error, this.scripts);
    }
  }

  private reset(seed: number): Outcome {
    // A new realm takes as long as a whole check, so one that is as new serves again. Nothing shows
    // what waits in its promise queue, though.
    if (!this.realm?.isAsNew || this.scripts.mayUsePromises) {
      // A script that leaves out the import, as Java does, finds provided code all the same.
      const provided = this.scripts.providedNames.map(
        (name) => [name, () => this.loader!.provided(name)] as const,
      );
      this.realm = new Realm(this, Object.fromEntries(provided));
    }
    this.realm.reseed(seed);
    this.loader = new Loader(this.scripts, this.realm, this, this.install.pause);
    return DONE;
  }

  private load(module: string): Outcome {
    this.isLoading = true;
    this.skippedMain = false;
    try {
      this.loader!.loadModule(module);
      if (this.scripts.mayUsePromises) this.realm!.runUntil(() => true);
    } catch (error) {
      // What follows the call of an endless main never ran on the student's machine, so it cannot count.
      if (!this.skippedMain) throw error;
    } finally {
      this.loaded();
    }
    return DONE;
  }

  private loaded(): Outcome {
    this.isLoading = false;
    this.realm!.clock.dropTimers();
    return DONE;
  }

  private call({ method, owner }: Found, request: RequestOf<"call">): Outcome {
    const { cases } = request;
    for (let index = 0; index < cases.length; index++) {
      this.record(request);
      const value: unknown = Reflect.apply(method, owner(), cases[index]);
      settle(value, this.realm!);
      const { printed } = this.recording;
      const result = resultAsJson(value, cases[index], printed, request);
      if (result.length > LARGEST_VALUE + 6 * printed.length) return { outcome: "oversized" };
      this.results.push(result);
    }
    this.record({});
    return DONE;
  }

  private run({ method, owner }: Found): Outcome {
    settle(Reflect.apply(method, owner(), []), this.realm!, true);
    return DONE;
  }
}

function summarise([name, { method }]: [string, Found]): Member {
  return { name, arity: Number(method.length) | 0 };
}
