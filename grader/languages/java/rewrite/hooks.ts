// A hook is a static method of the guest that is called in place of a member of Java's library. Its name says
// which one: System_exit replaces System.exit, and Date_new replaces Date's constructor. The hook for an
// instance method takes the object as its first argument. The hooks are in guest/hooks/.

import { type ClassFile, CONSTRUCTOR, type Member } from "../class-file/class-file";
import { simpleName } from "../class-file/descriptors";

export const GUEST = "plumbline/guest";

/** A shim is a class of ours that replaces a whole class of Java's, where hooks would not be enough. */
export const SHIMS = new Map([
  ["java/io/Console", `${GUEST}/Console`],
  ["java/util/Timer", `${GUEST}/Timer`],
  ["java/util/TimerTask", `${GUEST}/TimerTask`],
  ["java/util/concurrent/ThreadLocalRandom", `${GUEST}/RandomHooks$ThreadLocalRandom`],
  ...["FileInputStream", "FileOutputStream", "FileReader", "FileWriter"].map(
    (name) => [`java/io/${name}`, `${GUEST}/FileStreams$${name}`] as const,
  ),
]);

/** The types that hooks declare in place of these. The guest is compiled for Java 11, which lacks the last two. */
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
    const isConstructor = member.name === CONSTRUCTOR;
    const name = `${simpleName(owner)}_${isConstructor ? "new" : member.name}`;
    const returningOwner = member.descriptor.replace(/V$/, `L${owner};`);
    const takingOwner = `(L${owner};${member.descriptor.slice(1)}`;
    // A reference does not say whether a method is static, so both forms are tried.
    const descriptors = isConstructor ? [returningOwner] : [member.descriptor, takingOwner];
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
