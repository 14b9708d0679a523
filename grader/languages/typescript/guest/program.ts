import type { Outcome, Stage } from "../../../sandbox/protocol";
import { findClass, superclassesOf } from "./classes";
import { Loader } from "./loader";
import { findMember, type Found, type Method, type Search, sourceOf } from "./members";
import { Objects } from "./objects";
import type { Outside } from "./outside";
import { Realm } from "./realm";
import { unhandledRejections } from "./rejections";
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

  reset(seed: number, stage: Stage | undefined): void {
    const { scripts, outside } = this;
    const { leavesTraces, isStateless } = scripts.bundle;
    // A new realm takes as long as a whole check, so one that is as new serves again.
    const needsRealm = leavesTraces || stage !== undefined || !this.realm?.isAsNew;
    if (needsRealm) {
      // A script that leaves out the import, as Java does, finds provided code all the same.
      const provided = scripts.providedNames.map((name) => [name, () => this.loader.provided(name)] as const);
      this.realm = new Realm(outside, Object.fromEntries(provided), scripts.mentions);
    }
    this.realm.reseed(seed);
    if (stage) this.realm.drawFirst(stage.random);
    if (needsRealm || !isStateless || this.loader.hasFailed)
      this.loader = new Loader(scripts, this.realm, outside, this.pause);
    this.objects.clear();
  }

  searchIn(module: string): Search {
    const { required, classes } = this.scripts.bundle;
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
    unhandledRejections();
    this.loader.start(module, commandLine);
    settle(undefined, this.realm, true);
    const search = this.searchIn(module);
    const main = this.loader.hasEnteredMain ? undefined : findMember(member, search);
    if (main) this.run(main, commandLine);
    for (const reason of unhandledRejections()) throw reason;
    return search.files.length > 0;
  }

  run({ method, owner }: Found, commandLine: string[] = []): void {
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
  return source.includes("arg") && /^[^(]*\((\s|\/\*[^]*?\*\/|\/\/.*)*arg[sv]\b/.test(source);
}
