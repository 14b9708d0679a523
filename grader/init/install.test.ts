// Installs the working tree for real, in each of the four ways, with the guide's own commands.

import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { version } from "../../package.json";
import type { Results } from "../results/results";
import { commandsUnder, shell } from "../testing/guide";
import { testWithJdk } from "../testing/jdk";
import { testOnUnix } from "../testing/needs";
import { GIT, OUTSIDER_ENV, QUICKER_INSTALL } from "../testing/outsider";
import { whilePlaying } from "../testing/playing";
import { folderWith, ROOT, writeFiles } from "../testing/workspace";

const [INTO_COURSE, GLOBALLY] = commandsUnder("1. Install");
const [UNDER_JEST] = commandsUnder("In your editor");
const TSC = `node "${require.resolve("typescript/bin/tsc")}"`;

const source = folderWith();
const GIT_URL = `git+file://${source}`;
const TARBALL = path.join(source, `plumbline-${version}.tgz`);

/** A user with a course and a global prefix of their own. */
function newUser(files = {}) {
  const [cwd, prefix] = [folderWith(files), folderWith()];
  const env = {
    ...OUTSIDER_ENV,
    PATH: `${path.join(prefix, "bin")}${path.delimiter}${OUTSIDER_ENV.PATH}`,
    npm_config_prefix: prefix,
  };
  // Offline, npx cannot fetch somebody else's `grade` if ours is missing.
  const offline = {
    ...env,
    npm_config_offline: "true",
    npm_config_yes: "false",
    NODE_EXTRA_CA_CERTS: undefined,
  };
  const run = async (line: string) => (await shell(line, { cwd, env: offline })).stdout;
  return {
    cwd,
    globalCopy: path.join(prefix, "lib/node_modules/plumbline"),
    run,
    install: (command: string, from: string) =>
      shell(command.replace("SOURCE", `"${from}"`), {
        cwd,
        env: { ...env, ...QUICKER_INSTALL },
      }),
    async scoresOf(line: string) {
      await run(line);
      const results = JSON.parse(
        readFileSync(path.join(cwd, "grade-report/results.json"), "utf8"),
      ) as Results;
      return results.submissions.map(({ score, maxScore }) => score! / maxScore);
    },
  };
}

async function expectToGrade(user: ReturnType<typeof newUser>, grade: string, init: string, bundled: string) {
  const next = /^Next.*\n {2}(.*)/m.exec(await user.run(`${grade} init ${init}`))![1];
  expect(next.slice(0, grade.length + 1)).toBe(`${grade} `);
  const [right, wrong] = await user.scoresOf(next);
  expect([right, wrong > 0 && wrong < 1]).toEqual([1, true]);

  const solution = path.join(ROOT, "reference", bundled);
  const own = readdirSync(solution).find((name) => /^(?!Utility).*\.ts$/.test(name));
  expect(await user.scoresOf(`${grade} "${solution}/${own}" --assignment ${bundled} --jobs 1`)).toEqual([1]);
}

beforeAll(async () => {
  if (process.platform === "win32") return;
  for (const name of readdirSync(ROOT).filter((each) => !/^(\.git|node_modules|.*\.tgz)$/.test(each)))
    cpSync(path.join(ROOT, name), path.join(source, name), { recursive: true });
  await shell(`git init --quiet && git add --all && ${GIT} commit --quiet --message Snapshot`, {
    cwd: source,
    env: OUTSIDER_ENV,
  });
  symlinkSync(path.join(ROOT, "node_modules"), path.join(source, "node_modules"));
  await newUser().run(`cd "${source}" && npm pack`);
});

describe("in a course", () => {
  const user = newUser({ "package.json": '{ "type": "module" }' });
  const copy = path.join(user.cwd, "node_modules/plumbline");

  testOnUnix("from the tarball, with no install scripts", async () => {
    await user.install(`${INTO_COURSE} --ignore-scripts`, TARBALL);
    await expectToGrade(user, "npx grade", "lab1", "swimsim");

    const files = readdirSync(copy, { recursive: true, encoding: "utf8" });
    expect(files.filter((file) => /^(?!node_modules).*(\.test\.ts|bench)|^submissions/.test(file))).toEqual(
      [],
    );
    for (const folder of [path.join(user.cwd, "specs/lab1"), path.join(copy, "specs/life")]) {
      const { $schema } = JSON.parse(readFileSync(path.join(folder, "assignment.json"), "utf8"));
      expect(existsSync(path.join(folder, $schema))).toBe(true);
    }
  });

  testOnUnix("specs run under plain Jest", async () => {
    expect(JSON.parse(await user.run(`${UNDER_JEST} --json`))).toMatchObject({ numPassedTests: 3 });
  });

  testOnUnix("from git, in place of the tarball", async () => {
    writeFiles(copy, { "from-the-tarball": "" });
    await user.install(INTO_COURSE, GIT_URL);
    expect(readdirSync(copy)).not.toContain("from-the-tarball");
    await expectToGrade(user, "npx grade", "lab2", "life");
  });
});

describe("globally", () => {
  const user = newUser();

  testOnUnix("from the tarball, without running its scripts", async () => {
    await user.install(`${GLOBALLY} --ignore-scripts`, TARBALL);
    await expectToGrade(user, "grade", "lab1", "life");
  });

  testOnUnix("specs are typed, and Jest's expect with them", async () => {
    writeFiles(user.cwd, {
      "specs/lab1/typed.ts": `
        import { checksFor } from "plumbline";
        import type assignment from "./assignment.json";
        checksFor<typeof assignment>()("id", "title", { points: 1 }, async ({ student }) => {
          expect(await student.total([1])).toBe(1);
          // @ts-expect-error
          expect(await student.total([1])).toBee(1);
          // @ts-expect-error
          await student.total("1");
        });`,
    });
    expect(await user.run(`${TSC} --skipDefaultLibCheck`)).toBe("");
  });

  testOnUnix("grade verify finds its mutation library", async () => {
    expect(await user.run("grade verify lab1 --seeds 1")).toMatch(/mutants/i);
  });

  testOnUnix("grade play serves its page", async () => {
    const command = path.join(user.globalCopy, "dist/grade.js");
    const visit = async (url: string) => expect(await (await fetch(url)).text()).toContain("<canvas");
    expect((await whilePlaying(["ocean", "--no-open"], visit, { command })).stderr).toBe("");
  });

  (process.platform === "win32" ? testOnUnix : testWithJdk)(
    "from git, and in Java that the build did not compile",
    async () => {
      const other = newUser();
      await other.install(GLOBALLY, GIT_URL);
      // As a build without a JDK leaves it.
      rmSync(path.join(other.globalCopy, "dist/java"), { recursive: true });
      await expectToGrade(other, "grade", "lab1 --language java", "swimsim");
    },
  );
});
