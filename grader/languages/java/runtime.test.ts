// Tests what a comparison with plain `java` cannot: every run gives the same result, and each starts fresh.

import path from "node:path";
import { once } from "../../common/once";
import { checkOf, failedIds, type Graded, gradeToReport } from "../../testing/command";
import { expectVerdict } from "../../testing/conformance";
import { ON_JDK_25, testWithJdk, testWithJdk25 } from "../../testing/jdk";
import { folderWith } from "../../testing/workspace";

const IMPORTS = ["io", "math", "time", "util", "util.concurrent", "util.logging", "util.stream"]
  .map((name) => `import java.${name}.*;`)
  .join(" ");
const ECHO = "System.out.println(new Scanner(System.in).nextLine());";
const POWER = "public static long power(int n) { return (1L << n) + 1; }";

/** A correct program prints only the line that it is given, in each of three runs. */
const program = (main: string, members = "", power = POWER): string => `${IMPORTS}
  public class Main {
    public static void main(String[] args) throws Exception { ${main} }
    static void see(Object seen, String expected) { if (!String.valueOf(seen).equals(expected)) System.out.println(seen); }
    static void nap(int time) { try { Thread.sleep(time); } catch (InterruptedException e) { throw new Error(e); } }
    ${power} ${members}
  }`;

/** A program that passes if the expression has the expected text in every run, even though it then makes a change. */
const expecting = (expression: string, expected: string, change = "", members = ""): string =>
  program(`see(${expression}, ${JSON.stringify(expected)}); ${ECHO} ${change}`, members);

const LETTERS = '"e", "d", "a", "c", "b"';

/** Each expression takes one of the case's random numbers from `r`. After the third, they are all 0.25. */
const usingRandom = (generator: string, expressions: string[]): string =>
  program(
    `for (int i = 0; i < 3; i++) Math.random(); var r = ${generator}; ${expressions.map((each) => `see(Math.round(${each}), "25");`).join(" ")} ${ECHO}`,
  );

const RANDOM_CALLS = [
  ...["r.nextInt(100)", "r.nextDouble() * 100", "r.nextBoolean() ? 25 : 0"],
  ...["r.ints(1, 0, 100).sum()", "r.ints(0, 100).limit(1).sum()"],
  ...["r.longs(1, 0, 100).sum()", "r.longs(0, 100).limit(1).sum()"],
  ...["r.doubles(1).sum() * 100", "r.doubles().limit(1).sum() * 100"],
  ...["r.doubles(1, 0, 100).sum()", "r.doubles(0, 100).limit(1).sum()"],
];
const NEWER_RANDOM_CALLS = [
  ...["r.nextInt(20, 40)", "r.nextLong(100)", "r.nextLong(20, 40)"],
  ...["r.nextDouble(100)", "r.nextDouble(20, 40)", "r.nextFloat() * 100"],
  ...["r.nextFloat(100)", "r.nextFloat(20, 40)"],
];
const GENERATORS = {
  random: "new Random()",
  "secure-random": "new java.security.SecureRandom()",
  "thread-local-random": "ThreadLocalRandom.current()",
  "splittable-random": "new SplittableRandom()",
};
const usingEachGenerator = (prefix: string, expressions: string[]): Record<string, string> =>
  Object.fromEntries(
    Object.entries(GENERATORS).map(([id, made]) => [`${prefix}-${id}`, usingRandom(made, expressions)]),
  );

