// Makes a check of each of the manifest's `codeRules`.

import { fingerprintOfCode } from "../assignment/kit";
import type { Assignment } from "../assignment/assignment";
import type { CodeRule } from "../assignment/code-rules";
import type { Check } from "../checks/check";
import { listOf } from "../common/words";
import { Mistake } from "../failures/mistake";
import { locationIn, type Program } from "../languages/language";
import { languageNamed } from "../languages/registry";
import { CodeGraph } from "./code-graph";
import { findBreach, functionsNamed } from "./find-breach";
import { Names } from "./names";

const graphs = new WeakMap<Program, CodeGraph>();

export function ruleChecks(assignment: Assignment): Check[] {
  return Object.entries(assignment.codeRules).map(([id, rule]) => ({
    id,
    title: rule.title ?? titleOf(rule),
    points: rule.points,
    hidden: rule.hidden ? true : undefined,
    voids: rule.voids,
    declaredAt: [],
    prepare:
      () =>
      ({ program }) =>
        Promise.resolve().then(() => expectObeyed(rule, program, assignment)),
  }));
}

function expectObeyed(rule: CodeRule, program: Program, { starterFingerprints }: Assignment): void {
  const subject = rule.in ?? "Your code";
  const graph = graphOf(program);
  const starts = rule.in === undefined ? undefined : functionsNamed(rule.in, graph);
  // Code that does not exist obeys every ban, but has not earned a point. Nor has it broken the rule.
  if (starts?.length === 0) throw new Mistake(`${subject} is missing.`, { evidence: { unwritten: subject } });
  if (program.sources.every(({ text }) => starterFingerprints.includes(fingerprintOfCode(text))))
    throw new Mistake(`${subject} is not written yet.`, {
      evidence: { unwritten: rule.in ?? "the starter" },
    });

  const breach = findBreach(rule, graph, starts);
  if (!breach) return;
  const { problem, at } = breach;
  const location = at && locationIn(at.file, at.line);
  const isInHelper =
    at && starts && !starts.some((start) => start === at || at.ancestor((node) => node === start));
  const place = location
    ? ` See ${location.file}:${location.line}${isInHelper ? `, which ${subject} relies on` : ""}.`
    : "";
  throw new Mistake(`${subject} ${problem}.${place}`, {
    evidence: { location },
    origin: { summary: problem, wasNotCalled: true },
  });
}

function graphOf(program: Program): CodeGraph {
  if (!graphs.has(program)) {
    const language = languageNamed(program.language);
    const sources = program.sources.filter(({ path }) => language.isSource(path));
    graphs.set(program, new CodeGraph(new Names(sources, language.dialect, program.libraryNames?.())));
  }
  return graphs.get(program)!;
}

function titleOf({ in: subject = "The code", require = [], forbid = [] }: CodeRule): string {
  const banned = forbid.map((name) => name.replace(/-(fields|globals)$/, " $1"));
  const parts = [
    require.length > 0 && `uses ${listOf(require)}`,
    banned.length > 0 && `does without ${listOf(banned)}`,
  ];
  return `${subject} ${parts.filter(Boolean).join(", and ")}`;
}
