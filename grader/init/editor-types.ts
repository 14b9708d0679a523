// Writes signatures.d.ts, from which an editor checks and completes a spec whose manifest has no `modules`.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type Assignment, EDITOR_TYPES_NAME } from "../assignment/assignment";
import { fingerprintOf } from "../assignment/kit";
import type { Requirements } from "../assignment/requirements";
import { groupBy } from "../common/group";
import { showParameter, showType } from "../languages/typescript/show-type";
import {
  namesOf,
  needsNoObject,
  neighboursOf,
  type Signature,
  signaturesNamed,
  uniqueName,
} from "../types/signature";
import { type Parameter, UNTYPED, type ValueType } from "../types/value-type";

const FIRST_LINE = "// Generated from the reference, for your editor. `grade verify` brings it up to date.";

/** Rewrites an assignment's file if it has one that is out of date, and says so. */
export function refreshEditorTypes(assignment: Assignment): string[] {
  const file = path.join(assignment.folder, EDITOR_TYPES_NAME);
  const text = editorTypesFor(assignment);
  const current = existsSync(file) ? readFileSync(file, "utf8") : undefined;
  // A file without our first line is the instructor's own.
  const isOurs = current === "" || current?.startsWith(FIRST_LINE);
  if (assignment.kit || !isOurs || fingerprintOf(current!) === fingerprintOf(text)) return [];
  writeFileSync(file, text);
  return [`${EDITOR_TYPES_NAME} is now up to date with the reference.`];
}

export function editorTypesFor({ modules, types, signatures }: Requirements): string {
  const classes = types.filter(({ kind }) => kind !== "enum" && kind !== "record").map(({ name }) => name);
  const unattached = signatures.filter(({ kind }) => kind !== "instance");
  const instanceMembers = groupBy(signatures, ({ kind, module }) =>
    kind === "instance" ? module : undefined,
  );
  const sequenceMembers = (owner: string): string => `members: Members[${JSON.stringify(owner)}] & Qualified`;
  const owners = [...new Set([...classes, ...modules])];

  const methods = entriesFor(unattached, (named) =>
    named.every(needsNoObject) ? [] : [sequenceMembers(named[0].module)],
  );
  for (const owner of owners.filter((name) => signaturesNamed(name, unattached).length === 0))
    methods.push(
      `${JSON.stringify(owner)}: { args: never; parameters: never; returns: never; ${sequenceMembers(owner)} };`,
    );
  const byOwner = (names: string[], membersOf: (name: string) => Signature[]): string[] =>
    names.map((name) => `${JSON.stringify(name)}: ${block(entriesFor(membersOf(name)))};`);
  const qualified = [...groupBy(signatures, ({ module, name }) => `${module}.${name}`)];

  return [
    FIRST_LINE,
    'import type { ObjectWith } from "plumbline";',
    `export default interface Signatures ${block([`methods: ${block(methods)};`, "classes: Classes;"])}`,
    `interface Classes ${block(byOwner(classes, (name) => instanceMembers.get(name) ?? []))}`,
    `interface Members ${block(byOwner(owners, (name) => signatures.filter(({ module }) => module === name)))}`,
    `type Qualified = ${block(qualified.map(([name, overloads]) => entry(name, overloads, [])))};\n`,
  ].join("\n\n");
}

/** Each member under its plain name, and under a longer one if others have that too. */
function entriesFor(signatures: Signature[], extras: (named: Signature[]) => string[] = () => []): string[] {
  const names = signatures.flatMap((each) => [
    namesOf(each)[0],
    uniqueName(each, neighboursOf(each, signatures)),
  ]);
  return [...new Set(names)].map((name) => {
    const named = signaturesNamed(name, signatures);
    return entry(name, named, extras(named));
  });
}

function entry(name: string, overloads: Signature[], extras: string[]): string {
  const union = (show: (signature: Signature) => string): string =>
    [...new Set(overloads.map(show))].join(" | ");
  const list = (parameters: Parameter[]): string[] =>
    parameters.map((each) => showParameter(each.isRest ? withoutNull(each) : each, asArgument));
  const fields = [
    `args: ${union(({ parameters }) => `[${list(parameters.map(withLegalLabel)).join(", ")}]`)}`,
    `parameters: ${union(({ parameters }) => `{ ${list(parameters.map((each) => ({ ...withoutNull(each), isRest: undefined }))).join("; ")} }`)}`,
    `returns: ${union(({ returns }) => `(${showType(returns, asResult)})`.replace(/^\(([^=]*)\)$/, "$1"))}`,
  ];
  return `${JSON.stringify(name)}: { ${[...fields, ...extras].join("; ")} };`;
}

/** Java allows these names, and a tuple's label does not. */
function withLegalLabel(parameter: Parameter): Parameter {
  return {
    ...parameter,
    name: parameter.name.replace(/^(in|function|var|delete|typeof|export|with|debugger)$/, "$&_"),
  };
}

function withoutNull(parameter: Parameter): Parameter {
  return { ...parameter, type: { ...parameter.type, mayBeNull: undefined } };
}

/** Values as a spec has them, where that differs from what a student's code gets. */
function inSpec(type: ValueType, show: (inner: ValueType) => string): string | undefined {
  switch (type.kind) {
    case "class":
      return type.name === "Object" ? "object" : `ObjectWith<Classes[${JSON.stringify(type.name)}]>`;
    case "enum":
      return type.constants.map((name) => JSON.stringify(name)).join(" | ");
    case "any":
      return UNTYPED;
    case "promise":
      return show(type.of);
    case "list":
      return show({ kind: "array", of: type.of });
    case "record":
      return type.name && show({ ...type, name: undefined });
    default:
      return undefined;
  }
}

function asArgument(type: ValueType): string | undefined {
  const show = (inner: ValueType): string => showType(inner, asArgument);
  return type.mayBeNull
    ? `${show({ ...type, mayBeNull: undefined }).replace(/^.* => .*$/, "($&)")} | null`
    : inSpec(type, show);
}

function asResult(type: ValueType): string | undefined {
  const show = (inner: ValueType): string => showType(inner, asResult);
  if (type.kind !== "function") return inSpec(type, show);
  return `(${type.parameters.map((each) => showParameter(each, asArgument)).join(", ")}) => Promise<${show(type.returns)}>`;
}

function block(lines: string[]): string {
  return lines.length > 0 ? `{\n${lines.join("\n").replace(/^/gm, "  ")}\n}` : "{}";
}