const RIGHT = {
  ...usingEachGenerator("draws-from", RANDOM_CALLS),
  "names-a-logger-by-lookup": expecting(
    "LOG.getName()",
    "Main",
    "",
    "static final Logger LOG = Logger.getLogger(java.lang.invoke.MethodHandles.lookup().lookupClass().getName());",
  ),
  "lists-the-methods-of-its-thread": expecting(
    'Stream.of(Own.class.getMethods()).map(m -> m.getName()).filter(name -> name.startsWith("get")).sorted().collect(Collectors.toList())',
    "[getClass, getOwn]",
    "",
    "public static class Own extends Thread { public void getOwn() {} }",
  ),
  "skips-a-refusal": expecting(
    '"" + WINDOW + SIZE + LAST',
    "null0last",
    "",
    `static Object WINDOW = new javax.swing.JFrame(), LAST;
    static long SIZE = new File("a").length();
    static { if (SIZE > 0) new ProcessBuilder(); LAST = "last"; }`,
  ),
  "map-of": expecting(
    'Map.of("tea", 1, "coffee", 2, "milk", 3, "water", 4)',
    "{tea=1, coffee=2, milk=3, water=4}",
  ),
  "set-of": expecting(
    `"" + Set.of(${LETTERS}) + Set.copyOf(List.of(${LETTERS}))`,
    "[e, d, a, c, b][e, d, a, c, b]",
  ),
  "unmodifiable-set": expecting(
    `Stream.of(${LETTERS}).collect(Collectors.toUnmodifiableSet())`,
    "[e, d, a, c, b]",
  ),
  "hashed-enums": expecting(
    "Stream.of(Size.L, Size.S, Size.XL, Size.M).collect(Collectors.groupingBy(size -> size)).keySet()",
    "[S, M, L, XL]",
    "",
    "enum Size { S, M {}, L, XL }",
  ),
  "hashed-library-enums": expecting(
    "new HashSet<>(List.of(Month.MAY, Month.JULY, Month.APRIL, Month.JUNE))",
    "[APRIL, MAY, JUNE, JULY]",
  ),
  "hashed-objects": expecting(
    "IntStream.range(0, 6).mapToObj(Cat::new).collect(Collectors.toSet())",
    "[0, 1, 2, 3, 4, 5]",
    "",
    'static class Cat { int n; Cat(int n) { this.n = n; } public String toString() { return "" + n; } }',
  ),
  "time-of-day": expecting(
    '"" + LocalTime.now().withSecond(0).withNano(0) + Calendar.getInstance().get(Calendar.HOUR_OF_DAY)',
    "00:000",
  ),
  "first-random-numbers": expecting(
    '"" + new Random().ints(1, 0, 100).sum() + ThreadLocalRandom.current().nextLong(100) + new java.security.SecureRandom().nextDouble()',
    "25500.75",
  ),
  "threads-that-sleep-long": program(`
    StringBuffer order = new StringBuffer();
    Thread slow = new Thread(() -> { nap(30_001); order.append("slow"); });
    Thread quick = new Thread(() -> { nap(30_000); order.append("quick "); });
    Thread starter = new Thread(() -> { slow.start(); quick.start(); });
    starter.start(); starter.join(); slow.join(); see(order, "quick slow"); ${ECHO}`),
  "timer-that-ticks-long": program(`
    int[] ticks = { 0 }; Timer timer = new Timer();
    timer.schedule(new TimerTask() { public void run() { ticks[0]++; } }, 0, 10_000);
    nap(35_000); timer.cancel(); see(ticks[0], "4"); ${ECHO}`),
  "pool-that-sleeps-long": program(`
    ExecutorService pool = Executors.newFixedThreadPool(2);
    pool.submit(() -> nap(30_000)).get(); pool.submit(() -> nap(30_000)); pool.shutdown();
    see(pool.awaitTermination(1, TimeUnit.SECONDS), "false"); see(pool.awaitTermination(1, TimeUnit.MINUTES), "true"); ${ECHO}`),

  properties: expecting('System.getProperty("kept")', "null", 'System.setProperty("kept", "1");'),
  locale: expecting(
    'String.format("%.1f", 0.5)',
    "0.5",
    "Locale.setDefault(Locale.Category.FORMAT, Locale.GERMANY);",
  ),
  "time-zone": expecting(
    "ZoneId.systemDefault()",
    "UTC",
    'TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo"));',
  ),
  loggers: expecting(
    '"" + LOG.getHandlers().length + LOG.getLevel() + Logger.getLogger("").getHandlers().length',
    "0null1",
    "LOG.addHandler(new ConsoleHandler()); LOG.setLevel(Level.OFF);",
    "static final Logger LOG = Logger.getGlobal();",
  ),
  "closed-streams": program(`${ECHO} System.out.close(); System.in.close();`),
  "main-thread": expecting(
    '"" + Thread.currentThread().getName() + Thread.getDefaultUncaughtExceptionHandler()',
    "mainnull",
    'Thread.currentThread().setName("mine"); Thread.setDefaultUncaughtExceptionHandler((thread, e) -> {});',
  ),
  "thread-names": program(`
    ExecutorService pool = Executors.newSingleThreadExecutor();
    see(new Thread().getName() + pool.submit(() -> Thread.currentThread().getName()).get(), "Thread-0pool-1-thread-1");
    pool.shutdown(); ${ECHO}`),
  "shutdown-hook": program(`Runtime.getRuntime().addShutdownHook(new Thread(() -> { ${ECHO} }));`),
  "exit-from-a-daemon": expecting(
    "Thread.currentThread().isDaemon()",
    "false",
    "Thread exit = new Thread(() -> System.exit(0)); exit.setDaemon(true); exit.start(); exit.join();",
  ),
  "ticking-daemon": program(`
    Thread ticker = new Thread(() -> { for (int i = 0; i < 100; i++) nap(1000); });
    ticker.setDaemon(true); ticker.start(); nap(30_500); ${ECHO}`),
  console: program("System.out.println(System.console().readLine());"),

  "big-integer": program(
    ECHO,
    "",
    "public static BigInteger power(int n) { return BigInteger.ONE.shiftLeft(n).add(BigInteger.ONE); }",
  ),
  "uses-provided-code": expecting('Oracle.class.getMethod("hint").invoke(null)', "even"),
};

const RIGHT_ON_25 = {
  ...usingEachGenerator("newer-draws-from", NEWER_RANDOM_CALLS),
  "io-readln": `void main() { IO.println(IO.readln("")); } ${POWER}`,
  "default-generator": expecting("java.util.random.RandomGenerator.getDefault().nextInt(100, 200)", "125"),
  "sleeps-for-a-virtual-thread": program(`Thread.startVirtualThread(() -> { ${ECHO} }); nap(30_000);`),
};

