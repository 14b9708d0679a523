// A hook is a static method of the guest that is called in place of a member of Java's library. Its name says
// which: System_exit stands for System.exit, and Date_new for Date's constructor. The hook for an instance
// method takes the object first.

import { type ClassFile, type Member, simpleName } from "../class-file/class-file";

export const GUEST = "plumbline/guest";

/** Classes of ours that take the place of Java's wherever those are named. Hooks would not do for these. */
export const SHIMS = new Map([
  ["java/io/Console", `${GUEST}/Console`],
  ["java/util/Timer", `${GUEST}/Timer`],
  ["java/util/TimerTask", `${GUEST}/TimerTask`],
  ["java/util/concurrent/ThreadLocalRandom", `${GUEST}/RandomHooks$ThreadLocalRandom`],
  ...["FileInputStream", "FileOutputStream", "FileReader", "FileWriter"].map(
    (name) => [`java/io/${name}`, `${GUEST}/FileStreams$${name}`] as const,
  ),
]);

/** What hooks declare for these types. The guest is compiled for Java 11, which lacks the newer ones. */
const DECLARED_AS = new Map([
  ...SHIMS,
  ["java/util/random/RandomGenerator", "java/util/Random"],
  ["java/util/random/RandomGeneratorFactory", "java/lang/Object"],
]);

const FILE_HOOKS = [`${GUEST}/IoHooks`, `${GUEST}/NioHooks`];

export class Hooks {
  /** The class that has each hook, by the hook's name and descriptor. */
  private readonly owners = new Map<string, string>();

  constructor(guestClasses: readonly ClassFile[], fileAccess: boolean) {
    for (const { name: owner, methods } of guestClasses) {
      if (!owner.endsWith("Hooks") || (FILE_HOOKS.includes(owner) && !fileAccess)) continue;
      for (const { name, descriptor } of methods) this.owners.set(name + descriptor, owner);
    }
  }

  find(member: Member): Member | undefined {
    const owner = /^java\/.*(Exception|Error)$/.test(member.owner) ? "java/lang/Throwable" : member.owner;
    const isConstructor = member.name === "<init>";
    const name = `${simpleName(owner)}_${isConstructor ? "new" : member.name}`;
    const descriptors = isConstructor
      ? [member.descriptor.replace(/V$/, `L${owner};`)]
      : [member.descriptor, `(L${owner};${member.descriptor.slice(1)}`];
    for (const descriptor of descriptors.map(asDeclared)) {
      const hookClass = this.owners.get(name + descriptor);
      if (hookClass) return { owner: hookClass, name, descriptor };
    }
    return undefined;
  }
}

function asDeclared(descriptor: string): string {
  return descriptor.replace(/L([^;]+);/g, (_, type: string) => `L${DECLARED_AS.get(type) ?? type};`);
}
