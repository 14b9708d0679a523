import type { Outcome, CaseSetup } from "../../../sandbox/protocol";
import { findClass, superclassesOf } from "./classes";
import { defineOnDemand } from "./globals";
import { Loader } from "./loader";
import { findMember, type Found, type Method, type Search, sourceOf } from "./members";
import { Objects } from "./objects";
import type { Outside } from "./outside";
import { Realm } from "./realm";
import type { Scripts } from "./scripts";
import { settle } from "./settle";

/** The student's code as it stands since the last reset: its realm, its modules and its objects. */
export class Program {
  readonly objects: Objects;
  realm!: Realm;
  loader!: Loader;
  /** While an object is made only to reach its methods. */
  isConstructing = false;

  constructor(
    private readonly scripts: Scripts,
    private readonly outside: Outside,
    private readonly pause: string | undefined,
  ) {
    this.objects = new Objects(scripts.bundle.ofObjects);
  }

  reset(seed: number, setup: CaseSetup | undefined): void {
    const { scripts, outside } = this;
    this.realm = new Realm(outside, scripts.bundle.today, seed, setup?.random ?? []);
    this.loader = new Loader(scripts, this.realm, outside, this.pause);
    // A script that leaves out the import, as Java does, finds provided code all the same.
    for (const name of scripts.providedNames) {
      defineOnDemand(this.realm.global, name, () => this.loader.provided(name));
    }
    this.objects.clear();
  }

  searchIn(module: string): Search {
    const { required, classes, soleExports } = this.scripts.bundle;
    const construct = (type: Method): unknown => {
      this.isConstructing = true;
      try {
        return Reflect.construct(type, []);
      } finally {
        this.isConstructing = false;
      }
    };
    return {
      files: this.loader.filesOf(module),
      required,
      soleExport: soleExports[module],
      types: classes,
      global: this.realm.global,
      construct,
    };
  }

  classify(module: string): Outcome {
    const { classes, interfaces } = this.scripts.bundle;
    const type = findClass(module, this.searchIn(module));
    if (!type) return { outcome: "missing", members: [] };
    const superclasses = superclassesOf(type, (name) => this.searchIn(name), classes);
    return { outcome: "classified", ancestors: [...superclasses, ...interfaces] };
  }

  /** Runs a module to its end. A script needs no `main`; one that has it, and does not call it, is called. False if there is no such module. */
  start(module: string, member: string, commandLine: string[]): boolean {
    const { realm, loader } = this;
    realm.watchRejections();
    realm.guard(() => loader.start(module, commandLine));
    settle(undefined, realm, true);
    const search = this.searchIn(module);
    const main = loader.hasEnteredMain ? undefined : findMember(member, search);
    if (main) this.run(main, commandLine);

    for (const task of realm.atEnd.splice(0)) task();
    settle(undefined, realm, true);
    realm.process.emit("beforeExit", Number(realm.process.exitCode) | 0);
    settle(undefined, realm, true);
    return search.files.length > 0;
  }

  /** Tells the program's listeners that it ends, and gives the status that they leave. */
  end(status: unknown = this.realm.process.exitCode): number {
    const { process } = this.realm;
    process.exitCode = status;
    const listeners = process.listeners("exit");
    // One of them may exit again.
    process.removeAllListeners("exit");
    for (const listener of listeners) Reflect.apply(listener, process, [Number(status) | 0]);
    return Number(process.exitCode) & 0xff;
  }

  run({ method, owner }: Found, commandLine: string[] = []): void {
    this.realm.watchRejections();
    // One written as in Java gets its `args`. Any other parameter is better left undefined, unless there are some.
    const wantsArgs = commandLine.length > 0 || takesArgs(sourceOf(method));
    settle(
      Reflect.apply(method, owner(), wantsArgs ? [this.realm.rehome([...commandLine])] : []),
      this.realm,
      true,
    );
  }
}

function takesArgs(source: string): boolean {
  // The first test spares most guests compiling the pattern.
  return source.includes("arg") && /^[^(]*\(\s*arg[sv]\b/.test(source);
}
