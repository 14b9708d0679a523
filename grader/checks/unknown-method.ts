// Tells a spec's author what to write instead, if `calls` does not name one function or class.

import { neighboursOf, type Signature, signaturesNamed, uniqueName } from "../types/signature";

export function explainUnknownMethod(name: string | undefined, signatures: readonly Signature[]): string {
  const [member] = signaturesNamed(name ?? "", signatures);
  if (member)
    return `${member.name} belongs to the objects of ${member.module}. Write \`calls: "${member.module}", methods: ["${member.name}", …]\`, or a body.`;
  const problem =
    name === undefined ? "it needs a body" : `the assignment has no ${String(name)}. It needs a body`;
  const names = signatures.map((each) => (each.kind === "static" ? each.name : each.module));
  return `${problem}, or \`calls\` with one of ${[...new Set(names)].join(", ")}`;
}

export function explainAmbiguousName(
  name: string,
  matches: readonly Signature[],
  all: readonly Signature[],
): string {
  const names = matches.map((each) => `"${uniqueName(each, neighboursOf(each, all))}"`);
  return `several functions are named ${name}. Write one of ${names.join(", ")}`;
}
