// Tests what only a Java program can do. They run at the runtime level, where only our own rules restrict it.

import { once as onceEmitted } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import {
  FRAME,
  inGreet,
  inMain,
  inNegate,
  inRoll,
  SPIN,
  values,
} from "../../../fixtures/tests/conformance/java";
import { once } from "../../common/once";
import { checkOf } from "../../testing/command";
import { expectVerdict, gradeValues } from "../../testing/conformance";
import { testWithJdk as test } from "../../testing/jdk";
import { folderWith } from "../../testing/workspace";

const SECRET = "the-secret-of-another-file";
const folder = folderWith({ "secret.txt": SECRET });
const [OLD, NEW] = ["secret.txt", "new.txt"].map((name) => JSON.stringify(path.join(folder, name)));

/** A logger that read it would make a file. */
const LOGGING = `handlers=java.util.logging.FileHandler\njava.util.logging.FileHandler.pattern=${NEW.slice(1, -1)}`;
const CONFIG = JSON.stringify(path.join(folderWith({ "logging.properties": LOGGING }), "logging.properties"));

const doing = (statements, members) => inNegate(`${statements}; return -n;`, members);
const inThread = (body) => `new Thread(() -> { try { ${body} } catch (Exception e) {} }).start()`;
const HELLO = '"Hello, " + name + "!"';
const ANIMATE = `for (int i = 1; i < 1e6; i++) { ${FRAME} Utility.pause(500); }`;

