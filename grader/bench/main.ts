// `npm run bench` measures every figure in docs/contributor/speed.md, with its baseline from the same run.

import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import path from "node:path";
import { messageOf } from "../common/faults";
import { confinementFor } from "../languages/confinement";
import { Baselines, JUNIT_CONSOLE, type JUnitSuite } from "./baselines";
import { benchClass, type BenchSubmission, loopingSubmission } from "./data/class";
import { containerClass } from "./data/container-class";
import { javaBenchClass } from "./data/java-class";
import { sampleClass, SAMPLES } from "./data/sample-classes";
import { suiteClass } from "./data/suite-class";
import { GradeRuns } from "./grade-runs";
import { median, withPeakMemory } from "./measure";
import { pythonBenchClass } from "./data/python-class";

const CLASS_SIZE = 200;
const DOWNLOAD_SIZE = Number(process.env.BENCH_DOWNLOAD_SIZE ?? 1000);
/** Baseline runs are independent of each other, so a sample of the class gives their rate. */
const PLAIN_SAMPLE = { isolated: 24, typeChecked: 12, junit: 24, specs: 6 };
/** The contenders take turns, so that a change in the machine's speed affects them equally. */
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);

const cores = availableParallelism();
const scratch = mkdtempSync(path.join(tmpdir(), "plumbline-bench-"));
const grade = new GradeRuns(scratch, cores);
const baselines = new Baselines(scratch, cores);
const sandbox = confinementFor("auto");
const submissions = benchClass(CLASS_SIZE);

const PARTS: Record<string, () => Promise<void>> = {
  class: wholeClass,
  one: oneSubmission,
  loop: endlessLoop,
  scale: largeClass,
  download: canvasDownload,
  similar: findingCopies,
  rerun,
  kit: selfCheck,
  java: javaClass,
  python: pythonClass,
  container,
  suite: jestSuite,
  junit: junitSuite,
  ...Object.fromEntries(Object.keys(SAMPLES).map((name) => [name, () => otherAssignment(name)])),
  verify: verifying,
};

async function wholeClass(): Promise<void> {
  const [ours, plain, floor] = await medianOfRounds(
    async () => CLASS_SIZE / (await grade.folders(submissions)),
    () => plainRate(PLAIN_SAMPLE.isolated, false),
    async () => CLASS_SIZE / (await baselines.floor(CLASS_SIZE, (await sandbox).confinement)),
  );
  const typeChecked = await plainRate(PLAIN_SAMPLE.typeChecked, true);
  console.log(`\n${CLASS_SIZE} submissions: submissions a second, and the ratio to the baseline`);
  const rates = {
    grade: ours,
    "Jest, isolatedModules (the baseline)": plain,
    "Jest, checking types": typeChecked,
    "a confined Node that only starts": floor,
  };
  for (const [label, rate] of Object.entries(rates))
    row(label, rate.toFixed(2), `${(rate / plain).toFixed(1)}×`);
}

async function oneSubmission(): Promise<void> {
  const one = submissions.slice(0, 1);
  const [ours, plain] = await medianOfRounds(
    () => grade.folders(one),
    () => baselines.plainJest(one, { checksTypes: true }),
  );
  console.log("\nOne submission");
  row("grade", `${ours.toFixed(2)} s`, `${(ours / plain).toFixed(2)}× (goal: at most 0.5×)`);
  row("Jest, checking types", `${plain.toFixed(2)} s`);
}

async function endlessLoop(): Promise<void> {
  // The loop comes last, so that grading other submissions cannot hide the wait.
  const [without, withLoop] = await medianOfRounds(
    () => grade.folders(submissions),
    () => grade.folders([...submissions, loopingSubmission()]),
  );
  console.log("\nOne endless loop");
  row(`${CLASS_SIZE} submissions`, `${without.toFixed(1)} s`);
  row(
    "and one that loops",
    `${withLoop.toFixed(1)} s`,
    `${(withLoop - without).toFixed(1)} s more (goal: at most 10)`,
  );
}

