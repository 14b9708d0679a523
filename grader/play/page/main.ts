// The page of `grade play`. It fetches the model's state and passes it to the assignment's picture.ts.

import type { Reply, Scene, Setup } from "../messages";
import { type History, listCounts, MAX_PLOTTED_STEPS, plotCounts } from "./counts";
import { byId, freshCanvas } from "./dom";
import { buildForm, rememberControls } from "./form";

type Draw = (context: CanvasRenderingContext2D, state: unknown, width: number, height: number) => void;

const SERVER_GONE: Reply = {
  failure: "grade play has ended. Start it again, and open the address that it prints.",
};

/** A held arrow key changes a setting many times a second. */
const SETTLE_MS = 250;
const POLL_MS = 500;

export async function runPage(draw: Draw): Promise<void> {
  const setup = (await (await fetch("setup")).json()) as Setup;
  document.title = `${setup.title}: ${setup.subject}`;
  byId("title").textContent = setup.title;
  byId("subject").textContent = setup.subject;
  const page = new Page(setup, draw);
  const countSaves = (): Promise<string | undefined> =>
    fetch("saves").then(
      (reply) => reply.text(),
      () => undefined,
    );
  for (let saves, latest = await countSaves(); latest !== undefined; latest = await countSaves()) {
    if (latest !== saves) await page.reset();
    saves = latest;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

class Page {
  private readonly play = byId<HTMLButtonElement>("play");
  private readonly step = byId<HTMLButtonElement>("step");
  private readonly speed = byId<HTMLInputElement>("speed");
  private readonly failure = byId("failure");
  private readonly readForm: () => object | undefined;
  private scene?: Scene;
  private history: History = [];
  private isPlaying = true;
  private wasPlaying = true;
  private timer?: number;
  private lastRequest = Promise.resolve();

  constructor(
    private readonly setup: Setup,
    private readonly draw: Draw,
  ) {
    let settling: number | undefined;
    this.readForm = buildForm(setup, () => {
      clearTimeout(settling);
      settling = window.setTimeout(() => void this.reset(), SETTLE_MS);
    });
    rememberControls();
    const showRate = (): void => {
      byId("rate").textContent = this.speed.value;
    };
    showRate();
    this.speed.addEventListener("input", showRate);
    this.play.addEventListener("click", () => this.setPlaying(!this.isPlaying));
    this.step.addEventListener("click", () => {
      this.setPlaying(false);
      void this.request("step");
    });
    byId("reset").addEventListener("click", () => void this.reset());
    new ResizeObserver(() => this.paint()).observe(byId("picture"));
  }

  async reset(): Promise<void> {
    const values = this.readForm();
    if (values) await this.request("start", values);
  }

  private setPlaying(isPlaying: boolean, delay = 0): void {
    this.isPlaying = isPlaying;
    this.play.textContent = isPlaying ? "Pause" : "Play";
    clearTimeout(this.timer);
    if (isPlaying) this.timer = window.setTimeout(() => void this.request("step"), delay);
  }

  /** Each request waits for the previous reply, so a slow model slows the page down and no requests pile up. */
  private request(action: "start" | "step", values?: object): Promise<void> {
    clearTimeout(this.timer);
    this.lastRequest = this.lastRequest.then(() => this.send(action, values));
    return this.lastRequest;
  }

  private async send(action: "start" | "step", values?: object): Promise<void> {
    if (action === "step" && !this.failure.hidden) return;
    const nextStepAt = performance.now() + 1000 / this.speed.valueAsNumber;
    const body = JSON.stringify(values ?? { run: this.scene?.run });
    const reply = await fetch(action, { method: "POST", body })
      .then((response) => response.json() as Promise<Reply>)
      .catch(() => SERVER_GONE);
    this.show(reply);
    this.setPlaying(this.isPlaying && !("failure" in reply), nextStepAt - performance.now());
  }

  private show(reply: Reply): void {
    const hasFailed = "failure" in reply;
    // It was stopped by a mistake, which may be fixed now.
    if (!hasFailed && !this.failure.hidden) this.isPlaying = this.wasPlaying;
    if (hasFailed && this.failure.hidden) this.wasPlaying = this.isPlaying;
    this.play.disabled = this.step.disabled = hasFailed;
    this.failure.hidden = !hasFailed;
    if (hasFailed) {
      this.failure.textContent = reply.failure;
      return;
    }
    this.scene = reply;
    const earlier = reply.step === 0 ? [] : this.history.slice(-MAX_PLOTTED_STEPS);
    this.history = [...earlier, { step: reply.step, counts: reply.counts }];
    this.paint();
  }

  private paint(): void {
    if (!this.scene) return;
    const [context, width, height] = freshCanvas(byId("picture"));
    this.draw(context, this.scene.state, width, height);
    listCounts(this.setup.stepName, this.scene);
    plotCounts(this.history);
  }
}
