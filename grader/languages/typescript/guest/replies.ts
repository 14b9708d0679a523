import {
  BARE_RETURN,
  type CallWatch,
  endsGuest,
  LARGEST_VALUE,
  longestObservation,
  type Observation,
  type Outcome,
  type Request,
} from "../../../sandbox/protocol";
import { flush, writeLine } from "./channel";
import { Recording } from "./recording";

export const DONE: Outcome = { outcome: "returned" };
export const RESULT_TOO_LARGE: Outcome = { outcome: "result-too-large" };

const MOST_REFUSALS = 20;

/** Gathers what is observed of the request in hand, and sends it as one line. */
export class Replies {
  recording = new Recording();
  /** As JSON. */
  private results: string[] = [];
  private readonly refused = new Set<string>();
  private hasAnswered = false;

  constructor(
    private readonly install: Extract<Request, { op: "install" }>,
    private readonly quit: () => never,
  ) {}

  record({ output, pauses }: { output?: boolean; pauses?: number }): void {
    this.recording = new Recording(output ? this.install.outputLimit : undefined, pauses);
  }

  refuse(name: string): void {
    if (this.refused.size < MOST_REFUSALS) this.refused.add(name.slice(0, 100));
  }

  /** False where it is too large. */
  addResult(json: string, { files }: CallWatch): boolean {
    const textLength = this.recording.printed.length + (files ? this.install.outputLimit : 0);
    const fits = json.length <= LARGEST_VALUE + 6 * textLength;
    if (fits) this.results.push(json);
    return fits;
  }

  send(observation: Observation, { ranOut, isDirty }: Pick<Observation, "ranOut" | "isDirty"> = {}): void {
    const refused = this.refused.size > 0 ? [...this.refused] : undefined;
    const isBare = observation === DONE && this.recording.isEmpty && !ranOut && !refused && !isDirty;
    const rest = isBare
      ? BARE_RETURN
      : JSON.stringify({ ...observation, ...this.recording.summary(), ranOut, refused, isDirty });
    const line = this.results.length > 0 ? `{"results":[${this.results.join()}],${rest.slice(1)}` : rest;
    this.results = [];
    if (line.length > longestObservation(this.install.outputLimit)) return this.send(RESULT_TOO_LARGE);
    this.refused.clear();

    writeLine(line);
    // The answer to `install` tells the judge that whatever goes wrong from now on is the student's.
    if (!this.install.isBatched || !this.hasAnswered || endsGuest(observation)) flush();
    this.hasAnswered = true;
    if (endsGuest(observation)) this.quit();
  }
}
