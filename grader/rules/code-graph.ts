// Which parts of a program can reach which others.

import { groupBy } from "../common/group";
import type { Definition } from "../syntax/dialect";
import type { Node } from "../syntax/tree";
import type { Meaning, Names } from "./names";

/** A part is a named function, the declaration of a field or a global, or a statement that sets one up. */
export interface Edge {
  to: Node;
  at: Node;
  /** `call` may be part of a recursion. `follow` only makes its target reachable. */
  kind: "call" | "possible-call" | "follow";
  /** Whether a library's method may be meant instead. */
  mayBeLibrary?: boolean;
}

export interface Write {
  variable: Definition;
  at: Node;
}

/** Calling one of these on a collection changes it. */
const MUTATORS =
  /^(add\w*|append|clear|delete|discard|extend|fill|insert|offer\w*|poll\w*|pop\w*|push|put\w*|remove\w*|set(default)?|shift|splice|unshift|update|computeIfAbsent|merge|\w+AndGet|getAnd\w+)$/;
const IMMUTABLE = /^java\.(math|time)\./;

export class CodeGraph {
  /** Every change of a global or a static field. */
  readonly writes: Write[];
  private readonly parts: Map<Node, Definition>;
  private readonly meanings = new Map<Node, Meaning>();
  private readonly edges = new Map<Node, Edge[]>();

  constructor(readonly names: Names) {
    const isPart = (each: Definition): boolean =>
      each.kind === "function" ||
      (each.kind === "variable" &&
        !this.isInFunction(each.node) &&
        (each.isMember === true || !each.scope.parent));
    this.parts = new Map(names.definitions.filter(isPart).map((each) => [each.node, each]));
    const nodes = names.roots.flatMap((root) => root.descendants());
    for (const node of nodes) {
      const meaning = node.parent && names.meaningOf(node);
      if (meaning) this.meanings.set(node, meaning);
    }
    this.writes = nodes.flatMap((node) => this.writesAt(node));
  }

  meaningOf(node: Node): Meaning | undefined {
    return this.meanings.get(node);
  }

  isInFunction(node: Node): boolean {
    return node.ancestor((each) => this.names.dialect.isFunction(each)) !== undefined;
  }

  /** A part's own code, without the named functions inside it. */
  nodesOf(part: Node): Node[] {
    return part.descendants((node) => this.parts.get(node)?.kind === "function");
  }

  allParts(): Node[] {
    return [...this.parts.keys()];
  }

  reachedFrom(starts: readonly Node[], follows: (edge: Edge) => boolean = () => true): Set<Node> {
    const reached = new Set(starts);
    for (const part of reached)
      for (const edge of this.edgesFrom(part)) if (follows(edge)) reached.add(edge.to);
    return reached;
  }

  /** A call in one of these parts that leads back to it. */
  findRecursion(parts: Iterable<Node>, kinds: Edge["kind"][]): Node | undefined {
    const counts = ({ kind }: Edge): boolean => kinds.includes(kind);
    for (const part of parts) {
      const edge = this.edgesFrom(part).find(
        (each) => counts(each) && this.reachedFrom([each.to], counts).has(part),
      );
      if (edge) return edge.at;
    }
    return undefined;
  }

  private edgesFrom(part: Node): Edge[] {
    if (!this.edges.has(part)) this.edges.set(part, [...this.usesIn(part), ...this.impliedBy(part)]);
    return this.edges.get(part)!;
  }

  private usesIn(part: Node): Edge[] {
    return this.nodesOf(part).flatMap((at) => {
      const { own = [], isCertain, mayBeLibrary } = this.meanings.get(at) ?? {};
      const targets = own.filter(({ node }) => this.parts.has(node));
      if (targets.length === 0) return [];
      // As in `count.memo`, but not `count.call(…)`.
      const isOnlyOwner = (each: Definition): boolean =>
        each.kind === "function" &&
        at.field === "object" &&
        at.is("identifier") &&
        !/\.(call|apply|bind)$/.test(at.parent!.text);
      const kind = !this.isInFunction(at) ? "follow" : isCertain ? "call" : "possible-call";
      return targets.map((each): Edge => ({
        to: each.node,
        at,
        kind: isOnlyOwner(each) ? "follow" : kind,
        mayBeLibrary,
      }));
    });
  }

  /** A library may call the methods of an object that a function makes, and a global may be filled in elsewhere. */
  private impliedBy(part: Node): Edge[] {
    const methods = part.descendants().filter((node) => node !== part && this.parts.get(node)?.isMember);
    const setUp = (this.writesByName().get(this.parts.get(part)?.name ?? "") ?? [])
      .filter(({ variable, at }) => variable.node === part && !this.isInFunction(at))
      .map(({ at }) => at.ancestor(({ parent }) => !parent?.parent || parent.is("class_body")) ?? at);
    return [
      ...methods.map((to): Edge => ({ to, at: to, kind: "possible-call" })),
      ...setUp.map((to): Edge => ({ to, at: to, kind: "follow" })),
    ];
  }

  private writesByName(): Map<string, Write[]> {
    return groupBy(this.writes, ({ variable }) => variable.name);
  }

  private writesAt(at: Node): Write[] {
    const use = this.meanings.has(at) ? this.names.dialect.useAt(at) : undefined;
    const library = this.meanings.get(at)?.library;
    const mutated =
      use?.args && use.receiver && MUTATORS.test(use.name) && library && !IMMUTABLE.test(library)
        ? [use.receiver]
        : [];
    return [...this.names.dialect.targetsAt(at), ...mutated].flatMap((target): Write | [] => {
      // JavaScript makes a global of a name that is assigned but never declared.
      if (target.is("identifier") && !mutated.includes(target) && this.meanings.get(target)?.library)
        return { variable: { kind: "variable", name: target.text, node: target, scope: at }, at };
      // In `grid[row].cells[0] = 1`, it is `grid` that changes.
      for (let node: Node | undefined = target; node; node = node.items.at(0)) {
        const variable = this.meanings.get(node)?.own.find(isGlobal);
        if (variable) return { variable, at };
      }
      return [];
    });
  }
}

export function isGlobal({ kind, scope, isStatic }: Definition): boolean {
  return kind === "variable" && (isStatic === true || !scope.parent);
}
