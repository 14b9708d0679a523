import type { Assignment } from "../../assignment/assignment";
import type { Signature } from "../../types/signature";
import { type Declaration, locationIn, type Program, type Sources } from "../language";
import { build } from "./compile/build";
import { bundle } from "./bundle";
import { binaryName } from "./class-file/descriptors";
import { declarationOf } from "./members";
import { resolveModules } from "./modules";
import { notation } from "./notation";
import { javaLauncher } from "./launch";
import { showType } from "./types";

export async function compile(sources: Sources, assignment: Assignment): Promise<Program> {
  const launch = await javaLauncher();
  const built = await build(sources, assignment);
  const resolved = resolveModules(built, sources.modules, assignment);
  const { code, notes: rewriteNotes } = await bundle(built, resolved, assignment);
  const { members, showDeclared } = resolved;
  const declarationFor = (key: string): Declaration | undefined =>
    members.has(key) ? declarationOf(members.get(key)!, showDeclared) : undefined;

  return {
    language: "java",
    notes: [...built.notes, ...resolved.notes, ...rewriteNotes],
    uncompiled: resolved.uncompiled,
    isAbstract: resolved.isAbstract,
    sources: built.own,
    notation,
    causeOf,
    code,
    launch,
    typeErrors: () => [],
    showType,
    showSignature,
    locate({ file: name, line }) {
      const source = built.classes.find(({ file }) => binaryName(file.name) === name)?.source;
      return source && built.own.includes(source) && line > 0 ? locationIn(source, line) : undefined;
    },
    declarationAt: ({ file: key }) => declarationFor(key),
    guessDeclaration: ({ key }) => declarationFor(key),
  };
}

function causeOf(error: string): ReturnType<Program["causeOf"]> {
  if (/^(IllegalStateException: Scanner|IOException: Stream) closed/.test(error)) return "closed-input";
  if (/^StackOverflowError/.test(error)) return "recursion";
  if (/^\w*IndexOutOfBounds/.test(error)) return "index";
  if (/^(NullPointer|ClassCast|Arithmetic|NegativeArraySize|ArrayStore)Exception\b/.test(error))
    return "crash";
  return /^(NoSuchElementException(: No line found)?|EOFException)$/.test(error) ? "end-of-input" : undefined;
}

function showSignature({ kind, name, parameters, returns, access }: Signature): string {
  const list = parameters.map(
    ({ type, name, isRest }) => `${showType(type).replace(/\[\]$/, isRest ? "..." : "[]")} ${name}`,
  );
  const before = {
    static: `static ${showType(returns)} `,
    instance: `${showType(returns)} `,
    constructor: "",
  }[kind];
  return `public ${before}${name}${access === "get" ? "" : `(${list.join(", ")})`}`;
}
