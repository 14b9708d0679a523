import type { Message } from "../../../../mirror/messages";
import type { Frame, Observation, Outcome, Request } from "../../../../sandbox/protocol";
import { decodeArguments } from "../../../../types/wire";
import type { Bundle } from "../../bundle";
import { Scripts } from "../modules/scripts";
import type { Folder } from "../realm/folder";
import type { Host } from "../realm/host";
import type { Input } from "../realm/input";
import { GuestPeer } from "../suite/guest-peer";
import { Calls } from "./calls";
import { CaseIo } from "./case-io";
import { readLine, type RequestOf } from "./channel";
import { describeError } from "./observe";
import { Program } from "./program";
import { Replies, RETURNED } from "./replies";
import { TopLevel } from "./top-level";

/** A suspended call keeps its stack frames and its realm alive. After this many, the guest is replaced. */
const MAX_SUSPENDED_CALLS = 50;

/**
 * Answers the judge's requests. It never stops student code by throwing, because the student could catch the
 * error. It suspends the code instead: it answers, and serves the next requests from inside the student's call.
 */
export class Server implements Host {
  private readonly scripts: Scripts;
  private readonly replies: Replies;
  private suspendedCalls = 0;
  // Each reset replaces these. They are undefined before the first one.
  private io!: CaseIo;
  private program!: Program;
  private calls!: Calls;
  private lastLoad?: TopLevel;
  private peer?: GuestPeer;

  constructor(private readonly install: RequestOf<"install">) {
    this.replies = new Replies(install);
    this.scripts = new Scripts(install.code as Bundle);
  }

  /** Answers `install`, and serves until the judge closes the channel. */
  start(): void {
    this.answer(RETURNED);
    this.serveUntil(() => false);
  }

  /** Answers from inside student code. Returns only if that code paused and the judge resumes it. */
  private suspend(observation: Observation): void {
    const suspendedProgram = this.program;
    const canResume = (): boolean => observation.outcome === "paused" && this.program === suspendedProgram;
    this.suspendedCalls++;
    this.answer(observation);
    this.serveUntil((request) => request.op === "resume" && canResume());
    this.suspendedCalls--;
  }

  /** Sends a message from inside student code, and waits for the test's next one. */
  private exchange(message: Message): Message {
    this.answer({ outcome: "returned", message: JSON.stringify(message) });
    const next = this.serveUntil(({ op }) => op === "exchange") as RequestOf<"exchange">;
    return JSON.parse(next.message) as Message;
  }

  private serveUntil(isLast: (request: Request) => boolean): Request {
    for (;;) {
      const request = this.readRequest();
      this.replies.startRecording(request.op === "run" || request.op === "resume" ? request : {});
      if (isLast(request)) return request;
      let observation: Observation;
      try {
        observation = this.handle(request);
      } catch (error) {
        observation = describeError(error, this.scripts);
      }
      this.answer(observation);
    }
  }

  private readRequest(): Request {
    const line = readLine();
    if (!line.startsWith('{"op":"call"')) return JSON.parse(line) as Request;
    // The student's realm parses a call, so that the arguments are that realm's arrays.
    const call = this.program.realm.parseJson(line) as RequestOf<"call">;
    const hasTaggedValues = line.includes('{"$":');
    if (hasTaggedValues) decodeArguments(call.cases);
    return call;
  }

  private handle(request: Request): Observation {
    switch (request.op) {
      case "reset":
        return this.reset(request);
      case "load":
        this.lastLoad = new TopLevel(request, this.program, this.io, (reply) => this.suspend(reply));
        return this.lastLoad.run();
      case "classify":
        return this.program.classify(request.module);
      case "describe":
        return this.calls.describe(request);
      case "call":
        return this.calls.call(request);
      case "run":
        return this.calls.run(request);
      case "exchange": {
        this.peer ??= new GuestPeer(this.program.realm, this.scripts, (message) => this.exchange(message));
        const answer = this.peer.respond(JSON.parse(request.message) as Message);
        return { outcome: "returned", message: JSON.stringify(answer) };
      }
      default:
        return RETURNED;
    }
  }

  private reset(request: RequestOf<"reset">): Outcome {
    const { scripts, install } = this;
    this.lastLoad = undefined;
    this.peer = undefined;
    this.io = new CaseIo(request, scripts.bundle, install.outputLimit, (outcome) => {
      if (outcome === "input-exhausted") this.loading?.stop();
      this.suspend({ outcome, frames: scripts.framesOf(new Error()) });
    });
    this.program = new Program(request, scripts, this, install.pause);
    this.calls = new Calls(this.program, this.io, this.replies);
    return RETURNED;
  }

  private answer(observation: Observation): void {
    const ranOut = this.io?.setup && this.io.readsAtEnd > 0;
    // The next check would see any change that the program made to Node's own objects.
    const isDirty = this.program?.realm.usesNodeObjects || this.suspendedCalls >= MAX_SUSPENDED_CALLS;
    this.replies.send(observation, { ranOut: ranOut || undefined, isDirty: isDirty || undefined });
  }

  private get loading(): TopLevel | undefined {
    return this.lastLoad?.isFinished ? undefined : this.lastLoad;
  }

  // The rest is the Host interface, which student code reaches through the shims.

  get input(): Input {
    this.onProgramAction();
    return this.io.input;
  }

  get folder(): Folder | undefined {
    return this.io.folder;
  }

  get isLoading(): boolean {
    return this.loading !== undefined || this.program.isConstructing;
  }

  get isPrinting(): boolean {
    return !this.replies.recording.isFull || this.loading?.actsAsProgram === true;
  }

  print(text: string): void {
    if (this.loading?.actsAsProgram) this.onProgramAction();
    const { recording } = this.replies;
    recording.print(text);
    if (recording.isFull && recording.outputLimit) this.answer({ outcome: "output-limit" });
  }

  pause(milliseconds: number): unknown {
    const { recording } = this.replies;
    recording.pause(milliseconds);
    if (recording.pauseCount === recording.lastPause) this.suspend({ outcome: "paused" });
    const shouldHang = this.loading?.onPause();
    return shouldHang ? this.program.realm.never : undefined;
  }

  exit(status: number): void {
    const isIgnored = this.loading?.onExit();
    if (isIgnored) return;
    if (this.calls.wholeProgram) this.suspend(this.calls.endProgram(this.calls.wholeProgram, status));
    this.answer({ outcome: "exited", status, frames: this.scripts.framesOf(new Error()) });
  }

  onClockAdvance(elapsed: number): void {
    this.loading?.onClockAdvance(elapsed);
  }

  onUnansweredQuestion(askedAt: Error): void {
    this.io.unansweredAt ??= askedAt;
  }

  onProgramAction(): void {
    this.loading?.onProgramAction();
  }

  onMainSkipped(): void {
    this.loading?.onPause();
  }

  onDemoStatement(at: Frame): void {
    this.loading?.onDemoStatement(at);
  }

  ignoreDemoError(): boolean {
    return this.loading?.endDemo("threw") ?? false;
  }

  onRefusal(name: string): void {
    this.replies.addRefusal(name);
  }
}
