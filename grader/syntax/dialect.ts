// What code rules and mutants need to know about one language's syntax tree.

import type { SourceFile } from "../common/source-file";
import type { Node } from "./tree";

export interface Dialect {
  parse(file: SourceFile): Node;
  /** What this one node declares. */
  definitionsAt(node: Node): Definition[];
  /** The use of a name that this one node is, if any. */
  useAt(node: Node): Use | undefined;
  /** The expressions that this one node assigns to. */
  targetsAt(node: Node): Node[];
  /** Whether it is a function of any kind, with or without a name. */
  isFunction(node: Node): boolean;
  /** Whether it is a string, an array or another value of a built-in type. */
  isLiteral(node: Node): boolean;
  /** Whether a class's members can be named without `this`. */
  hasImplicitThis: boolean;
}

export interface Definition {
  kind: "function" | "class" | "variable" | "import";
  /** A constructor's is CONSTRUCTOR. */
  name: string;
  node: Node;
  /** The node in which its name is known: the root for a global, and the class's node for a member. */
  scope: Node;
  /** Whether it is reached through an object or a class. */
  isMember?: boolean;
  isStatic?: boolean;
  /** For a field: whether other classes may use it. A constant does not count. */
  isExposed?: boolean;
  /** For a global: whether its declaration alone makes it mutable, or does so once a function uses it. */
  mutability?: "declared" | "if-used";
  /** A variable's declared type, or a function's result. */
  type?: string;
  value?: Node;
  /** For a function: how many arguments it takes. */
  arity?: { min: number; max: number };
  /** In a language with overloads. */
  parameterTypes?: string[];
  supertypes?: string[];
  /** For an export under another name: the top-level name that it stands for. */
  aliasOf?: string;
  /** For an import: the module, and the name in it unless the whole module is imported. */
  from?: { module: string; member?: string };
}

export interface Use {
  name: string;
  /** The object or class before the dot. */
  receiver?: Node;
  /** Set if it is called or constructed. */
  args?: Node[];
  /** In a language where methods, types and variables do not share their names. */
  kinds?: Definition["kind"][];
}

export const CONSTRUCTOR = "<init>";
/** The name of an import that brings in all of a module's names. */
export const EVERYTHING = "*";
/** What a JavaScript module exports without a name. */
export const DEFAULT_EXPORT = "default";
