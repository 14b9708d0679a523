// A check's sequences, as a kit stores them. The calls are stored too, since generating them takes the reference.

import type { Signature } from "../../types/signature";
import { decodeArguments, Handle } from "../../types/wire";
import { renumbered, type Sequence } from "../sequences/sequence";
import { restoreAnswer, storeAnswer, type StoredSequences } from "./recording";

export function storeSequences(sequences: readonly Sequence[]): StoredSequences {
  const all = sequences.flatMap(({ steps }) => steps.map(({ signature }) => signature));
  const members = [...new Map(all.map((signature) => [signature.key, signature])).values()];
  const stored = sequences.map(({ steps, answers }) =>
    steps.map(({ signature, wire, on, made, isQuery }, index) => ({
      member: members.findIndex(({ key }) => key === signature.key),
      ...{ args: wire, on: on?.id, made: made?.id, isQuery: isQuery || undefined },
      answer: storeAnswer(answers[index], { output: answers[index].printed !== "" }),
    })),
  );
  return { members, sequences: stored };
}

/** `required` has the assignment's own signatures, which feedback compares by identity. */
export function restoreSequences(
  { members, sequences }: StoredSequences,
  required: readonly Signature[],
): Sequence[] {
  const signatures = members.map((member) => required.find(({ key }) => key === member.key) ?? member);
  const handleOf = (id?: number): Handle | undefined => (id === undefined ? undefined : new Handle(id));
  return sequences.map((stored) => ({
    steps: renumbered(
      stored.map(({ member, args, on, made, isQuery }) => ({
        signature: signatures[member],
        args: decodeArguments(structuredClone(args)) as unknown[],
        ...{ wire: args, on: handleOf(on), made: handleOf(made), isQuery },
      })),
    ),
    answers: stored.map(({ answer }) => restoreAnswer(answer)),
  }));
}