const WRONG = {
  "closes-its-input": program(`new Scanner(System.in).close(); ${ECHO}`),
  "rounds-a-long": program(
    ECHO,
    "",
    "public static long power(int n) { return (long) (Math.pow(2, n) + 1); }",
  ),
  "uses-a-missing-property": program('System.getProperty("none").trim();'),
  "needs-a-skipped-refusal": program(ECHO, 'static String NAME = new File("a").getName().trim();'),
  "catches-a-refusal": program(`try { new ProcessBuilder(); } catch (SecurityException e) {} ${ECHO}`),
  "reads-private-provided-field": program(`Oracle.class.getDeclaredField("answer"); ${ECHO}`),
};

const COURSE = {
  "specs/echo/assignment.json": JSON.stringify({
    schemaVersion: 1,
    name: "echo",
    provided: "../../provided",
    modules: {
      Main: {
        "static void main(String[] args)": "Prints the first line.",
        "static int power(int n)": "2^n + 1.",
      },
    },
  }),
  "specs/echo/echo.spec.ts": `import { checksFor } from "plumbline";
    const check = checksFor();
    const edgeCases = ["one", "two", "three"].map((line) => ({ input: [line, "more"], random: [0.25, 0.5, 0.75, ...Array(20).fill(0.25)] }));
    check("echo", "It echoes", { points: 1, calls: "main", edgeCases });
    check("power", "It is exact", { points: 1, calls: "power", edgeCases: [[3], [40], [53], [62]] });`,
  "reference/echo/Main.java": program(ECHO),
  "provided/Oracle.java": `public class Oracle {
    private static int answer = 42;
    static final Object WINDOW = new javax.swing.JFrame();
    public static String hint() { return "even"; }
  }`,
};

function gradeEcho(programs: Record<string, string>, env?: NodeJS.ProcessEnv): Promise<Graded> {
  const submissions = Object.entries(programs).map(([id, text]) => [`class/${id}/Main.java`, text] as const);
  const root = folderWith({ ...COURSE, ...Object.fromEntries(submissions) });
  return gradeToReport([path.join(root, "class/*"), "--assignment", path.join(root, "specs/echo")], { env });
}

const graded = once(() => gradeEcho({ ...RIGHT, ...WRONG }));
const gradedOn25 = once(() => gradeEcho({ ...RIGHT, ...RIGHT_ON_25 }, ON_JDK_25));

for (const id of Object.keys(RIGHT)) {
  testWithJdk(`${id} gets full marks`, async () => expectVerdict((await graded()).of(id), { lost: [] }));
}

for (const id of Object.keys({ ...RIGHT, ...RIGHT_ON_25 })) {
  testWithJdk25(`${id} gets full marks on JDK 25`, async () =>
    expectVerdict((await gradedOn25()).of(id), { lost: [] }),
  );
}

testWithJdk("closing a Scanner closes System.in, and the hint says so", async () => {
  const row = (await graded()).of("closes-its-input");
  expect(failedIds(row)).toEqual(["echo"]);
  expect(checkOf(row, "echo").hint).toMatch(/clos.* System\.in/is);
});

testWithJdk("a long that a double cannot hold is compared exactly", async () => {
  const row = (await graded()).of("rounds-a-long");
  expect(failedIds(row)).toEqual(["power"]);
  expect(JSON.stringify(checkOf(row, "power"))).toContain("9007199254740993");
});

testWithJdk("an exception's message does not name the guest's classes", async () => {
  const { message } = checkOf((await graded()).of("uses-a-missing-property"), "echo");
  expect(message).toContain("NullPointerException");
  expect(message).not.toMatch(/plumbline|Hooks/);
});

testWithJdk("a refusal is flagged even where the program caught it", async () => {
  const row = (await graded()).of("catches-a-refusal");
  expect(failedIds(row)).toEqual([]);
  expect(row.flags).toEqual([
    { kind: "refused", text: expect.stringContaining("java.lang.ProcessBuilder") as string },
  ]);
});

for (const [id, refused] of [
  ["skips-a-refusal", "javax.swing.JFrame and java.io.File"],
  ["needs-a-skipped-refusal", "java.io.File"],
  ["lists-the-methods-of-its-thread", "reflection on java.lang.Thread"],
]) {
  testWithJdk(`${id} is flagged for what was refused`, async () => {
    expect((await graded()).of(id).flags).toEqual([
      { kind: "refused", text: `The sandbox refused ${refused}.` },
    ]);
  });
}

testWithJdk("reflection does not reach the private members of provided code", async () => {
  const message = /getDeclaredField is not available to a submission\. Reflection works on your own classes/;
  expectVerdict((await graded()).of("reads-private-provided-field"), { lost: ["echo"], message });
});

testWithJdk("no note or flag is about provided code", async () => {
  const { notes, flags } = (await graded()).of("uses-provided-code");
  expect([notes, flags]).toEqual([[], undefined]);
});
