import type { Outcome } from "../../../../sandbox/protocol";
import type { Wire } from "../../../../types/wire";
import { findClass, superclassesOf } from "../modules/classes";
import { findConstant } from "../modules/fields";
import { Loader } from "../modules/loader";
import { findMember, type Found, type Search } from "../modules/members";
import { type Lookup, type MemberRequest, Objects } from "../modules/objects";
import { type Method, sourceOf } from "../modules/reflection";
import type { Scripts } from "../modules/scripts";
import type { Host } from "../realm/host";
import { runEventLoop } from "../realm/promises";
import { NodeRealm } from "../shims/node-realm";
import type { RequestOf } from "./channel";

/** The student's code from one reset to the next: its realm, its modules and its objects. */
export class Program {
  readonly realm: NodeRealm;
  readonly loader: Loader;
  readonly objects: Objects;
  /** The arguments of each call of a callback that returns nothing, since the student's function was called. */
  readonly callbackCalls: Wire[] = [];
  /** True while a class is instantiated only to find its methods. */
  isConstructing = false;

  constructor(
    { seed, setup }: RequestOf<"reset">,
    readonly scripts: Scripts,
    host: Host,
    pause: string | undefined,
  ) {
    this.realm = new NodeRealm(host, {
      today: scripts.bundle.today,
      seed,
      firstRandoms: setup?.random ?? [],
    });
    this.loader = new Loader(scripts, this.realm, pause);
    this.objects = new Objects(scripts.bundle.instanceMembers);
  }

  lookUp(request: MemberRequest): Lookup {
    return this.objects.lookUp(request, this.searchIn(request.module));
  }

  /** An enum is provided, or else declared in one of the student's files. */
  enumNamed(name: string): unknown {
    const { files, modules } = this.scripts.bundle;
    if (files.some(({ provides }) => provides === name)) return this.loader.provided(name);
    const declared = Object.keys(modules).map((module) =>
      findConstant(name, this.searchIn(module), undefined),
    );
    return declared.find(Boolean)?.method();
  }

  classify(module: string): Outcome {
    const { classes, interfaces } = this.scripts.bundle;
    const type = findClass(module, this.searchIn(module));
    if (!type) return { outcome: "missing", members: [] };
    const superclasses = superclassesOf(type, (name) => this.searchIn(name), classes);
    return { outcome: "classified", ancestors: [...superclasses, ...interfaces] };
  }

  /**
   * Runs a module as a whole program, and returns false if there is no such module. A script needs no `main`.
   * If it declares one and does not call it, we call it.
   */
  start(module: string, member: string, commandLine: string[]): boolean {
    const { realm, loader } = this;
    realm.watchRejections();
    realm.runTask(() => loader.start(module, commandLine));
    runEventLoop(realm);
    const search = this.searchIn(module);
    const main = loader.hasEnteredMain ? undefined : findMember(member, search);
    if (main) this.runMain(main, commandLine);

    for (const task of realm.atEnd.splice(0)) task();
    runEventLoop(realm);
    realm.process.emit("beforeExit", Number(realm.process.exitCode) | 0);
    runEventLoop(realm);
    return search.files.length > 0;
  }

  runMain({ method, owner }: Found, commandLine: string[] = []): void {
    const { realm } = this;
    realm.watchRejections();
    // A Java-style `main(args)` always gets an array. Any other parameter stays undefined if there are no arguments.
    const takesArgs = commandLine.length > 0 || /^[^(]*\(\s*arg[sv]\b/.test(sourceOf(method));
    const result = Reflect.apply(method, owner(), takesArgs ? [realm.adopt([...commandLine])] : []);
    runEventLoop(realm, result);
  }

  /** Calls the program's "exit" listeners, and returns the exit status, which they may change. */
  emitExit(status: unknown = this.realm.process.exitCode): number {
    const { process } = this.realm;
    process.exitCode = status;
    const listeners = process.listeners("exit");
    // A listener may call `process.exit` again.
    process.removeAllListeners("exit");
    for (const listener of listeners) Reflect.apply(listener, process, [Number(status) | 0]);
    return Number(process.exitCode) & 0xff;
  }

  private searchIn(module: string): Search {
    const { required, classes, soleExports } = this.scripts.bundle;
    return {
      files: this.loader.filesOf(module),
      required,
      soleExport: soleExports[module],
      classes,
      global: this.realm.global,
      construct: (type) => this.construct(type),
    };
  }

  private construct(type: Method): unknown {
    this.isConstructing = true;
    try {
      return Reflect.construct(type, []);
    } finally {
      this.isConstructing = false;
    }
  }
}
