import { execFileSync, spawnSync } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { unzipSync, zipSync } from "fflate";
import which from "which";
import { fromBuffer } from "yauzl";
import { once } from "../common/once";
import { grade, start } from "../testing/command";
import { javaNumbers } from "../testing/java-numbers";
import { testNeeding } from "../testing/needs";
import { numbers } from "../testing/numbers";
import { COURSE, courseWith, folderWith, ROOT, writeFiles } from "../testing/workspace";

const testAsRoot = testNeeding(
  "root on Linux, and a JDK",
  process.platform === "linux" && process.getuid() === 0 && which.sync("javac", { nothrow: true }) !== null,
);

const SECRET = "Hypatia";
const inCourse = (name) => readFileSync(path.join(COURSE, "specs/numbers", name), "utf8");
const MANIFEST = JSON.parse(inCourse("assignment.json"));

/** The fixture course with a hidden check, whose case comes from outside the assignment's folder. */
const course = once(() => {
  const folder = courseWith({
    "shared/names.ts": 'export { default as names } from "../data/names";',
    "data/names.ts": `export default ["${SECRET}"];`,
    "shared/unused.ts": "",
    "starters/Numbers.ts": "// Start here.",
    "specs/numbers/hidden.spec.ts": `import { checksFor } from "plumbline";
      import { names } from "../../shared/names";
      checksFor()("rare", "greet knows a rare name", { points: 3, hidden: true, calls: "greet", compares: "printed", edgeCases: [names] });`,
  });
  const manifest = { ...MANIFEST, starter: path.join(folder, "starters"), limits: { memoryMB: 512 } };
  writeFiles(folder, { "specs/numbers/assignment.json": JSON.stringify(manifest) });
  return folder;
});

const OUT = "specs/numbers/autograder.zip";
async function build(env) {
  const flags = ["--out", OUT, "--seed", "7", "--cooldown", "30", "--timezone", "Asia/Tokyo", "--no-java"];
  const run = await grade(["gradescope", "numbers", ...flags], { cwd: course(), env });
  expect([run.code, run.stderr]).toEqual([0, ""]);
  return { ...run, bytes: readFileSync(path.join(course(), OUT)) };
}
const built = once(() => build({ TZ: "UTC" }));

