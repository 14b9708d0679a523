import { once } from "node:events";
import { execa } from "execa";
import type { ProgramRunner } from "../runner/program-runner";
import { bundlePage, loadSimulation } from "../play/bundles";
import { Player } from "../play/player";
import { serve } from "../play/server";
import { valuesFor } from "../play/settings";
import { printable } from "../reports/printable";
import { printLines } from "./print";

export interface Playing {
  runner: ProgramRunner;
  /** Whose model it is. */
  subject: string;
  seed: number;
  signal: AbortSignal;
  frames?: number;
  set?: Record<string, string>;
  port?: number;
  open: boolean;
}

const OPENERS: Record<string, string | undefined> = { darwin: "open", win32: "explorer" };

/** Plays an assignment that has a picture: on a page until Ctrl-C, or as so many frames of text. */
export async function playSimulation(folder: string, playing: Playing): Promise<void> {
  const { runner, subject, seed, signal, frames, set = {}, port = 0 } = playing;
  const simulation = await loadSimulation(folder);
  const { stepName, settings } = simulation;
  const values = valuesFor(settings, set);
  const player = new Player(simulation, runner, seed);

  if (frames !== undefined) {
    for (let scene = await player.start(values); ; scene = await player.step(scene.run)) {
      const heading = [
        `${stepName} ${scene.step}`,
        ...scene.counts.map(({ label, value }) => `${label}: ${value}`),
      ];
      const lines = [heading.join("   "), ...simulation.asText(scene.state)];
      printLines(process.stdout, [...(scene.step > 0 ? [""] : []), ...lines.map(printable)]);
      if (scene.step + 1 === frames) return;
    }
  }

  const setup = { title: runner.assignment.title, subject, stepName, settings, values };
  const { url, close } = await serve({ setup, player, script: await bundlePage(folder) }, port);
  printLines(process.stdout, [`${setup.title} is playing at ${url}`, "Ctrl-C ends it."]);
  if (playing.open && process.stdout.isTTY) openInBrowser(url);
  if (!signal.aborted) await once(signal, "abort");
  close();
}

/** Where there is no browser to open, the printed address serves. */
function openInBrowser(url: string): void {
  execa(OPENERS[process.platform] ?? "xdg-open", [url], {
    stdio: "ignore",
    detached: true,
    reject: false,
  }).unref();
}
