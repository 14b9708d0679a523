import {
  type CallWatch,
  endsGuest,
  LARGEST_VALUE,
  longestObservation,
  type Observation,
  type Outcome,
} from "../../../../sandbox/protocol";
import { flush, quit, type RequestOf, writeLine } from "./channel";
import { Recording } from "./recording";

export const RETURNED: Outcome = { outcome: "returned" };
export const RESULT_TOO_LARGE: Outcome = { outcome: "result-too-large" };

const MAX_REFUSALS = 20;

/** Collects the observation for the current request, and sends it as one line. */
export class Replies {
  recording = new Recording();
  /** Each is a CallResult as JSON. */
  private results: string[] = [];
  private readonly refused = new Set<string>();
  private hasAnswered = false;

  constructor(private readonly install: RequestOf<"install">) {}

  startRecording({ output, pauses }: { output?: boolean; pauses?: number }): void {
    this.recording = new Recording(output ? this.install.outputLimit : undefined, pauses);
  }

  addRefusal(name: string): void {
    if (this.refused.size < MAX_REFUSALS) this.refused.add(name.slice(0, 100));
  }

  /** Returns false if the result is too large. */
  addResult(json: string, { files }: CallWatch): boolean {
    const textLength = this.recording.printed.length + (files ? this.install.outputLimit : 0);
    // JSON may use six characters for one character of text.
    const fits = json.length <= LARGEST_VALUE + 6 * textLength;
    if (fits) this.results.push(json);
    return fits;
  }

  send(observation: Observation, { ranOut, isDirty }: Pick<Observation, "ranOut" | "isDirty"> = {}): void {
    const refused = this.refused.size > 0 ? [...this.refused] : undefined;
    const json = JSON.stringify({ ...observation, ...this.recording.summary(), ranOut, refused, isDirty });
    const line = this.results.length > 0 ? `{"results":[${this.results.join()}],${json.slice(1)}` : json;
    this.results = [];
    if (line.length > longestObservation(this.install.outputLimit)) return this.send(RESULT_TOO_LARGE);
    this.refused.clear();

    writeLine(line);
    // The first answer is sent at once. It tells the judge that any later crash is the student's.
    if (!this.install.isBatched || !this.hasAnswered || endsGuest(observation)) flush();
    this.hasAnswered = true;
    if (endsGuest(observation)) quit();
  }
}