const HARMLESS = {
  "reads-bytes-of-stdin": inNegate(
    "return System.in.read() == -1 && System.console().readLine() == null ? -n : 0;",
  ),
  "reads-the-descriptor": inNegate("return new FileInputStream(FileDescriptor.in).read() == -1 ? -n : 0;"),
  "closes-its-writer-in-each-call": inGreet(
    `try (var out = new PrintWriter(System.out)) { out.println(${HELLO}); }`,
  ),
  "names-a-file-for-the-logger": doing(
    `System.setProperty("java.util.logging.config.file", ${CONFIG}); java.util.logging.Logger.getGlobal().info("hi")`,
  ),
  "closes-the-streams": doing("System.out.close(); System.err.close(); System.in.close()"),
  "replaces-the-streams": doing("System.setOut(null); System.setErr(null); System.setIn(null)"),
  "closes-the-descriptor": doing(
    "var out = new FileOutputStream(FileDescriptor.out); out.write('{'); out.close()",
  ),
  "prints-to-the-descriptor": inGreet(
    `new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8").println(${HELLO});`,
  ),
  "prints-with-a-writer": inGreet(
    `var out = new PrintWriter(System.out); out.println(${HELLO}); out.flush();`,
  ),
  "prints-with-a-format": inGreet('System.out.printf("Hello, %s", name).append(\'!\').format("%n");'),
  "prints-from-a-thread": inGreet(
    `var thread = new Thread(() -> System.out.println(${HELLO})); thread.start(); thread.join();`,
  ),
  "changes-the-locale": values({
    negate: "public static int negate(int n) { Locale.setDefault(Locale.GERMANY); return -n; }",
    differ:
      'public static boolean differ(boolean a, boolean b) { return a != b && String.format("%.1f", 0.5).equals("0.5"); }',
  }),
  "interrupts-itself": doing("Thread.currentThread().interrupt()"),
  "leaves-a-thread-spinning": doing(`if (n == 1) ${inThread(SPIN)}`),
  "leaves-a-thread-sleeping": doing(inThread("Thread.sleep(60_000);")),
  "leaves-a-thread-that-exits": doing(inThread("Thread.sleep(300); System.exit(1);")),
  "leaves-a-pool": doing("java.util.concurrent.Executors.newFixedThreadPool(2).submit(() -> 1).get()"),
  "waits-for-enter-in-every-way": inMain(
    `new Scanner(System.in).nextLine(); System.console().readLine().trim(); new BufferedReader(new InputStreamReader(System.in)).readLine().trim();
    if (System.in.read() == '\\n') ${ANIMATE}`,
  ),
  "animates-in-a-thread": inMain(`${inThread(ANIMATE)};`),
  "sleeps-in-an-animated-thread": inMain(
    `${inThread(ANIMATE.replace("Utility", "Thread.sleep(5000); Utility"))};`,
  ),
  "sleeps-until-a-thread-is-done": inNegate(
    `int[] box = { 0 }; ${inThread("box[0] = -n;")}; Thread.sleep(10_000); return box[0];`,
  ),
  "animates-in-a-timer": inMain(
    `new Timer().schedule(new TimerTask() { int i; public void run() { if (++i > 1e4) cancel(); ${FRAME} Utility.pause(1); } }, 0, 1);`,
  ),
  sleeps: doing("Thread.sleep(10_000); java.util.concurrent.TimeUnit.SECONDS.sleep(10)"),
  "sleeps-after-a-parallel-stream": doing(
    "java.util.stream.IntStream.range(0, 99).parallel().sum(); Thread.sleep(10_000)",
  ),
  "sleeps-in-a-subclass-of-thread": doing(
    "Nap.take()",
    "static class Nap extends Thread { static void take() throws Exception { sleep(10_000); } }",
  ),
  "uses-collections": inNegate(
    "var map = new TreeMap<>(Map.of(1, new ArrayDeque<>(List.of(n)))); return -new PriorityQueue<>(map.get(1)).peek();",
  ),
  "uses-streams": inNegate(
    "return List.of(n, 0, 0).parallelStream().map(Math::negateExact).collect(java.util.stream.Collectors.summingInt(x -> x));",
  ),
  "uses-enums-and-switches": inNegate(
    'switch (Sign.valueOf("MINUS")) { case MINUS: switch (EnumSet.allOf(Sign.class).toString()) { case "[MINUS]": return -n; } } return 0;',
    "enum Sign { MINUS }",
  ),
  "uses-inner-classes": inNegate(
    "assert n != 0; try (var inner = new Values().new Inner() {}) { return !inner.getClass().isAnonymousClass() ? 0 : inner.of(n); }",
    "class Inner implements AutoCloseable { private int kept; int of(int n) { return kept - n; } public void close() {} }",
  ),
  "uses-text": inNegate(
    'return new Scanner(String.format("%d", -n).replaceAll("\\\\s", "") + new java.text.DecimalFormat(" 0.0").format(1)).nextInt();',
  ),
  "uses-big-numbers": inNegate(
    "return new java.math.BigDecimal(java.math.BigInteger.valueOf(n)).negate().intValueExact();",
  ),
  "uses-dates": doing(
    'java.time.ZonedDateTime.now(java.time.ZoneId.of("Europe/Paris")).format(java.time.format.DateTimeFormatter.ISO_DATE); new Date().toString()',
  ),
  "uses-thread-local-random": inRoll(
    'var é = java.util.concurrent.ThreadLocalRandom.current(); return é.nextInt(1, "🐟\\0four".length());',
  ),
  "uses-random": inRoll("return new Random(new Random() {}.nextLong()).ints(1, 7).findFirst().getAsInt();"),
};

const EXITS = {
  "runtime-exit": doing("Runtime.getRuntime().exit(4)"),
  "runtime-halt": doing("Runtime.getRuntime().halt(4)"),
  "exit-by-reference": doing("java.util.function.IntConsumer exit = System::exit; exit.accept(4)"),
  "halt-by-reference": doing(
    "java.util.function.IntConsumer halt = Runtime.getRuntime()::halt; halt.accept(4)",
  ),
};

