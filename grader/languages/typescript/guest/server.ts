import { MAIN } from "../../../assignment/signature";
import {
  endsGuest,
  LARGEST_VALUE,
  type Member,
  type Outcome,
  type Request,
  type Watch,
} from "../../../sandbox/protocol";
import { decode } from "../../../sandbox/values";
import type { Bundle } from "../bundle";
import { readLine, writeLine } from "./channel";
import { Loader } from "./loader";
import { type Found, membersOf } from "./members";
import { returned, threw } from "./observe";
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
  private members = new Map<string, Map<string, Found>>();
  private recording: Recording;
  private skippedMain = false;

  constructor(
    private readonly install: RequestOf<"install">,
    private readonly quit: () => never,
  ) {
    this.scripts = new Scripts(install.code as Bundle);
    this.recording = new Recording({}, install.outputLimit);
  }

  /** Answers the request in hand, and serves. Returns only when the call that is paused in `paused` is resumed. */
  answerAndServe(outcome: Outcome, paused?: Realm): void {
    this.answer(outcome);
    for (;;) {
      // Parsed by the student's realm, so that the arguments are that realm's arrays.
      const request = (this.realm?.parseJson ?? JSON.parse)(readLine() ?? this.quit()) as Request;
      this.recording = new Recording(
        request.op === "call" || request.op === "resume" ? request : {},
        this.install.outputLimit,
      );
      if (request.op === "resume" && paused && paused === this.realm) return;
      this.answer(this.attempt(request));
    }
  }

  print(text: () => string): void {
    if (this.recording.isFull) return;
    this.recording.print(text());
    if (this.recording.isFull && this.recording.watch.output) this.answer({ outcome: "flooded" });
  }

  pause(milliseconds: number): unknown {
    const { recording, realm } = this;
    recording.pause(milliseconds);
    if (recording.pauseCount === recording.watch.pauses) this.answerAndServe({ outcome: "paused" }, realm);
    if (!this.isLoading || recording.pauseCount < PAUSES_OF_A_TOP_LEVEL_LOOP) return undefined;
    // A loop that awaits its pause can be left hanging, which keeps the realm's promise queue usable.
    return recording.pauseCount === PAUSES_OF_A_TOP_LEVEL_LOOP
      ? realm!.never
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

  private answer(outcome: Outcome): void {
    const summary = this.recording.summary();
    const line = JSON.stringify({ ...outcome, ...summary });
    const isOversized = line.length > LARGEST_VALUE + 6 * (summary.printed?.length ?? 0);
    writeLine(isOversized ? JSON.stringify({ outcome: "oversized" }) : line);
    if (isOversized || endsGuest(outcome)) this.quit();
  }

  private attempt(request: Request): Outcome {
    try {
      if (request.op === "reset") return this.reset(request.seed);
      if (request.op === "load") return this.load(request.module);
      if (request.op !== "call" && request.op !== "describe") return DONE;
      const members = this.membersOf(request.module);
      const found = members.get(request.member);
      if (!found) return { outcome: "missing", members: [...members].slice(0, MOST_MEMBERS).map(summarise) };
      if (request.op === "call") return this.call(found, request);
      const member = {
        ...summarise([request.member, found]),
        definedAt: this.scripts.definitionOf(found.method),
      };
      return { outcome: "described", member };
    } catch (error) {
      return threw(error, this.scripts);
    }
  }

  private reset(seed: number): Outcome {
    this.realm = new Realm(seed, this);
    this.loader = new Loader(this.scripts, this.realm, this, this.install.pause);
    this.members = new Map();
    return DONE;
  }

  private load(module: string): Outcome {
    this.isLoading = true;
    this.skippedMain = false;
    try {
      this.loader!.loadModule(module);
      this.realm!.runUntil(() => true);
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

  private membersOf(module: string): Map<string, Found> {
    if (!this.members.has(module)) this.members.set(module, membersOf(module, this.loader!.filesOf(module)));
    return this.members.get(module)!;
  }

  private call({ method, owner }: Found, request: RequestOf<"call">): Outcome {
    const realm = this.realm!;
    const args = decode(request.args) as unknown[];
    const value: unknown = Reflect.apply(method, owner(), args);
    settle(value, realm, { runsAllTimers: request.member === MAIN });
    return returned(value, args, request satisfies Watch);
  }
}

function summarise([name, { method }]: [string, Found]): Member {
  return { name, arity: Number(method.length) | 0 };
}
