import { fail, type MainRun, withHint } from "plumbline";
import { bannerPausesIn, framesOf } from "./animation/frames";
import { FOR_CRASHES, forCount } from "./animation/helpers";
import { type Cell, HEIGHT, KINDS, tally } from "./animation/kinds";
import { expectRandom } from "./animation/starts";
import { expectClearedTank, expectSeparateRows, isAllWater } from "./animation/symptoms";
import { startsOf } from "./animation/tracking";
import { check } from "./check";
import { hint, type Name } from "./hints";

// One run is recorded until everything has crossed an edge. It must then last over 1,000 pauses, to catch finite loops.
const LONG_RUN = { pauses: 40, outlasts: 1010 };
const SHORT_RUN = { pauses: 13 };
const MAX_BANNER_PAUSES = 300;

// Objects can start on one cell or hide each other, which lowers a count in under 10% of runs: under 1e-12 for
// all twelve. The hook starts in one row twelve times with a probability of 8^-11 = 1.2e-10.
const SHORT_RUNS = 11;

// A cache: programs that use their random numbers in the same order print the same frames.
const startsCache = new Map<string, Cell[][]>();
const MAX_CACHED = 600;

check("main-animation", "main animates the fish, the food and the hook", { points: 5 }, async (tools) => {
  const runMain: typeof tools.runMain = (options) =>
    tools.runMain(options).catch((error: Error) => {
      throw error.message.startsWith("main() threw") ? withHint(error, undefined, FOR_CRASHES) : error;
    });
  const trial = await runMain(LONG_RUN);
  const banner =
    bannerPausesIn(trial.printed) ??
    bannerPausesIn((await runMain({ pauses: MAX_BANNER_PAUSES })).printed) ??
    0;
  const afterBanner = (options: { pauses: number }): Promise<MainRun> =>
    runMain({ ...options, pauses: options.pauses + banner });

  const first = follow(banner === 0 ? trial : await afterBanner(LONG_RUN), banner);
  const others = await Promise.all(Array.from({ length: SHORT_RUNS }, () => afterBanner(SHORT_RUN)));
  const runs = [first, ...others.map((run) => follow(run, banner))];

  KINDS.forEach((kind, index) => {
    const starts = runs.map((run) => run.starts[index]);
    const most = Math.max(...starts.map((cells) => cells.length));
    if (most < kind.count) {
      fail(
        `The tank should hold ${tally(kind, kind.count)} (${kind.look}), but ${runs.length} runs of main showed ${most === 0 ? "none" : `at most ${most}`}.`,
        hint(
          most > 0
            ? "wrong-number-of-objects"
            : isAllWater(first.frames)
              ? "clears-after-placing"
              : "object-never-placed",
        ),
        forCount(kind),
        {
          label: "frame 1",
          lines: first.frames[0],
        },
      );
    }
    expectRandom(kind, starts);
  });
});

function mistakeInEnding({ pauses, printed }: MainRun): Name | undefined {
  const lines = printed[0].split("\n").length;
  if (pauses > 0) return "animation-ends";
  return lines > 2 * HEIGHT ? "never-calls-pause" : lines >= HEIGHT ? "animation-ends" : undefined;
}

function follow(run: MainRun, bannerPauses: number): { frames: string[][]; starts: Cell[][] } {
  if (run.ended) {
    const when =
      run.pauses === 0
        ? "without pausing. Only Utility.pause counts as a pause"
        : `after pause ${run.pauses}`;
    fail(`main() ended ${when}. It should draw a frame and pause, for ever.`, hint(mistakeInEnding(run)));
  }
  const frames = framesOf(run.printed, bannerPauses);
  const key = frames.map((rows) => rows.join("")).join();
  if (startsCache.size >= MAX_CACHED) startsCache.clear();
  if (!startsCache.has(key)) {
    expectSeparateRows(frames);
    expectClearedTank(frames);
    startsCache.set(
      key,
      KINDS.map((kind) => startsOf(kind, frames)),
    );
  }
  return { frames, starts: startsCache.get(key)! };
}