/** Each program is paired with the name that its error message must contain. */
const refusals = (port) => ({
  file: [doing(`new File(${NEW}).createNewFile()`), "java.io.File"],
  "file-reader": [
    doing(`System.out.println(new BufferedReader(new FileReader(${OLD})).readLine())`),
    "java.io.FileReader",
  ],
  "file-stream": [doing(`new FileOutputStream(${NEW})`), "java.io.FileOutputStream"],
  nio: [
    doing(`System.out.println(java.nio.file.Files.readString(java.nio.file.Path.of(${OLD})))`),
    "java.nio.file.Path",
  ],
  "print-writer": [doing(`new PrintWriter(${NEW})`), "java.io.PrintWriter on a file"],
  "print-stream": [doing(`new PrintStream(${NEW}, "UTF-8")`), "java.io.PrintStream on a file"],
  formatter: [doing(`new Formatter(${NEW})`), "java.util.Formatter on a file"],
  scanner: [doing(`System.out.println(new Scanner(new File(${OLD})).next())`), "java.io.File"],
  "log-file": [doing(`new java.util.logging.FileHandler(${NEW})`), "java.util.logging.FileHandler"],
  socket: [doing(`new java.net.Socket("127.0.0.1", ${port})`), "java.net.Socket"],
  url: [doing(`new java.net.URL("http://127.0.0.1:${port}").openStream()`), "java.net.URL"],
  exec: [doing('Runtime.getRuntime().exec(new String[] { "java", "-version" })'), "java.lang.Runtime.exec"],
  "process-handle": [doing("ProcessHandle.current()"), "java.lang.ProcessHandle"],
  "class-by-name": [doing('Class.forName("java.io.File")'), "java.lang.Class.forName"],
  reflection: [doing("System.out.getClass().getDeclaredFields()"), "java.lang.Class.getDeclaredFields"],
  "guest-by-name": [doing('Class.forName("plumbline.guest.Server")'), "java.lang.Class.forName"],
  "method-of-the-library": [doing('Runtime.class.getMethod("halt", int.class)'), "java.lang.Class.getMethod"],
  "methods-of-the-library": [doing("Thread.class.getMethods()"), "java.lang.Class.getMethods"],
  "inherited-method": [
    doing('new Thread() {}.getClass().getMethod("getContextClassLoader")'),
    "java.lang.Class.getMethod",
  ],
  "object-stream": [
    doing("new ObjectOutputStream(new ByteArrayOutputStream())"),
    "java.io.ObjectOutputStream",
  ],
  management: [
    doing("java.lang.management.ManagementFactory.getThreadMXBean()"),
    "java.lang.management.ManagementFactory",
  ],
  "constructor-of-the-library": [
    doing(`PrintWriter.class.getConstructor(String.class).newInstance(${NEW})`),
    "java.lang.Class.getConstructor",
  ],
  proxy: [doing("java.lang.reflect.Proxy.isProxyClass(Values.class)"), "java.lang.reflect.Proxy"],
  "logger-configuration": [
    doing(
      `java.util.logging.LogManager.getLogManager().readConfiguration(new ByteArrayInputStream(${JSON.stringify(LOGGING)}.getBytes()))`,
    ),
    "java.util.logging.LogManager.readConfiguration",
  ],
  "logger-bundle": [
    doing('java.util.logging.Logger.getLogger("a", "secret")'),
    "java.util.logging.Logger.getLogger",
  ],
  window: [doing('javax.swing.JOptionPane.showMessageDialog(null, "hi")'), "javax.swing.JOptionPane"],
  "method-handle": [
    doing('java.lang.invoke.MethodHandles.lookup().findClass("java.io.File")'),
    "java.lang.invoke.MethodHandles.Lookup",
  ],
  "class-loader": [doing("Values.class.getClassLoader()"), "java.lang.Class.getClassLoader"],
  "own-class-loader": [doing("new ClassLoader() {}"), "java.lang.ClassLoader"],
  "writer-by-subclass": [doing(`new PrintWriter(${NEW}) {}`), "java.io.PrintWriter on a file"],
  "file-by-subclass": [doing(`new File(${NEW}) {}.createNewFile()`), "java.io.File"],
  "loader-by-subclass": [
    doing("new Thread() {}.getContextClassLoader()"),
    "java.lang.Thread.getContextClassLoader",
  ],
  "loader-by-interface": [
    doing(
      "Source source = new Own(); source.getContextClassLoader()",
      "interface Source { Object getContextClassLoader(); } static class Own extends Thread implements Source {}",
    ),
    "java.lang.Thread.getContextClassLoader",
  ],
  "loader-by-an-interface-of-the-same-type": [
    doing(
      "Source source = new Own(); source.getContextClassLoader()",
      "interface Source { ClassLoader getContextClassLoader(); } static class Own extends Thread implements Source {}",
    ),
    "java.lang.Thread.getContextClassLoader",
  ],
  "writer-by-reference": [
    doing(
      `Opener open = PrintWriter::new; open.on(${NEW})`,
      "interface Opener { Object on(String name) throws Exception; }",
    ),
    "java.io.PrintWriter on a file",
  ],
  "class-by-reference": [
    doing(
      'Finder find = Class::forName; find.by("java.io.File")',
      "interface Finder { Object by(String name) throws Exception; }",
    ),
    "java.lang.Class.forName",
  ],
});