async function largeClass(): Promise<void> {
  const [small] = await withPeakMemory((onStart) => grade.folders(submissions, { onStart }));
  const [large, peakMB] = await withPeakMemory((onStart) =>
    grade.folders(benchClass(10 * CLASS_SIZE), { onStart }),
  );
  console.log("\nTen times the class");
  row(`${CLASS_SIZE} submissions`, `${small.toFixed(1)} s`);
  row(
    `${10 * CLASS_SIZE} submissions`,
    `${large.toFixed(1)} s`,
    `${(large / small).toFixed(1)}× (goal: at most 11×)`,
  );
  row("peak memory, all processes", `${peakMB.toFixed(0)} MB`, "(goal: under 1500)");
}

async function canvasDownload(): Promise<void> {
  const whole = benchClass(DOWNLOAD_SIZE);
  const [zipped, inFolders] = await medianOfRounds(
    () => grade.canvasZip(whole),
    () => grade.folders(whole),
  );
  console.log(`\n${DOWNLOAD_SIZE} students as Canvas's download`);
  row("one zip", `${zipped.toFixed(1)} s`, `${(zipped / inFolders).toFixed(2)}× (goal: at most 1.10×)`);
  row("the same class in folders", `${inFolders.toFixed(1)} s`);
}

async function findingCopies(): Promise<void> {
  const whole = benchClass(DOWNLOAD_SIZE);
  const [comparing, grading] = await medianOfRounds(
    () => grade.similar(whole),
    () => grade.folders(whole),
  );
  console.log(`\nComparing ${DOWNLOAD_SIZE} submissions`);
  row(
    "grade similar",
    `${comparing.toFixed(1)} s`,
    `${(comparing / grading).toFixed(2)}× (goal: under 0.5×)`,
  );
  row("grading them", `${grading.toFixed(1)} s`);
}

async function selfCheck(): Promise<void> {
  const one = submissions.slice(0, 1);
  const [first, again, plain] = await medianOfRounds(
    () => grade.selfCheck(one[0]),
    () => baselines.plainJest(one, { checksTypes: false }),
  );
  console.log("\nA student's kit");
  row("a self-check", `${first.toFixed(2)} s`, `${(first / plain).toFixed(2)}× (goal: at most 1×)`);
  row(
    "a recheck under --watch",
    `${again.toFixed(2)} s`,
    `${(again / plain).toFixed(2)}× (goal: at most 0.5×)`,
  );
  row("Jest, isolatedModules", `${plain.toFixed(2)} s`);
}

async function rerun(): Promise<void> {
  const [first, second] = await medianOfRounds(() => grade.rerun(javaBenchClass(CLASS_SIZE)));
  console.log(`\n${CLASS_SIZE} Java submissions, and again with one changed`);
  row("the first run", `${first.toFixed(1)} s`);
  row("the second", `${second.toFixed(1)} s`, `${(first / second).toFixed(1)}× as fast (goal: at least 5×)`);
}

async function javaClass(): Promise<void> {
  const suite: JUnitSuite = { tests: "PlainSuite", helpers: ["Utility"] };
  await againstJUnit("Java submissions", javaBenchClass(CLASS_SIZE), { suite, goal: 10 });
}

async function pythonClass(): Promise<void> {
  const whole = pythonBenchClass(CLASS_SIZE);
  const part = whole.slice(0, PLAIN_SAMPLE.isolated);
  const [ours, plain] = await medianOfRounds(
    async () => whole.length / (await grade.folders(whole)),
    async () => part.length / (await baselines.plainPytest(part)),
  );
  printRates(`${whole.length} Python submissions`, { ours, plain, goal: 5 }, "pytest");
}

async function container(): Promise<void> {
  const assignment = await grade.initAssignment("deque", "container/Deque.java");
  const suite: JUnitSuite = { tests: "DequeSuite" };
  await againstJUnit("Java deques", containerClass(CLASS_SIZE), { suite, goal: 5, assignment });
}

async function junitSuite(): Promise<void> {
  const assignment = await grade.initAssignment(
    "deque",
    "container/Deque.java",
    "junit/DequeSuite.java",
    JUNIT_CONSOLE,
  );
  await againstJUnit("deques for a JUnit suite", containerClass(CLASS_SIZE), {
    suite: { tests: "DequeSuite", isCompiledEachTime: true },
    goal: 5,
    assignment,
  });
}

