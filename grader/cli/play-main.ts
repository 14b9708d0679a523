import { setTimeout as sleep } from "node:timers/promises";
import { type Frame, playFrames } from "../play/frames";
import { printableLines } from "../reports/printable";
import type { PlayOptions } from "./play-simulation";
import { printLines } from "./print";

/** Keeps the animation watchable if the program's pauses are very short or very long. */
const PAUSE_MS = { min: 16, max: 5000 };

/** Plays an assignment whose `main` prints its own frames. Returns false if it prints nothing. */
export async function playMain({ runner, seed, signal, frames }: PlayOptions): Promise<boolean> {
  const show = frames === undefined ? animate(signal) : printFrames(frames);
  const ending = await playFrames(runner, seed, show);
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
