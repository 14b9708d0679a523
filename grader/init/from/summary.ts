// What `grade init --from` tells the instructor.

import { homeOf } from "../../assignment/requirements";
import { groupBy } from "../../common/group";
import { count, listOf } from "../../common/words";
import { languageGaps } from "../../languages/lacking";
import { isRequired } from "../../types/signature";
import type { Layout } from "../scaffold";
import type { Draft } from "./draft";

export function summaryOf(draft: Draft, layout: Layout): string[] {
  const { assignment, checks, leftOut, provided, omitted, tests } = draft;
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${line}`)] : [];
  return [
    ...section("Students must write:", requiredLines(draft)),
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
    ...section(
      "Students are given these, so check that they hold no answers:",
      provided.length > 0 ? [listOf(provided, 20)] : [],
    ),
    ...section("Tests are not used:", tests.length > 0 ? [listOf(tests)] : []),
    "",
    `The spec has ${count(checks.length, "check")}, worth 1 point each. Its first comment shows how to state a precondition.`,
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

function requiredLines({ assignment, reference }: Draft): string[] {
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
