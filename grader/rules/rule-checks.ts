// Makes a check of each of the manifest's `codeRules`.

import { fingerprintOfCode } from "../assignment/kit";
import type { Assignment } from "../assignment/assignment";
import type { CodeRule } from "../assignment/check-settings";
import type { Check } from "../checks/check";
import { listOf } from "../common/words";
import { Mistake } from "../failures/mistake";
import { locationIn } from "../languages/language";
import { findBreach, functionsNamed } from "./find-breach";
import { graphOf } from "./program-graph";
import { stemOf } from "../common/source-file";
import type { Session } from "../runner/session";

export function ruleChecks(assignment: Assignment): Check[] {
  return Object.entries(assignment.codeRules).map(([id, rule]) => ({
    id,
    title: rule.title ?? (rule.hidden ? "A rule about the code" : titleOf(rule)),
    points: rule.points,
    hidden: rule.hidden ? true : undefined,
    voids: rule.voids,
    declaredAt: [],
    prepare: () => (session) => expectObeyed(rule, session),
  }));
}

async function expectObeyed(rule: CodeRule, session: Session): Promise<void> {
  const { program, assignment } = session;
  const subject = rule.in ?? "Your code";
  const graph = graphOf(program);
  const named = rule.in === undefined ? [] : functionsNamed(rule.in, graph);
  // Code that does not exist obeys every ban, but has not earned a point. Nor has it broken the rule.
  if (rule.in !== undefined && named.length === 0 && !(await canBeCalled(rule.in, session)))
    throw new Mistake(`${subject} is missing.`, { evidence: { unwritten: subject } });
  // A function that the syntax does not show, such as one with a computed name, could be anywhere.
  const starts = named.length > 0 ? named : undefined;
  if (program.sources.every(({ text }) => assignment.starterFingerprints.includes(fingerprintOfCode(text))))
    throw new Mistake(`${subject} is not written yet.`, {
      evidence: { unwritten: rule.in ?? "the starter" },
    });

  const breach = findBreach(rule, graph, starts);
  if (!breach) {
    if (starts?.some(({ file }) => program.uncompiled?.has(stemOf(file.path))))
      throw new Mistake(`${subject} does not compile.`, { evidence: { unwritten: subject } });
    return;
  }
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

async function canBeCalled(name: string, session: Session): Promise<boolean> {
  const signature = session.assignment.signatures.find((each) =>
    [each.name, `${each.module}.${each.name}`].includes(name),
  );
  return signature !== undefined && (await session.describe(signature)).outcome === "described";
}

function titleOf({ in: subject = "The code", require = [], forbid = [] }: CodeRule): string {
  const banned = forbid.map((name) => name.replace(/-(fields|globals)$/, " $1"));
  const parts = [
    require.length > 0 && `uses ${listOf(require)}`,
    banned.length > 0 && `does without ${listOf(banned)}`,
  ];
  return `${subject} ${parts.filter(Boolean).join(", and ")}`;
}
