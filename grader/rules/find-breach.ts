// Decides whether a program obeys one code rule.

import type { CodeRule } from "../assignment/check-settings";
import { stemOf } from "../common/source-file";
import type { Definition } from "../syntax/dialect";
import type { Node } from "../syntax/tree";
import { type CodeGraph, isGlobal } from "./code-graph";

export interface Breach {
  /** Follows "Your code" or a function's name. */
  problem: string;
  at?: Node;
}

/** The code that a rule is about. */
interface Subject {
  graph: CodeGraph;
  parts: Node[];
  nodes: Node[];
}

/** So that one rule serves every language. */
const SYNONYMS: Record<string, string[] | undefined> = {
  sort: ["sorted", "toSorted", "parallelSort"],
  reverse: ["reversed", "toReversed"],
};

/** The functions that `in` names, in any language's spelling. */
export function functionsNamed(name: string, { names }: CodeGraph): Node[] {
  const comparable = (text: string): string => text.replaceAll("_", "").toLowerCase();
  const [wanted, owner] = name.split(".").map(comparable).reverse() as [string, string?];
  const isOwner = (each: Definition): boolean =>
    [names.ownerOf(each), stemOf(each.node.file.path)].some((text) => text && comparable(text) === owner);
  // A variable may hold a function that another one made, as in `memoize(…)`.
  const isCode = ({ kind, value }: Definition): boolean =>
    kind === "function" || (kind === "variable" && value !== undefined && !names.dialect.isLiteral(value));
  const all = names.definitions.filter(
    (each) => comparable(each.name) === wanted && isCode(each) && (each.isMember ?? !each.scope.parent),
  );
  const functions = all.some(({ kind }) => kind === "function")
    ? all.filter(({ kind }) => kind === "function")
    : all;
  const exact = functions.filter((each) => each.name === name.split(".").at(-1));
  const named = exact.length > 0 ? exact : functions;
  return (named.some(isOwner) ? named.filter(isOwner) : named).map(({ node }) => node);
}

/** `starts` are the functions that the rule is about, or undefined for the whole submission. */
export function findBreach(rule: CodeRule, graph: CodeGraph, starts?: Node[]): Breach | undefined {
  // In doubt, a call leads to the student's code where that must have something, and not where it must lack it.
  const certain = subjectOf(graph, starts && graph.reachedFrom(starts, ({ mayBeLibrary }) => !mayBeLibrary));
  for (const name of rule.forbid ?? []) {
    const breach = findForbidden(name, rule, certain);
    if (breach) return breach;
  }
  const { parts, nodes } = subjectOf(graph, starts && graph.reachedFrom(starts));
  const isMissing = {
    recursion: () => !graph.findRecursion(parts, ["call", "possible-call"]),
    loops: () => !nodes.some(isLoop),
  };
  const missing = rule.require?.find((name) => isMissing[name]());
  if (!missing) return undefined;
  const problem =
    missing === "loops"
      ? "must use a loop, but has none"
      : "must use recursion, but no function calls itself, directly or through another";
  return { problem, at: starts?.[0] };
}

function subjectOf(graph: CodeGraph, parts?: ReadonlySet<Node>): Subject {
  return parts
    ? { graph, parts: [...parts], nodes: [...parts].flatMap((part) => graph.nodesOf(part)) }
    : { graph, parts: graph.allParts(), nodes: graph.names.roots.flatMap((root) => root.descendants()) };
}

function findForbidden(
  name: string,
  { allow = [] }: CodeRule,
  { graph, parts, nodes }: Subject,
): Breach | undefined {
  const breach = (at: Node | undefined, problem: string): Breach | undefined => at && { at, problem };
  switch (name) {
    case "loops":
      return breach(nodes.find(isLoop), "may not use a loop");
    case "recursion":
      return breach(graph.findRecursion(parts, ["call"]), "may not use recursion");
    case "non-private-fields": {
      const field = graph.names.definitions.find(({ isExposed }) => isExposed);
      return breach(field?.node, `may have only private fields, and ${field?.name} is not private`);
    }
    case "mutable-globals": {
      const found = findMutableGlobal(graph, new Set(nodes));
      return breach(
        found?.at,
        `may not keep changing state in a global or static variable, such as ${found?.variable.name}`,
      );
    }
    default: {
      const isForbidden = (used: string | undefined): boolean =>
        used !== undefined && covers(name, used) && !allow.some((each) => covers(each, used));
      // In `java.util.Iterator`, the part `java.util` is no use of its own.
      const isQualifier = (node: Node): boolean =>
        graph.names.dialect.useAt(node.parent!)?.receiver === node &&
        graph.meaningOf(node.parent!)?.library?.startsWith(`${graph.meaningOf(node)!.library}.`) === true;
      const at = nodes.find((node) => isForbidden(graph.meaningOf(node)?.library) && !isQualifier(node));
      const used = at && graph.meaningOf(at)!.library!;
      return breach(at, `may not use ${name}${used === name ? "" : `, and so not ${used}`}`);
    }
  }
}

function findMutableGlobal(
  graph: CodeGraph,
  nodes: ReadonlySet<Node>,
): { variable: Definition; at: Node } | undefined {
  const declared = graph.names.definitions.find(
    ({ mutability, node }) => mutability === "declared" && nodes.has(node),
  );
  if (declared) return { variable: declared, at: declared.node };
  const written = graph.writes.find(({ at }) => nodes.has(at) && graph.isInFunction(at));
  if (written) return written;
  for (const at of nodes) {
    const variable = graph.meaningOf(at)?.own.find((each) => isGlobal(each) && each.mutability === "if-used");
    if (variable && graph.isInFunction(at)) return { variable, at: variable.node };
  }
  return undefined;
}

/** By their keywords, which Python's comprehensions have too. */
function isLoop(node: Node): boolean {
  return node.is("for", "while", "do");
}

/** Whether the parts of a pattern, such as `java.util` or `Arrays.sort`, are next to each other in a used name. */
function covers(pattern: string, used: string): boolean {
  const plain = pattern
    .replace(/\.\*$|\(\)$|^node:|\.prototype/g, "")
    .replaceAll("/", ".")
    .replace(/^Array\.(?=sort|reverse)/, "");
  return [plain, ...(SYNONYMS[plain] ?? [])].some((each) => `.${used}.`.includes(`.${each}.`));
}