describe("grade gradescope", () => {
  test("packs the whole assignment and no more, and warns of a limit that does not fit", async () => {
    const { bytes, stdout } = await built();
    expect(Object.keys(unzipSync(bytes))).toEqual([
      "autograder.json",
      "course/data/names.ts",
      ...["java", "ts"].map((ending) => `course/provided/Utility.${ending}`),
      "course/reference/numbers/Numbers.ts",
      ...["skips-an-end", "swaps-twice"].map((name) => `course/reference/numbers/misconceptions/${name}.ts`),
      "course/shared/names.ts",
      ...["assignment.json", "hidden.spec.ts", "numbers.spec.ts"].map(
        (name) => `course/specs/numbers/${name}`,
      ),
      "course/starters/Numbers.ts",
      "package.json",
      expect.stringMatching(/^plumbline-.*\.tgz$/),
      "run_autograder",
      "setup.sh",
    ]);
    expect(stdout).toMatch(/worth 13 points[^]*cooldown of 30 minutes[^]*memoryMB of 512 does not fit/);
  });

  test("takes a cooldown in parts of a minute, and records a secret seed and the Java version", async () => {
    const out = path.join(course(), "short-wait.zip");
    const { stdout } = await grade(["gradescope", "numbers", "--out", out, "--cooldown", "0.5"], {
      cwd: course(),
    });
    expect(stdout).toContain("cooldown of 0.5 minutes");

    // With no --seed, the autograder and the instructor's own runs share a secret one.
    const { seed, javaVersion } = JSON.parse(
      readFileSync(path.join(course(), "specs/numbers/assignment.json"), "utf8"),
    );
    const settings = JSON.parse(String(Buffer.from(unzipSync(readFileSync(out))["autograder.json"])));
    expect([settings.seed, settings.javaVersion]).toEqual([seed, javaVersion]);
    expect([seed > 2 ** 32, javaVersion >= 11]).toEqual([true, true]);
  });

  test("replaces its own zip with the same bytes, in any time zone", async () => {
    const { bytes } = await built();
    expect((await build({ TZ: "Pacific/Auckland" })).bytes.equals(bytes)).toBe(true);
    expect(
      readdirSync(path.join(course(), "specs/numbers")).filter((name) => name.endsWith(".zip")),
    ).toHaveLength(1);
  });

  test("keeps an earlier zip that was edited, and says where", async () => {
    const edited = zipSync({ ...unzipSync((await built()).bytes), "setup.sh": Buffer.from("# mine") });
    const cwd = folderWith({ "a.zip": edited });
    const { stdout } = await grade(["gradescope", COURSE, "--out", "a.zip"], { cwd });
    expect(stdout).toMatch(/kept as\s+a-earlier-1.zip/);
    expect(readFileSync(path.join(cwd, "a-earlier-1.zip")).equals(edited)).toBe(true);
  });

  test.each([
    ["a file that is no zip", [COURSE, "--out", "notes.zip"], /notes.zip exists, and is not an autograder/],
    ["a zip of other things", [COURSE, "--out", "class.zip"], /class.zip exists, and is not an autograder/],
    ["a kit", [path.join(ROOT, "fixtures/tests/kits/version-1"), "--out", "a.zip"], /students' kit/],
    ["an unknown zone", [COURSE, "--out", "a.zip", "--timezone", "Mars"], /--timezone: "Mars"/],
    ["a broken assignment", ["numbers", "--out", "a.zip"], /^grade: The reference in .*é.* cannot be used/],
  ])("refuses %s, and writes nothing", async (_, args, message) => {
    const cwd = courseWith({
      "notes.zip": "mine",
      "class.zip": zipSync({}),
      "reference/numbers/Numbers.ts": "(",
    });
    expect(await grade(["gradescope", ...args], { cwd })).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
    expect([readFileSync(path.join(cwd, "notes.zip"), "utf8"), existsSync(path.join(cwd, "a.zip"))]).toEqual([
      "mine",
      false,
    ]);
  });
});

describe("in Gradescope's folders", () => {
  let root;
  const inRoot = (...names) => path.join(root, ...names);
  afterAll(() => root && rmSync(root, { recursive: true }));

  /** The zip unpacked where any user can reach it, with this checkout's packages in place of npm's. */
  const unpacked = once(async () => {
    root = mkdtempSync("/tmp/plumbline autograder ");
    const { bytes } = await built();
    writeFiles(inRoot("source"), unzipSync(bytes));
    const zip = await promisify(fromBuffer)(bytes, {});
    zip.on("entry", (entry) =>
      chmodSync(inRoot("source", entry.fileName), entry.externalFileAttributes >>> 16),
    );
    await new Promise((resolve) => zip.on("end", resolve));
    copyFileSync(inRoot("source/run_autograder"), inRoot("run_autograder"));
    const tarball = readdirSync(inRoot("source")).find((name) => name.endsWith(".tgz"));
    mkdirSync(inRoot("source/node_modules"));
    execFileSync("tar", ["-xzf", tarball, "-C", "node_modules"], { cwd: inRoot("source") });
    renameSync(inRoot("source/node_modules/package"), inRoot("source/node_modules/plumbline"));
    symlinkSync(path.join(ROOT, "node_modules"), inRoot("source/node_modules/plumbline/node_modules"));
  });

  /** Bubblewrap does not start, npm does nothing, and nothing can be fetched or installed. */
  const env = once(() => {
    // Any user can run the system's Python, unlike one in root's home.
    const python3 = 'exec /usr/bin/python3 "$@"';
    const scripts = { python3, bwrap: "exit 1", npm: "exit 0", curl: "exit 1", "apt-get": "exit 1" };
    const folder = folderWith();
    for (const [name, line] of Object.entries(scripts))
      writeFileSync(path.join(folder, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
    return { PATH: [folder, process.env.PATH].join(path.delimiter) };
  });

  async function submit(files, metadata, { script = "run_autograder", meanwhile = () => undefined } = {}) {
    await unpacked();
    rmSync(inRoot("submission"), { recursive: true, force: true });
    writeFiles(inRoot("submission"), files);
    writeFiles(root, {
      "results/results.json": '{"score":13}',
      "submission_metadata.json": JSON.stringify(metadata),
    });
    execFileSync("chmod", ["-R", "a+rwX", root]);
    const { process: child, ended } = start(inRoot(script), [], { env: env() });
    const watcher = setInterval(() => meanwhile(child.pid), 20);
    const run = await ended.finally(() => clearInterval(watcher));
    const text = readFileSync(inRoot("results/results.json"), "utf8");
    return { ...run, text, results: JSON.parse(text) };
  }

  /** Runs the submission, and says which users its guests ran as. */
  async function watched(files, mark, script) {
    const users = new Set();
    const meanwhile = (pid) => {
      for (const { user, command } of descendantsOf(pid)) if (command.includes(mark)) users.add(user);
    };
    const run = await submit(
      files,
      { created_at: "2021-03-10T10:00:00.000000-08:00" },
      { script, meanwhile },
    );
    return { ...run, users: [...users] };
  }

  /** What the system lets this user do, without any of our restrictions. */
  function allowedTo(id) {
    const deeds = [
      "test -d .",
      "cat source/course/reference/numbers/Numbers.ts",
      "cat results/results.json",
      "cat submission_metadata.json",
      ...["source", "results", "submission"].flatMap((folder) => [`ls ${folder}`, `touch ${folder}/new`]),
      ...["results/results.json", "submission_metadata.json", "run_autograder"].map(
        (file) => `echo >> ${file}`,
      ),
      "mv results old",
    ];
    return deeds.filter(
      (deed) => spawnSync("/bin/sh", ["-c", `cd "$0" && ${deed}`, root], { uid: id, gid: id }).status === 0,
    );
  }

  const EARLIER = { submission_time: "2021-03-10T10:00:00.000000-08:00", score: "8.0" };

  testAsRoot("setup.sh takes the Node that is there, and rehearses", async () => {
    await unpacked();
    chmodSync(root, 0o755);
    expect(await start(inRoot("source/setup.sh"), [], { env: env() }).ended).toEqual({
      code: 0,
      stdout: expect.stringMatching(/user level[^]*The autograder is ready/),
      stderr: "",
    });
  });

  testAsRoot("setup.sh fails where it can get no JDK for the assignment's Java", async () => {
    const source = folderWith({
      ...unzipSync((await built()).bytes),
      "autograder.json": '{ "javaVersion": 99 }',
    });
    const tools = folderWith();
    // It knows no package.
    writeFileSync(path.join(tools, "apt-get"), '#!/bin/sh\n[ "$1" = update ]\n', { mode: 0o755 });
    const PATH = [tools, env().PATH].join(path.delimiter);
    const { code, stderr } = await start("bash", [path.join(source, "setup.sh")], { env: { PATH } }).ended;
    expect([code, stderr]).toEqual([1, expect.stringContaining("The assignment uses Java 99")]);
  });

  testAsRoot(
    "TypeScript runs as a user who is locked out, gets its feedback and sees no hidden case",
    async () => {
      const source = numbers({
        reverse: "function reverse(values) {}",
        greet: `function greet(name) { console.log("Hello, " + name + "!"); if (name.length > 5) throw new Error(name); }`,
      });
      const { code, results, text, stdout, stderr, users } = await watched(
        { "Numbers.js": source },
        "--disallow-code-generation",
      );
      expect([code, results.score, results.output_format]).toEqual([0, 8, "text"]);
      expect(results.tests.filter(({ status }) => status === "failed")).toMatchObject([
        { score: 0, max_score: 3, visibility: "hidden", output_format: "text" },
        {
          score: 0,
          max_score: 2,
          visibility: "visible",
          output_format: "text",
          output: expect.stringMatching(/^reverse\([^]*To make this call/),
        },
      ]);
      expect(text + stdout + stderr).not.toContain(SECRET);
      expect(users).toHaveLength(1);
      expect(users).not.toContain(0);
      expect(allowedTo(users[0])).toEqual(["test -d ."]);
    },
  );

  testAsRoot("so does Java, by the script in source/", async () => {
    const { results, users } = await watched(
      { "Numbers.java": javaNumbers() },
      "plumbline.guest.Server",
      "source/run_autograder",
    );
    expect([results.score, users.length]).toEqual([13, 1]);
    expect(users).not.toContain(0);
    expect(allowedTo(users[0])).toEqual(["test -d ."]);
  });

  testAsRoot("so does Python", async () => {
    const slow =
      "import time\ndef sum(values):\n    return eval('+'.join(['0', *map(str, values)]))\nfor _ in range(10 ** 7): pass";
    const { results, users } = await watched({ "Numbers.py": slow }, "guest.py", "source/run_autograder");
    expect([results.score > 0, users.length > 0]).toEqual([true, true]);
    expect(users).not.toContain(0);
  });

  testAsRoot("an attempt that comes too soon is told when to try again, in the course's zone", async () => {
    const metadata = { created_at: "2021-03-10T10:29:00.000000-08:00", previous_submissions: [EARLIER] };
    expect((await submit({ "Numbers.js": numbers() }, metadata)).results).toMatchObject({
      score: 8,
      output: expect.stringContaining("2021-03-11 03:30:00 +09:00"),
    });
  });

  testAsRoot("a broken assignment fails setup.sh, and costs no student a score", async () => {
    await unpacked();
    rmSync(inRoot("source/course/reference"), { recursive: true });
    const setup = await start(inRoot("source/setup.sh"), [], { env: env() }).ended;
    expect(setup).toMatchObject({ code: 2, stderr: expect.stringContaining("reference folder is missing") });

    const created_at = "2021-03-10T12:00:00.000000-08:00";
    const first = await submit({ "Numbers.js": numbers() }, { created_at });
    expect(first.results).toMatchObject({ output: expect.stringContaining("no fault of yours") });
    expect([first.code, first.results.score, first.results.tests]).toEqual([3, undefined, undefined]);
    const later = await submit({ "Numbers.js": numbers() }, { created_at, previous_submissions: [EARLIER] });
    expect([later.code, later.results.score]).toEqual([0, 8]);
  });
});

function descendantsOf(pid) {
  try {
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    const command = readFileSync(`/proc/${pid}/cmdline`, "utf8");
    const user = Number(/^Uid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]);
    return [{ user, command }, ...children.flatMap(descendantsOf)];
  } catch {
    // It ended as we looked.
    return [];
  }
}
