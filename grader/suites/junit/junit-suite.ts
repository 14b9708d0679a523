import path from "node:path";
import type { Suite, SuiteTest } from "../../assignment/suite";
import { BrokenAssignment } from "../../common/faults";
import { deriveSeed } from "../../common/hash";
import { Mistake } from "../../failures/mistake";
import type { Session } from "../../runner/session";
import type { Solutions } from "../../runner/solutions";
import { type FoundTest, isOmitted } from "../select";
import type { FileRun, OpenSuite } from "../suite-checks";
import { mistakeOfEnding, mistakeOfFailure } from "./mistakes";
import { isWithin, runTests, testsFor } from "./run-tests";

type Listed = FoundTest & { key: string };

export class JUnitSuite implements OpenSuite {
  constructor(readonly suite: Suite) {}

  async findTests(solutions: Solutions, seed: number): Promise<FoundTest[]> {
    const reference = await solutions.runner();
    const [problem] = (await testsFor(reference.program)).problems.values();
    if (problem)
      throw new BrokenAssignment(
        problem.replace(
          /^This test does not compile with your code\./,
          "The tests do not compile with the reference.",
        ) +
          (/package \S+ does not exist/.test(problem)
            ? `\nIf it is a library's, put its jar in ${path.join(this.suite.root, "lib")}.`
            : ""),
      );
    const found: FoundTest[] = [];
    for (const file of Object.keys(this.suite.files)) {
      const fileSeed = deriveSeed(seed, path.basename(file));
      found.push(...(await reference.inSession(seed, (session) => this.testsIn(file, fileSeed, session))));
    }
    return found;
  }

  async runFile(run: FileRun, session: Session): Promise<void> {
    const { file, seed, tests } = run;
    const result = await runTests(
      this.suite,
      { file, seed, ids: await this.existingKeys(run, session) },
      session,
    );
    const within = (id: string): SuiteTest[] => tests.filter(({ key }) => isWithin(id, key!));
    const context = { root: this.suite.root, tests: result.tests, session };
    for (const event of result.events) {
      if (event.kind === "skipped")
        run.decide(within(event.id), new Mistake("The test was skipped, which does not count as a pass."));
      if (event.kind !== "finished") continue;
      if (event.cause) run.decide(within(event.id), mistakeOfFailure(event, context));
      else
        run.decide(
          tests.filter(({ key }) => key === event.id),
          "passed",
        );
    }
    if (result.ending) {
      const running = within(result.ending.id ?? "");
      return run.drop(running.length > 0 ? running : tests, mistakeOfEnding(result.ending, context));
    }
    const problem = this.suite.files[file].flatMap((name) => result.tests.problems.get(name) ?? []).at(0);
    run.decide(
      tests,
      new Mistake(problem ?? "This test is made from a value of yours, which does not lead to it."),
    );
  }

  end(): Promise<void> {
    return Promise.resolve();
  }

  /** JUnit 5 runs nothing if it is given an id that does not exist, as when that test did not compile. */
  private async existingKeys({ file, seed, tests }: FileRun, session: Session): Promise<string[]> {
    const keys = tests.map(({ key }) => key!);
    if ((await testsFor(session.program)).problems.size === 0) return keys;
    const { events } = await runTests(this.suite, { file, seed }, session);
    const found = events.flatMap((event) => (event.kind === "found" ? event.id : []));
    return keys.filter((key) => key.startsWith("junit4/") || found.some((id) => isWithin(id, key)));
  }

  /** The cases of a parameterised test are known only once it has run. */
  private async testsIn(file: string, seed: number, session: Session): Promise<FoundTest[]> {
    const listed = await runTests(this.suite, { file, seed }, session);
    if (listed.ending) {
      const { message } = mistakeOfEnding(listed.ending, {
        root: this.suite.root,
        tests: listed.tests,
        session,
      });
      throw new BrokenAssignment(
        `${path.join(this.suite.root, file)} does not load with the reference. ${message}`,
      );
    }
    const methods = listed.events.flatMap((event): Listed | [] => {
      if (event.kind !== "found") return [];
      const [title, owner] = event.method.split(".").reverse();
      const aliases = [title, ...owner.split("$"), `${owner.replaceAll("$", ".")}.${title}`];
      return { file, key: event.id, name: event.name, title, aliases, isSkipped: false };
    });

    const cases = new Map<string, string>();
    const skipped: string[] = [];
    for (let rest = methods.filter((each) => !isOmitted(each, this.suite.settings)); rest.length > 0;) {
      const { events, ending } = await runTests(
        this.suite,
        { file, seed, ids: rest.map(({ key }) => key) },
        session,
      );
      for (const event of events) {
        if (event.kind === "started") cases.set(event.id, event.name);
        if (event.kind === "skipped") skipped.push(event.id);
      }
      const fatal = rest.findIndex(({ key }) => ending?.id && isWithin(key, ending.id));
      rest = fatal < 0 ? [] : rest.slice(fatal + 1);
    }
    return methods.flatMap((method) => {
      const own = [...cases].filter(([id]) => isWithin(method.key, id));
      if (own.length > 0) return own.map(([key, name]) => ({ ...method, key, name }));
      return { ...method, isSkipped: skipped.some((id) => isWithin(id, method.key)) };
    });
  }
}
