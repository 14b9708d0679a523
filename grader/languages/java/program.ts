import type { Assignment } from "../../assignment/assignment";
import type { Signature } from "../../types/signature";
import { type Declaration, locationIn, type Program, type Sources } from "../language";
import { type Build, build } from "./compile/build";
import { bundle, bundleTests } from "./bundle";
import { binaryName } from "./class-file/descriptors";
import { declarationOf } from "./members";
import { resolveModules } from "./modules";
import { notation } from "./notation";
import { guestRuntime } from "./launch";
import { showType } from "./types";
import { Rejection } from "../../results/rejection";
import { type CompiledTests, compileTests } from "./junit/compile-tests";
import { fitToTests } from "./junit/fit-sources";
import { junitRuntime } from "./junit/runtime";

export interface JavaProgram extends Program {
  /** Compiles the assignment's JUnit tests against it. */
  bundleTests(uncompiled: Program["uncompiled"]): Promise<TestBundle>;
}

export interface TestBundle extends Pick<CompiledTests, "problems"> {
  adapters: string[];
  /** Each with the path of its source, and its bytes in Base64. */
  classes: { name: string; source: string; bytes: string }[];
}

export async function compile(given: Sources, assignment: Assignment): Promise<JavaProgram> {
  const { suite } = assignment;
  const junit = suite?.junit && (await junitRuntime(suite));
  const runtime = junit ?? (await guestRuntime());
  const sources = junit ? fitToTests(given, suite.junit!, junit.sources) : given;
  const built = await build(sources, assignment);
  const impostor = built.classes.find(
    ({ source, file }) => built.own.includes(source) && junit?.hasClass(file.name),
  );
  if (impostor) throw new Rejection("needs-review", `${impostor.source.path} replaces a class of JUnit's.`);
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
    libraryNames: () => libraryNamesIn(built),
    notation,
    causeOf,
    code,
    launch: (limits) => runtime.launch(limits),
    async bundleTests(uncompiled) {
      const { classes, problems } = await compileTests(built, uncompiled, junit!, assignment);
      return { adapters: junit!.adapters, problems, classes: await bundleTests(classes, built, assignment) };
    },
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

function libraryNamesIn({ classes, own }: Build): Set<string> {
  const files = classes.filter(({ source }) => own.includes(source)).map(({ file }) => file);
  const isLibrary = (name: string): boolean => !files.some((file) => file.name === name);
  const names = files.flatMap((file) => [
    ...file.mentionedClasses().filter(isLibrary),
    ...file.references().flatMap(({ owner, name }) => (isLibrary(owner) ? `${owner}/${name}` : [])),
  ]);
  return new Set(names.map((name) => name.replace(/[/$]/g, ".")));
}