async function jestSuite(): Promise<void> {
  const assignment = await grade.initAssignment("inventory", "suite");
  const whole = suiteClass(CLASS_SIZE);
  const part = whole.slice(0, PLAIN_SAMPLE.isolated);
  const [ours, plain] = await medianOfRounds(
    async () => whole.length / (await grade.folders(whole, { assignment })),
    async () => part.length / (await baselines.plainSuite(part, "suite/inventory.test.js")),
  );
  printRates(`${whole.length} submissions for a Jest suite`, { ours, plain, goal: 2 }, "Jest and Babel");
}

async function againstJUnit(
  what: string,
  whole: readonly BenchSubmission[],
  { suite, goal, assignment }: { suite: JUnitSuite; goal: number; assignment?: string },
): Promise<void> {
  const part = whole.slice(0, PLAIN_SAMPLE.junit);
  const [ours, plain] = await medianOfRounds(
    async () => whole.length / (await grade.folders(whole, { assignment })),
    async () => part.length / (await baselines.plainJUnit(part, suite)),
  );
  printRates(`${whole.length} ${what}`, { ours, plain, goal }, "javac and JUnit 5");
}

async function otherAssignment(assignment: string): Promise<void> {
  const whole = sampleClass(assignment, CLASS_SIZE);
  const part = whole.slice(0, PLAIN_SAMPLE.specs);
  const [ours, plain] = await medianOfRounds(
    async () => CLASS_SIZE / (await grade.folders(whole, { assignment })),
    async () => part.length / (await baselines.plainSpecs(part, assignment)),
  );
  printRates(
    `${CLASS_SIZE} submissions of ${assignment}`,
    { ours, plain, goal: 5 },
    "its specs by plain Jest",
  );
}

async function verifying(): Promise<void> {
  const ofClass = await grade.folders(submissions);
  console.log(
    `\n\`grade verify\`, and its ratio to the ${ofClass.toFixed(1)} s of the class of ${CLASS_SIZE}`,
  );
  for (const assignment of ["swimsim", ...Object.keys(SAMPLES)]) {
    const seconds = await grade.verify(assignment);
    row(assignment, `${seconds.toFixed(1)} s`, `${(seconds / ofClass).toFixed(1)}× (goal: under 120 s)`);
  }
}

async function plainRate(count: number, checksTypes: boolean): Promise<number> {
  return count / (await baselines.plainJest(submissions.slice(0, count), { checksTypes }));
}

/** The median of each figure, in order. A measure may give several. */
async function medianOfRounds(...measures: (() => Promise<number | number[]>)[]): Promise<number[]> {
  const rounds: number[][] = [];
  while (rounds.length < ROUNDS) {
    const figures = [];
    for (const measure of measures) figures.push(await measure());
    rounds.push(figures.flat());
  }
  return rounds[0].map((_, at) => median(rounds.map((figures) => figures[at])));
}

function printRates(
  what: string,
  { ours, plain, goal }: Record<"ours" | "plain" | "goal", number>,
  baseline: string,
): void {
  console.log(`\n${what}: submissions a second, and the ratio to the baseline`);
  row("grade", ours.toFixed(2), `${(ours / plain).toFixed(1)}× (goal: at least ${goal}×)`);
  row(`${baseline} (the baseline)`, plain.toFixed(2));
}

function row(label: string, value: string, remark = ""): void {
  console.log(`  ${label.padEnd(38)}${value.padStart(9)}  ${remark}`.trimEnd());
}

async function main(asked: string[]): Promise<void> {
  const unknown = asked.find((name) => !(name in PARTS));
  if (unknown) throw new Error(`There is no part "${unknown}", only ${Object.keys(PARTS).join(", ")}.`);
  console.log(
    `Node ${process.version}, ${cores} cores of ${cpus()[0].model}, isolation ${(await sandbox).confinement.level}`,
  );
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]();
}

main(process.argv.slice(2))
  .catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  })
  .finally(() => rmSync(scratch, { recursive: true, force: true }));
