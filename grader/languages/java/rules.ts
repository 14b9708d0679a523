// Which parts of Java a student's code may use, and which of them the guest replaces.

import type { Reference } from "./class-file";

export type Ruling =
  | { kind: "allowed" }
  /** Using it throws a SecurityException that names `what`. */
  | { kind: "refused"; what: string }
  /** The static method of that name in the guest's class `hook` is called instead; "with-object", it gets the object first. */
  | { kind: "hooked" | "hooked-with-object"; hook: string }
  /** In place of a constructor, this static method makes the object. */
  | { kind: "factory"; hook: string; name: string; descriptor: string }
  | { kind: "subclassed"; subclass: string };

export const HOOKS = "plumbline/guest/Hooks";

/** It can be neither seeded nor extended, so ours takes its place wherever it is named. */
export const THREAD_LOCAL_RANDOM = {
  name: "java/util/concurrent/ThreadLocalRandom",
  standIn: `${HOOKS}$LocalRandom`,
};

export const anyOf = (words: string): RegExp => new RegExp(`^(${words.trim().split(/\s+/).join("|")})$`);

const ALLOWED_CLASSES = anyOf(String.raw`
  java/(lang|lang/annotation|math|text|time|time/chrono|time/format|time/temporal|nio/charset)/[^/]+
  java/util(/concurrent|/concurrent/atomic|/concurrent/locks|/function|/random|/regex|/stream)?/[^/]+
  java/io/(Buffered|ByteArray|LineNumber|CharArray|Data|Filter|InputStream|OutputStream|Print|String)?(Reader|Writer|InputStream|OutputStream)
  java/io/(PrintStream|StreamTokenizer|Console|Serializable|Closeable|Flushable|FileDescriptor)
  java/nio/(Char|Byte)?Buffer java/.*(Exception|Error) java/security/SecureRandom java/lang/reflect/Array
  java/awt/Point java/awt/geom/Point2D.*`);

const REFUSED_CLASSES = anyOf(String.raw`
  java/lang/(ClassLoader|Compiler|Module|Package|Process|SecurityManager|StackWalker|System\$Logger).*
  java/util/(ServiceLoader|\w*ResourceBundle).* .*FieldUpdater`);

/** Members of allowed classes that lead further, though none of their types shows it. */
const REFUSED_MEMBERS = anyOf(String.raw`
  java/lang/(System|Runtime)\.load.*
  java/lang/System\.([sg]etProperties|setProperty|clearProperty)\(.*
  java/lang/Class\.(forName|newInstance|getResourceAsStream|get(Declared)?Classes)\(.*
  java/(io/PrintStream|io/PrintWriter|util/Formatter)\.<init>\(Ljava/lang/String;.*
  java/util/Properties\.loadFromXML.*`);

/**
 * The only FileOutputStream that can be made is the guest's stand-in, which prints. The others are how javac
 * names enum constants and primitive types in a switch on patterns.
 */
const ALLOWED_MEMBERS = anyOf(String.raw`
  java/io/FileOutputStream\.(write|flush|close)\(.*
  java/lang/(constant/ClassDesc|Enum\$EnumDesc)\.of\(.*
  java/lang/invoke/ConstantBootstraps\.(invoke|primitiveClass)\(.*`);

/** What javac calls for lambdas, records and switches. They need a Lookup, which nothing allowed gives. */
const BOOTSTRAPS = anyOf(`
  java/lang/invoke/(LambdaMetafactory|StringConcatFactory) java/lang/runtime/(ObjectMethods|SwitchBootstraps)`);

const HOOKED: Ruling = { kind: "hooked", hook: HOOKS };
const HOOKED_WITH_OBJECT: Ruling = { kind: "hooked-with-object", hook: HOOKS };
const SEEDED: Ruling = { kind: "subclassed", subclass: `${HOOKS}$SeededRandom` };

const REPLACED = new Map<string, Ruling>([
  ["java/lang/System.exit(I)V", HOOKED],
  ["java/lang/Runtime.exit(I)V", HOOKED_WITH_OBJECT],
  ["java/lang/Runtime.halt(I)V", HOOKED_WITH_OBJECT],
  ["java/lang/System.console()Ljava/io/Console;", HOOKED],
  ["java/lang/System.currentTimeMillis()J", HOOKED],
  ["java/lang/System.nanoTime()J", HOOKED],
  ["java/lang/Thread.sleep(J)V", HOOKED],
  ["java/lang/Thread.sleep(JI)V", HOOKED],
  ["java/lang/Thread.sleep(Ljava/time/Duration;)V", HOOKED],
  ["java/util/concurrent/TimeUnit.sleep(J)V", HOOKED_WITH_OBJECT],
  ["java/lang/Math.random()D", HOOKED],
  ["java/lang/StrictMath.random()D", HOOKED],
  ["java/util/Collections.shuffle(Ljava/util/List;)V", HOOKED],
  ["java/util/Random.<init>()V", SEEDED],
  ["java/util/Random.<init>(J)V", SEEDED],
  ["java/security/SecureRandom.<init>()V", { kind: "subclassed", subclass: `${HOOKS}$SeededSecureRandom` }],
  [
    "java/io/FileOutputStream.<init>(Ljava/io/FileDescriptor;)V",
    { kind: "subclassed", subclass: `${HOOKS}$DescriptorStream` },
  ],
]);

/** What becomes of a use of a member of one of Java's own classes. */
export function rulingOn({ owner, name, descriptor }: Reference, isOwn: (name: string) => boolean): Ruling {
  const member = `${owner}.${name}${descriptor}`;
  const replaced = REPLACED.get(member);
  if (replaced) return replaced;
  if (owner.startsWith("[") || BOOTSTRAPS.test(owner) || ALLOWED_MEMBERS.test(member))
    return { kind: "allowed" };
  if (!isAllowed(owner)) return { kind: "refused", what: owner };

  // Whatever gives or takes a refused class, such as a Method or a Process, is refused with it.
  const types = [...descriptor.matchAll(/L([^;]+);/g)].map(([, type]) => type);
  if (!REFUSED_MEMBERS.test(member) && types.every((type) => isOwn(type) || isAllowed(type)))
    return { kind: "allowed" };
  return { kind: "refused", what: name === "<init>" ? `${owner} on a file` : `${owner}#${name}` };
}

function isAllowed(name: string): boolean {
  return ALLOWED_CLASSES.test(name) && !REFUSED_CLASSES.test(name);
}
