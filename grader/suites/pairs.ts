// Makes a check of each pair: a check of `main` with one case, whose answer is written down.

import type { Assignment } from "../assignment/assignment";
import type { Pair } from "../assignment/pairs";
import type { AnswerKey } from "../checks/answers/answer-key";
import { CaseCheck } from "../checks/cases/case-check";
import type { Check, CheckContext } from "../checks/check";
import type { CheckRun } from "../checks/trace";
import { findTextDifference, validateMatching } from "../compare/match-text";
import { MAIN } from "../types/signature";
import { idFor } from "./select";

export function pairChecks({ pairs }: Assignment, takenIds: readonly string[]): Check[] {
  const ids = new Set(takenIds);
  // Hidden pairs come last, so that no visible one's id depends on them.
  const isHidden = ({ settings }: Pair): number => Number(settings.hidden ?? false);
  return pairs
    .toSorted((a, b) => isHidden(a) - isHidden(b))
    .map((pair) => {
      const { settings } = pair;
      const name = pair.name.replace(/^pairs\//, "");
      const id = idFor(name, ids);
      const hidden = settings.hidden ? true : undefined;
      return {
        id,
        title: name,
        points: settings.points ?? 1,
        hidden,
        declaredAt: [],
        prepare: (context) => prepare(id, pair, context),
      };
    });
}

function prepare(id: string, { input, output, files, settings }: Pair, context: CheckContext): CheckRun {
  const mains = context.assignment.signatures.filter(({ name }) => name === MAIN);
  const main = mains.length === 1 ? mains[0] : mains.find(({ module }) => module === "Main");
  if (!main)
    throw new Error(
      `a pair runs the one required main, but there are ${mains.length}. Change "modules" or "omit" in the manifest.`,
    );
  validateMatching(settings);
  if (["", "\0"].every((printed) => !findTextDifference(output, printed, { spacing: "lines", ...settings })))
    throw new Error("with these settings, nothing of its expected output is left to compare");

  const { outputKB } = context.assignment.limits;
  if (Buffer.byteLength(output) > outputKB * 1024)
    throw new Error(
      `its expected output is over ${outputKB} KB. Raise "outputKB" under "limits" in the manifest`,
    );

  const { args, random, ...options } = settings;
  const only = {
    args,
    input,
    random,
    files: Object.fromEntries(files.map(({ path, text }) => [path, text])),
  };
  // As with `program < file`, a program may read until its input ends.
  const answer = { returned: undefined, argsAfter: [], printed: output, ranOut: true };
  const key = Object.assign(Object.create(context.key) as AnswerKey, {
    answersTo: () => Promise.resolve([[answer]]),
  });
  const check = new CaseCheck(id, main, { points: 0, ...options, edgeCases: [only] }, { ...context, key });
  return (session, trace) => check.run(session, trace);
}
