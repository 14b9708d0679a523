// Which parts of Java a student's code may use. A hook (hooks.ts) takes precedence over these rules.

import { CONSTRUCTOR, type Member } from "../class-file/class-file";
import { GUEST } from "./hooks";

export type Rule =
  | { kind: "allowed" }
  /** Using it throws a SecurityException that names `what`. */
  | { kind: "refused"; what: string; isWholeClass?: boolean }
  | { kind: "subclassed"; subclass: string };

const anyOf = (words: string): RegExp => new RegExp(`^(${words.trim().split(/\s+/).join("|")})$`);

const ALLOWED_CLASSES = anyOf(String.raw`
  java/(lang|lang/annotation|math|text|time|time/chrono|time/format|time/temporal|nio/charset|awt/geom)/[^/]+
  java/util(/concurrent|/concurrent/atomic|/concurrent/locks|/function|/logging|/random|/regex|/stream)?/[^/]+
  java/io/(Buffered|ByteArray|LineNumber|CharArray|Data|Filter|InputStream|OutputStream)?(Reader|Writer|InputStream|OutputStream)
  java/io/(Piped|Print|Pushback|Sequence|String)(Reader|Writer|InputStream|OutputStream)
  java/io/(PrintStream|StreamTokenizer|Console|Serializable|Closeable|Flushable|Data(In|Out)put|FileDescriptor)
  java/nio/(Byte|Char|Short|Int|Long|Float|Double)?Buffer java/nio/ByteOrder java/.*(Exception|Error)
  java/lang/reflect/(Array|Field|Method|Constructor|Executable|AccessibleObject|Member|Modifier|Parameter|RecordComponent)
  java/lang/reflect/(AnnotatedElement|(Parameterized|GenericArray|Wildcard)?Type|TypeVariable)
  java/lang/ref/((Weak|Soft|Phantom)?Reference|ReferenceQueue) java/time/zone/Zone(Rules|OffsetTransition)
  java/awt/(Color|Dimension|Insets|Point|Polygon|Rectangle|Shape|image/BufferedImage) java/beans/PropertyChange\w+
  java/security/(SecureRandom|MessageDigest) java/util/zip/(CRC32|Adler32|Checksum)
  java/net/(URI|URLEncoder|URLDecoder) java/sql/(Date|Time|Timestamp)`);

const REFUSED_CLASSES = anyOf(String.raw`
  java/lang/(ClassLoader|Compiler|Module|Process|SecurityManager|System\$LoggerFinder).*
  java/util/(ServiceLoader|\w*ResourceBundle).* java/util/logging/(File|Socket)Handler .*FieldUpdater`);

/**
 * Members of allowed classes that reach outside the sandbox, although their descriptors name only allowed types.
 * For example, a logger's configuration can name any handler, and a resource bundle is read from a file.
 */
const REFUSED_MEMBERS = anyOf(String.raw`
  java/lang/(System|Runtime)\.(load.*|exit|halt|\w+ShutdownHook)\(.*
  java/lang/Class\.(forName|newInstance|getResourceAsStream)\(.*
  java/lang/Class\..*\)\[?Ljava/lang/reflect/(Field|Method|Constructor);
  java/(io/PrintStream|io/PrintWriter|util/Formatter)\.<init>\(Ljava/lang/String;.*
  java/util/Properties\.loadFromXML.*
  java/util/logging/LogManager\.(<init>|\w*Configuration).*
  java/util/logging/\w+\.(logrb|setResourceBundleName)\(.*
  java/util/logging/(Logger\.getLogger\(L[^;]+;|Logger\.getAnonymousLogger\(|Level\.<init>\(L[^;]+;I)L.*`);

/** Harmless members of refused classes. javac uses the last two lines in a switch on patterns. */
const ALLOWED_MEMBERS = anyOf(String.raw`
  java/io/File\.(s|pathS)eparator.*
  java/awt/Font\.<init>\(Ljava/lang/String;II\)V
  java/lang/invoke/MethodHandles\$Lookup\.lookupClass\(.*
  java/lang/(constant/ClassDesc|Enum\$EnumDesc)\.of\(.*
  java/lang/invoke/ConstantBootstraps\.(invoke|primitiveClass)\(.*`);

