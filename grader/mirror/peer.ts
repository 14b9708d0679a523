// One end of the conversation between a test and a student's code. Requests block, and may nest.

import { emptyMessage, type Message, READ, REFLECTIONS } from "./messages";
import { type Shared, SharedValues } from "./shared-values";

export interface Body {
  op: string;
  args: unknown[];
}

/** Passing this many arguments takes more stack than sending and receiving a message does. */
const STACK_RESERVE = Array<number>(3000).fill(0);

export abstract class Peer extends SharedValues {
  /** The arguments of the requests that are being served. Whatever they hold may be changing. */
  private readonly served: unknown[][] = [];

  /** Sends a message, and waits for the other side's next one. */
  protected abstract exchange(message: Message): Message;
  protected abstract serve(request: Body): unknown;
  /** Adds what only this side sends, and returns how much to scan for changes. */
  protected abstract prepare(body: Body): number;

  request(op: string, ...args: unknown[]): unknown {
    // An endless recursion must overflow the stack here, and not between a message and its answer.
    Reflect.apply(Function.prototype, undefined, STACK_RESERVE);
    let body = this.unpack(this.exchange(this.pack({ op, args }, op === READ)));
    while (body.op !== "return" && body.op !== "throw") body = this.unpack(this.exchange(this.answer(body)));
    if (body.op === "throw") throw body.args[0];
    return body.args[0];
  }

  protected answer(request: Body): Message {
    this.served.push(request.args);
    let body: Body;
    try {
      body = { op: "return", args: [this.serve(request)] };
    } catch (error) {
      body = { op: "throw", args: [error] };
    }
    const message = this.pack(body, request.op === READ);
    this.served.pop();
    return message;
  }

  protected unpack(message: Message): Body {
    this.takeOver(message);
    const args = message.args.map((each) => this.decode(each));
    for (const [id, isFulfilled, result, isHandled] of message.settled) {
      const promise = this.byId.get(id)!;
      if (isHandled && !isFulfilled) this.markHandled(promise);
      promise.settle!(isFulfilled, this.decode(result));
    }
    return { op: message.op, args };
  }

  protected call({ value }: Shared, self: unknown, args: unknown[], newTarget: unknown): unknown {
    return newTarget
      ? this.request("construct", value, newTarget, ...args)
      : this.request("apply", value, self, ...args);
  }

  protected reflect({ op, args }: Body): unknown {
    const [target, second, ...rest] = args as [() => unknown, () => unknown, ...unknown[]];
    if (op === "apply") return Reflect.apply(target, second, rest);
    if (op === "construct") return Reflect.construct(target, rest, second);
    if (!REFLECTIONS.includes(op)) throw new TypeError(`${op} is not a request`);
    return Reflect.apply(Reflect[op as "get"], undefined, args);
  }

  /** Proxy traps that do the same to the original. */
  protected forwarding(shared: Shared, ...ops: string[]): ProxyHandler<object> {
    const trapFor =
      (op: string) =>
      (_: object, ...args: unknown[]) =>
        this.request(op, shared.value, ...args);
    return Object.fromEntries(ops.map((op) => [op, trapFor(op)]));
  }

  private pack(body: Body, isRead: boolean): Message {
    const args = body.args.map((each) => this.encode(each));
    if (isRead) this.addChanges([], 0);
    else this.addChanges(this.served.at(-1) ?? [], this.prepare(body));
    const message = { ...this.outbox, op: body.op, args };
    this.outbox = emptyMessage();
    return message;
  }
}
