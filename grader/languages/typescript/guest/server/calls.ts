import type { CallWatch, Member, Outcome } from "../../../../sandbox/protocol";
import type { Found, Members } from "../modules/members";
import { awaitResult, runEventLoop } from "../realm/promises";
import type { CaseIo } from "./case-io";
import type { RequestOf } from "./channel";
import { Converter } from "./converter";
import { resultAsJson } from "./observe";
import type { Program } from "./program";
import { type Replies, RESULT_TOO_LARGE, RETURNED } from "./replies";

const MAX_LISTED_MEMBERS = 200;

/** Handles the requests that name one of the student's functions. */
export class Calls {
  /** The request that started a module as a whole program, which may end by exiting. */
  wholeProgram?: RequestOf<"call">;

  constructor(
    private readonly program: Program,
    private readonly io: CaseIo,
    private readonly replies: Replies,
  ) {}

  describe(request: RequestOf<"describe">): Outcome {
    const lookup = this.program.lookUp(request);
    if ("available" in lookup) return missing(lookup.available);
    const definedAt = this.program.scripts.definitionOf(lookup.found.method);
    return { outcome: "described", member: { ...summarise(request.member, lookup.found), definedAt } };
  }

  run(request: RequestOf<"run">): Outcome {
    const lookup = this.program.lookUp(request);
    if ("available" in lookup) return missing(lookup.available);
    this.program.runMain(lookup.found);
    return RETURNED;
  }

  call(request: RequestOf<"call">): Outcome {
    const { program, io } = this;
    if (io.setup?.commandLine) return this.startProgram(request, io.setup.commandLine);
    const lookup = program.lookUp(request);
    if ("available" in lookup) return missing(lookup.available);

    const { method, owner } = lookup.found;
    const { cases, types } = request;
    const converter = types && new Converter(types, program);
    // With a case setup, a method may leave a file to be written by a callback.
    const finish = io.setup ? runEventLoop : awaitResult;
    io.dropAnimationInput();
    // By index, because the student may have replaced the methods of this realm's arrays.
    for (let index = 0; index < cases.length; index++) {
      this.replies.startRecording(request);
      const args = converter ? converter.importArguments(cases[index]) : cases[index];
      const passed = converter ? asPassed(args, request.hasRest) : args;
      program.callbackCalls.length = 0;
      const returned: unknown = lookup.isConstructor
        ? Reflect.construct(method, passed)
        : Reflect.apply(method, owner(), passed);
      finish(program.realm, returned);
      if (request.as !== undefined) program.objects.keep(request.as, this.settled(returned));
      const argsAfter = converter && request.argsAfter ? converter.exportArguments(args) : args;
      const value = converter && request.value ? converter.exportResult(returned) : returned;
      if (!this.addResult(request, value, argsAfter)) return RESULT_TOO_LARGE;
    }
    return this.endCalls();
  }

  private settled(result: unknown): unknown {
    const state = awaitResult(this.program.realm, result);
    return state ? state.value : result;
  }

  private startProgram(request: RequestOf<"call">, commandLine: string[]): Outcome {
    this.replies.startRecording(request);
    this.wholeProgram = request;
    let moduleExists: boolean;
    try {
      moduleExists = this.program.start(request.module, request.member, commandLine);
    } catch (error) {
      this.program.emitExit(1);
      throw error;
    }
    return moduleExists ? this.endProgram(request) : { outcome: "missing", members: [] };
  }

  endProgram(request: RequestOf<"call">, exitStatus?: number): Outcome {
    const status = this.program.emitExit(exitStatus);
    return this.addResult(request, undefined, request.cases[0], status) ? this.endCalls() : RESULT_TOO_LARGE;
  }

  /** Returns false if the result is too large. */
  private addResult(watch: CallWatch, value: unknown, args: unknown[], status = 0): boolean {
    const { printed } = this.replies.recording;
    const result = { value, args, printed, status, callbacks: this.program.callbackCalls };
    return this.replies.addResult(resultAsJson(result, watch, this.io.folder), watch);
  }

  private endCalls(): Outcome {
    const { unansweredAt, setup } = this.io;
    if (unansweredAt && setup)
      return { outcome: "input-exhausted", frames: this.program.scripts.framesOf(unansweredAt) };
    this.replies.startRecording({});
    return RETURNED;
  }
}

/** Spreads a rest parameter's array, and leaves out optional arguments that are absent. */
function asPassed(args: unknown[], hasRest?: boolean): unknown[] {
  if (hasRest) return [...args.slice(0, -1), ...(args.at(-1) as unknown[])];
  return args.slice(0, args.findLastIndex((each) => each !== undefined) + 1);
}

function missing(available: Members): Outcome {
  const listed = [...available].slice(0, MAX_LISTED_MEMBERS);
  return { outcome: "missing", members: listed.map(([name, found]) => summarise(name, found)) };
}

function summarise(name: string, { method }: Found): Member {
  return { name, arity: Number(method.length) | 0 };
}
