import { setTimeout as sleep } from "node:timers/promises";
import { type Frame, playFrames } from "../play/frames";
import { printableLines } from "../reports/printable";
import type { PlayOptions } from "./play-simulation";
import { printLines } from "./print";

/** Keeps the animation watchable if the program's pauses are very short or very long. */
const PAUSE_MS = { min: 16, max: 5000 };

/** Plays an assignment whose `main` prints its own frames, and starts again after a save. Returns false if it prints nothing. */
export async function playMain(options: PlayOptions): Promise<boolean> {
  const { code, seed, signal, frames } = options;
  const show = frames === undefined ? animate(signal) : printFrames(frames);
  const { saves } = code;
  const ending = await playFrames(
    await code.runner(),
    seed,
    async (frame) => (await show(frame)) && code.saves === saves,
  );
  if (ending === "stopped" && frames === undefined) return playMain(options);
  if (ending === "ended") printLines(process.stderr, ["main() has ended."]);
  if (ending === "blank") printLines(process.stderr, ["main() keeps pausing, but prints nothing."]);
  return ending !== "blank";
}

function printFrames(frames: number): (frame: Frame) => Promise<boolean> {
  let shown = 0;
  return ({ text }) => {
    printLines(process.stdout, [...(shown > 0 ? [""] : []), ...printableLines(text)]);
    return Promise.resolve(++shown < frames);
  };
}

/** On a terminal each frame is drawn over the last. */
function animate(signal: AbortSignal): (frame: Frame) => Promise<boolean> {
  const { stdout } = process;
  let height = 0;
  return async ({ text, milliseconds }) => {
    const lines = [...printableLines(text), "", ...(stdout.isTTY ? ["Ctrl-C ends it."] : [])];
    if (stdout.isTTY && height > 0) {
      stdout.moveCursor(0, -height);
      stdout.clearScreenDown();
    }
    printLines(stdout, lines);
    height = lines.length;
    await sleep(Math.min(Math.max(milliseconds, PAUSE_MS.min), PAUSE_MS.max), undefined, { signal });
    return true;
  };
}