/** What javac calls for lambdas, records and switches. They need a Lookup with access, which a student cannot get. */
const BOOTSTRAPS = anyOf(`
  java/lang/invoke/(LambdaMetafactory|StringConcatFactory) java/lang/runtime/(ObjectMethods|SwitchBootstraps)`);

/** Our shims replace these. They reach only the virtual folder, or the program's own input and output. */
const FILE_STREAMS = anyOf("java/io/File(InputStream|OutputStream|Reader|Writer)");

/** Allowed with `fileAccess`, because they only work on names. */
const FILE_NAME_MEMBERS = anyOf(String.raw`
  java/io/File\.(<init>|getName|get(Absolute)?Path|getAbsoluteFile|getParent(File)?|isAbsolute|toPath)
  java/nio/file/Path\.(of|getFileName|getParent|normalize|resolve(Sibling)?|toAbsolutePath|toFile|(starts|ends)With)
  java/(io/File|nio/file/Path)\.(toString|equals|hashCode|compareTo)
  java/nio/file/(Paths\.get|Standard(Open|Copy)Option\.\w+)`);

/** Students extend these classes, so a hook cannot replace their constructors. */
const SUBCLASSES = new Map([
  ["java/util/Random.<init>()V", `${GUEST}/RandomHooks$Random`],
  ["java/util/Random.<init>(J)V", `${GUEST}/RandomHooks$Random`],
  ["java/security/SecureRandom.<init>()V", `${GUEST}/RandomHooks$SecureRandom`],
]);

const ALLOWED: Rule = { kind: "allowed" };

/** Decides what happens when a program uses a member of Java's library. */
export function ruleFor(member: Member, isOwn: (name: string) => boolean, fileAccess: boolean): Rule {
  const { owner, name, descriptor } = member;
  const fullName = `${owner}.${name}${descriptor}`;
  const subclass = SUBCLASSES.get(fullName);
  if (subclass) return { kind: "subclassed", subclass };
  if (owner.startsWith("[") || BOOTSTRAPS.test(owner) || ALLOWED_MEMBERS.test(fullName)) return ALLOWED;
  const fileRule = ruleForFiles(member, fileAccess);
  if (fileRule) return fileRule;
  if (!isAllowed(owner)) return { kind: "refused", what: owner, isWholeClass: true };

  // A member that takes or returns a refused class, such as a ClassLoader or a Process, is refused too.
  const types = [...descriptor.matchAll(/L([^;]+);/g)].map(([, type]) => type);
  const hasAllowedTypes = types.every((type) => isOwn(type) || isAllowed(type));
  if (hasAllowedTypes && !REFUSED_MEMBERS.test(fullName)) return ALLOWED;
  return { kind: "refused", what: name === CONSTRUCTOR ? `${owner} on a file` : `${owner}.${name}` };
}

function ruleForFiles({ owner, name, descriptor }: Member, fileAccess: boolean): Rule | undefined {
  const refusal: Rule = { kind: "refused", what: `${owner}.${name}` };
  if (FILE_STREAMS.test(owner)) {
    if (name === "getChannel" || name === "getFD") return refusal;
    const opensFile = name === CONSTRUCTOR && descriptor !== "(Ljava/io/FileDescriptor;)V";
    return opensFile && !fileAccess ? { kind: "refused", what: owner } : ALLOWED;
  }
  if (!fileAccess) return undefined;
  if (FILE_NAME_MEMBERS.test(`${owner}.${name}`) && !descriptor.includes("java/net/")) return ALLOWED;
  return /^java\/(io\/File|nio\/file\/(Files|Path))$/.test(owner) ? refusal : undefined;
}

function isAllowed(name: string): boolean {
  return ALLOWED_CLASSES.test(name) && !REFUSED_CLASSES.test(name);
}
