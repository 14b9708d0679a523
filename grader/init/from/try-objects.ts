// Tries a class, or a function that uses objects, to find the members that a check must leave out.

import type { CheckContext } from "../../checks/check";
import { Catalogue, isIndexed } from "../../checks/sequences/catalogue";
import { behaviourOf } from "../../checks/sequences/queries";
import { SequenceJudge } from "../../checks/sequences/judge";
import { SequenceReference } from "../../checks/sequences/reference";
import type { Sequence } from "../../checks/sequences/sequence";
import { SequenceCheck, UncallableMember } from "../../checks/sequences/sequence-check";
import { sourceOf } from "../../feedback/source";
import type { Program } from "../../languages/language";
import type { Solutions } from "../../runner/solutions";
import { isBuiltIn } from "../../types/built-in-members";
import { type Signature, typesOf, uniqueName } from "../../types/signature";
import { scannerAssumption } from "./domains";
import { literalsIn } from "./literals";
import { type LeftOut, listOption, type Plan, RANDOM } from "./plan";
import { NO_EFFECT } from "./try-function";

const OTHER_SEEDS = [2, 3];

export async function tryObjects(name: string, context: CheckContext, solutions: Solutions): Promise<Plan> {
  const { signatures } = context.assignment;
  const { subject } = new Catalogue(name, context.assignment, { points: 1 });
  const own = signatures.filter(({ module }) => module === subject.at(0)?.module);
  const nameOf = (member: Signature): string =>
    subject.includes(member)
      ? uniqueName(member, own)
      : uniqueName(member, signatures).replace(/^(?!\w+\.)/, `${member.module}.`);

  const specialValues = literalsIn(subject, (await solutions.runner()).program);
  const leftOut: LeftOut[] = [];
  for (;;) {
    const options = {
      specialValues,
      points: 1,
      calls: name,
      except: leftOut.map(({ signature }) => nameOf(signature)),
    };
    const catalogue = new Catalogue(name, context.assignment, options);
    const rest = catalogue.subject.filter(({ kind }) => kind !== "constructor");
    const withoutCheck = {
      checks: [],
      leftOut: [...leftOut, ...rest.map((signature) => ({ signature, reason: NO_EFFECT }))],
    };
    const blocked = catalogue.subject.find((member) => catalogue.obstacleTo(member));
    const canCreate = !catalogue.subjectClass || catalogue.producersOf(name).length > 0;
    if (!blocked && (catalogue.subject.length === 0 || !canCreate)) return withoutCheck;

    const found = blocked
      ? { signature: blocked, reason: catalogue.obstacleTo(blocked)! }
      : await generate(new SequenceCheck(name, options, context), solutions);
    if (!Array.isArray(found)) leftOut.push(found);
    else if (!new SequenceJudge(found, options).comparesAnything(found)) return withoutCheck;
    else {
      const hasArrays =
        catalogue.subjectClass && catalogue.subject.some((member) => typesOf(member).some(isIndexed));
      const lines = [
        `calls: ${JSON.stringify(name)},`,
        ...(specialValues.length > 0 ? [listOption("specialValues", specialValues)] : []),
        ...(leftOut.length > 0 ? [listOption("except", options.except)] : []),
        ...(hasArrays
          ? ["// copies: true, // if the arrays and lists that go in and come out must be copies"]
          : []),
      ];
      return {
        checks: [{ name, options: lines, assumption: scannerAssumption(catalogue.subject) }],
        leftOut,
      };
    }
  }
}

/** The check's sequences, or a member that it must do without. */
async function generate(check: SequenceCheck, solutions: Solutions): Promise<Sequence[] | LeftOut> {
  let sequences: Sequence[];
  try {
    sequences = await check.generate(solutions);
  } catch (error) {
    if (!(error instanceof UncallableMember)) throw error;
    return {
      signature: error.member,
      reason: "the reference throws or never ends on every generated call",
    };
  }
  const runner = await solutions.quickRunner();
  for (const { steps, answers } of sequences) {
    for (const seed of OTHER_SEEDS) {
      const again = await new SequenceReference(runner, seed).run(steps);
      const index = answers.findIndex((answer, at) => behaviourOf(answer) !== behaviourOf(again[at]));
      if (index < 0) continue;
      // The cause may be an earlier call, such as one that shuffles.
      const members = steps
        .slice(0, index + 1)
        .map(({ signature }) => signature)
        .filter((each) => !isBuiltIn(each));
      const cause = members.findLast(
        (each) => each.kind !== "constructor" && looksRandom(each, runner.program),
      );
      return { signature: cause ?? members.at(-1)!, reason: RANDOM };
    }
  }
  return sequences;
}

function looksRandom(member: Signature, program: Program): boolean {
  return /\brand|Random\b|\brng\b|shuffle|next(Int|Double|Boolean)\(/.test(
    sourceOf(member, program)?.text ?? "",
  );
}
