import { guestSeed } from "../../grading/exam";
import type { ProgramRunner } from "../../runner/program-runner";
import type { CompiledVersion } from "../../runner/misconceptions";
import type { CallWatch } from "../../sandbox/protocol";
import type { Call } from "../../checks/calls";
import type { DeclaredCheck } from "../../runner/session";
import type { Trace } from "../../checks/trace";
import { keyOf, storeCall } from "../../checks/answers/recording";
import { tryInPlace } from "../../verify/worker/versions";

export interface Entry {
  call: Call;
  watch: CallWatch;
}

/** A body may make its next call from a wrong answer. Of calls that the reference is not asked, the commonest are kept. */
const MOST_AFTER_MISTAKES = 200;

/** Collects the calls that the visible checks may put to a student, so that each misconception can be asked them too. */
export class Questionnaire {
  private readonly entries = new Map<string, Entry & { askers: Set<unknown> }>();
  private asker?: "reference" | CompiledVersion;
  private hasBodyAsked = false;

  read({ judged, asked }: Trace): void {
    if (!this.asker) return;
    this.hasBodyAsked ||= asked.length > 0;
    for (const { signature, calls, watch } of judged ? [judged] : asked.filter((each) => each.watch.value)) {
      for (const call of calls) {
        const key = signature.name + keyOf(storeCall(call), watch);
        if (!this.entries.has(key)) this.entries.set(key, { call, watch, askers: new Set() });
        this.entries.get(key)!.askers.add(this.asker);
      }
    }
  }

  async fill(
    checks: readonly DeclaredCheck[],
    reference: ProgramRunner,
    versions: readonly CompiledVersion[],
    seed: number,
  ): Promise<Entry[]> {
    if (versions.length === 0) return [];
    const bodies: DeclaredCheck[] = [];
    this.asker = "reference";
    for (const check of checks) {
      this.hasBodyAsked = false;
      await reference.inSession(guestSeed(seed, check), (session) => check.run(session));
      if (this.hasBodyAsked) bodies.push(check);
    }
    const usual = [...this.entries.values()];

    // A body may ask more of a program that fails, to choose a hint.
    for (this.asker of versions) await tryInPlace(this.asker, reference, bodies, seed);
    const others = [...this.entries.values()]
      .slice(usual.length)
      .sort((a, b) => b.askers.size - a.askers.size);
    return [...usual, ...others.slice(0, MOST_AFTER_MISTAKES)];
  }
}
