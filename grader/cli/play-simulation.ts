import { once } from "node:events";
import { execa } from "execa";
import { type AnySimulation, bundlePage, loadSimulation } from "../play/bundles";
import type { Scene } from "../play/messages";
import { Player } from "../play/player";
import { serve } from "../play/server";
import { valuesFor } from "../play/settings";
import { printable } from "../reports/printable";
import type { LiveCode } from "./live-code";
import { printLines } from "./print";

export interface PlayOptions {
  code: LiveCode;
  /** The submission's path, or "the reference". */
  subject: string;
  seed: number;
  signal: AbortSignal;
  frames?: number;
  set?: Record<string, string>;
  port?: number;
  open: boolean;
}

const OPENERS: Record<string, string | undefined> = { darwin: "open", win32: "explorer" };

/** Plays an assignment that has a play folder: in the browser until Ctrl-C or, with --frames, as text. */
export async function playSimulation(folder: string, options: PlayOptions): Promise<void> {
  const { code, subject, seed, signal, frames, set = {}, port = 0 } = options;
  const simulation = await loadSimulation(folder);
  const { stepName, settings } = simulation;
  const values = valuesFor(settings, set);
  const player = new Player(simulation, () => code.runner(), seed);

  if (frames !== undefined) {
    let scene = await player.start(values);
    printLines(process.stdout, showScene(scene, simulation));
    while (scene.step + 1 < frames) {
      scene = await player.step(scene.run);
      printLines(process.stdout, ["", ...showScene(scene, simulation)]);
    }
    return;
  }

  const setup = { title: code.assignment.title, subject, stepName, settings, values };
  const { url, close } = await serve(
    { setup, player, saves: () => code.saves, script: await bundlePage(folder) },
    port,
  );
  printLines(process.stdout, [
    `${setup.title} is playing at ${url}`,
    "It restarts when you save. Ctrl-C ends it.",
  ]);
  if (options.open && process.stdout.isTTY) openInBrowser(url);
  if (!signal.aborted) await once(signal, "abort");
  close();
}

function showScene({ step, counts, state }: Scene, simulation: AnySimulation): string[] {
  const heading = [
    `${simulation.stepName} ${step}`,
    ...counts.map(({ label, value }) => `${label}: ${value}`),
  ];
  return [heading.join("   "), ...simulation.asText(state)].map(printable);
}

/** A failure is ignored, since the address has been printed. */
function openInBrowser(url: string): void {
  execa(OPENERS[process.platform] ?? "xdg-open", [url], {
    stdio: "ignore",
    detached: true,
    reject: false,
  }).unref();
}