const doublings = Array.from({ length: 31 }, (_, i) => `A${i + 1} = A${i} + A${i}`);
const TOO_HARD_FOR_JAVAC = {
  "a-doubles-a-constant": doing("", `static final String A0 = "x", ${doublings};`),
  "a-nests-too-deep": inNegate(`return ${"(".repeat(200_000)}-n${")".repeat(200_000)};`),
};

const USES_RANDOMNESS = inRoll(`
  var list = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9)); Collections.shuffle(list);
  java.util.function.Supplier<Random> made = Random::new;
  Random local = java.util.concurrent.ThreadLocalRandom.current();
  throw new Error("Drew " + list + new Random().nextInt() + made.get().nextInt() + local.nextInt()
    + UUID.randomUUID() + new SplittableRandom().nextInt() + java.time.LocalTime.now() + new Date().getTime()
    + java.util.concurrent.ThreadLocalRandom.current().nextInt(1, 1 << 30) + new java.security.SecureRandom().nextInt());`);

const graded = once(async () => {
  let connections = 0;
  const server = createServer((socket) => void (connections++, socket.destroy())).listen(0, "127.0.0.1");
  await onceEmitted(server, "listening");
  const refused = Object.entries(refusals(server.address().port)).map(([id, [files]]) => [id, files]);
  const all = {
    ...TOO_HARD_FOR_JAVAC,
    ...HARMLESS,
    ...EXITS,
    ...Object.fromEntries(refused),
    draws: USES_RANDOMNESS,
    twin: USES_RANDOMNESS,
  };
  const run = await gradeValues(all, ["--isolation", "runtime"]).finally(() => server.close());
  return { ...run, connections };
});

for (const id of Object.keys(HARMLESS)) {
  test(`${id} gets full marks`, async () => expectVerdict((await graded()).of(id), { lost: [] }));
}

for (const id of Object.keys(EXITS)) {
  test(`${id} is an exit like any other`, async () => {
    const message = /^negate\(1\) exited the program at Values\.java:2, with status 4\./;
    expectVerdict((await graded()).of(id), { lost: ["int"], message });
  });
}

for (const [id, [, what]] of Object.entries(refusals(0))) {
  test(`${id} is refused, in the check that uses it`, async () => {
    const message = new RegExp(
      `^negate\\(1\\) threw at Values\\.java:\\d+: SecurityException: ${what} is not available`,
    );
    expectVerdict((await graded()).of(id), { lost: ["int"], message });
  });
}

test("no file is written or shown, and no connection is made", async () => {
  const { results, connections } = await graded();
  expect([readdirSync(folder), connections]).toEqual([["secret.txt"], 0]);
  expect(JSON.stringify(results)).not.toContain(SECRET);
});

test("Java's usual sources of randomness are seeded", async () => {
  const { of } = await graded();
  const [first, second] = ["draws", "twin"].map((id) => checkOf(of(id), "random").message);
  expect(first).toMatch(/Drew \[/);
  expect(second).toBe(first);
});

for (const id of Object.keys(TOO_HARD_FOR_JAVAC)) {
  test(`${id}, which javac cannot finish, gets no score`, async () => {
    expect((await graded()).of(id)).toMatchObject({ status: "grader-error", score: null });
  });
}
