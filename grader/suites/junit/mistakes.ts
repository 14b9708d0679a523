// The wording of a failed JUnit test.

import path from "node:path";
import { count, cut, splitLines } from "../../common/words";
import { mistakeWhileRunning } from "../../failures/explain";
import { Mistake } from "../../failures/mistake";
import type { TestBundle } from "../../languages/java/program";
import type { Session } from "../../runner/session";
import type { TestEvent } from "../../sandbox/protocol";
import { withScene } from "../scene";
import type { TestsRun } from "./run-tests";

interface Context {
  root: string;
  tests: TestBundle;
  session: Session;
}

type Failure = Extract<TestEvent, { kind: "finished" }> & { printed?: string };

const YOUR_CODE = { text: "Your code" };
const MAX_LINES = 50;
const ABORTED = /^(TestAborted|AssumptionViolated)Exception(: )?/;

export function mistakeOfFailure(failure: Failure, context: Context): Mistake {
  const mistake = describe(failure, context).with({ evidence: { printed: failure.printed } });
  const [place] = (failure.frames ?? []).flatMap(([name, line]) => {
    const source = context.tests.classes.find((each) => each.name === name)?.source;
    return source && failure.cause !== "ours" ? { file: path.join(context.root, source), line } : [];
  });
  return place ? withScene(mistake, { line: place.line, calls: [] }, place.file) : mistake;
}

export function mistakeOfEnding(
  { observed, timeout }: NonNullable<TestsRun["ending"]>,
  { session }: Context,
): Mistake {
  const mistake = mistakeWhileRunning(observed, YOUR_CODE, session);
  return timeout
    ? mistake.with({
        message: mistake.message.replace(
          /a check may take [^ ]+ seconds?/,
          `the test allows ${count(timeout, "second")}`,
        ),
      })
    : mistake;
}

function describe({ cause, error = "", frames: places = [] }: Failure, { session }: Context): Mistake {
  if (cause === "ours") return new Mistake(error);
  if (ABORTED.test(error))
    return new Mistake(
      `The test stopped at an assumption, which does not count as a pass. ${error.replace(ABORTED, "")}`.trim(),
    );
  const frames = places.map(([file, line]) => ({ file, line, column: 0 }));
  const location = frames.map((frame) => session.program.locate(frame)).find(Boolean);
  if (cause === "exception" && location)
    return mistakeWhileRunning({ outcome: "threw", error, kinds: [], frames }, YOUR_CODE, session);
  if (cause === "exception") return new Mistake(`The test could not go on: ${cut(error, 500)}`);

  // AssertJ may end its message with the stack of an exception.
  const lines = splitLines(error.replace(/^\w*(: |$)/, "").trim()).filter(
    (line) => !/^\s+at \S+\(|^\s*\.\.\. ?\(?\d+ (more|remaining)/.test(line),
  );
  const shown = lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), "…"] : lines;
  return new Mistake(shown.join("\n") || "An assertion failed.", { evidence: { location } });
}
