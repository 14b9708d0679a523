// What `grade init --from` tells the instructor.

import type { Assignment } from "../../assignment/assignment";
import { homeOf } from "../../assignment/requirements";
import { groupBy } from "../../common/group";
import { count, listOf } from "../../common/words";
import { languageGaps } from "../../languages/lacking";
import type { Program } from "../../languages/language";
import { isRequired } from "../../types/signature";
import type { Layout } from "../scaffold";
import type { Plan } from "./plan";

interface Outcome extends Plan {
  assignment: Assignment;
  reference: Program;
  provided: string[];
  omitted: string[];
  tests: string[];
}

export function summaryOf(outcome: Outcome, layout: Layout): string[] {
  const { assignment, reference, checks, leftOut, provided, omitted, tests } = outcome;
  return [
    ...requiredSection(assignment, reference),
    `To strike out a helper, list it under "omit" in ${layout.specs}/assignment.json, and delete it from the spec and the starter.`,
    ...(assignment.modules.length > 1
      ? [
          "To give students one of these files instead, move it to a folder named provided beside your solution, and start again.",
        ]
      : []),
    ...section(
      'Already under "omit", as helpers and test clients:',
      omitted.length > 0 ? [listOf(omitted, Infinity)] : [],
    ),
    ...givenSection(provided),
    ...section("Tests are not used:", tests.length > 0 ? [listOf(tests)] : []),
    "",
    `The spec has ${count(checks.length, "check")}. Each is worth 1 point. The spec's first comment shows how to state a precondition.`,
    ...section(
      "It assumes, and you can change there:",
      checks.flatMap(({ name, assumption }) => (assumption ? `In ${name}, ${assumption}.` : [])),
    ),
    ...section(
      "Left out, so these earn nothing until you write a check:",
      leftOut.map(({ signature, reason }) => `${signature.key}: ${reason}.`),
    ),
    ...languageGaps(assignment).flatMap((gap) => ["", gap]),
  ];
}

export function section(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${line}`)] : [];
}

export function givenSection(provided: string[]): string[] {
  const heading = "Students are given these, so check that they hold no answers:";
  return section(heading, provided.length > 0 ? [listOf(provided, 20)] : []);
}

export function requiredSection(assignment: Assignment, reference: Program): string[] {
  return section("Students must write:", requiredLines(assignment, reference));
}

function requiredLines(assignment: Assignment, reference: Program): string[] {
  const { modules, types, signatures } = assignment;
  const members = groupBy(signatures.filter(isRequired), ({ module }) => module);
  const ownTypes = types.filter(
    ({ name, kind }) => homeOf(name, assignment) && (kind !== "interface" || reference.language === "java"),
  );
  return [...new Set([...modules, ...ownTypes.map(({ name }) => name)])].flatMap((name) => {
    const kind = ownTypes.find((type) => type.name === name)?.kind ?? "module";
    const lines = (members.get(name) ?? []).map(
      (each) => `  ${reference.showSignature(each).replace(/^public /, "")}`,
    );
    return [`${kind} ${name}`, ...new Set(lines)];
  });
}
