import ts = require("typescript");
import type { Assignment } from "../../assignment/assignment";
import { extensionOf, type SourceFile } from "../../common/source-file";
import type { Frame } from "../../sandbox/protocol";
import { MAIN, type Signature } from "../../types/signature";
import type { ValueType } from "../../types/value-type";
import { type Declaration, locationIn, type Program, type Sources } from "../language";
import { callablesFor, prefixOf } from "./callee";
import { declaredSignature } from "./declared-types";
import { launchNode } from "./launch";
import { link } from "./link";
import { notationFor } from "./notation";
import { providedFiles } from "./provided";
import { showParameter, showType } from "./show-type";
import { type Callable, classesOf, isFunction, isTypeScript, lineOf, parametersOf, parse } from "./syntax";
import { TypeCheck } from "./type-check";

export async function compile(sources: Sources, assignment: Assignment): Promise<Program> {
  const { bundle, reached, notes } = await link(sources, assignment);
  const ownFiles = [...reached.values()].map(({ file }) => file);
  const typeCheck = new TypeCheck(ownFiles, sources.files, providedFiles(assignment));
  const hasTypes = isTypeScript(ownFiles[0].path);

  const sourceOf = (frame: Frame): { file: SourceFile; offset: number } | undefined => {
    const { file, emitted } = reached.get(frame.file) ?? {};
    const offset = emitted?.originalOffset(frame.line, frame.column);
    return file && offset !== undefined ? { file, offset } : undefined;
  };

  const functionAt = (frame: Frame): Callable | undefined => {
    const { file, emitted } = reached.get(frame.file) ?? {};
    if (!file || !emitted) return undefined;
    const start = emitted.script.split("\n", frame.line)[frame.line - 1]?.slice(frame.column - 1) ?? "";
    const offset = sourceOf(frame)?.offset;
    if (offset === undefined) return undefined;
    if (!/^class\b/.test(start)) return innermost(parse(file), offset, isFunction);
    return innermost(parse(file), offset, ts.isClassLike)?.members.findLast(ts.isConstructorDeclaration);
  };

  const declarationOf = (node: Callable, file: SourceFile): Declaration => ({
    location: locationIn(file, lineOf(node)),
    lastLine: parse(file).getLineAndCharacterOfPosition(node.end).line + 1,
    prefix: prefixOf(node),
    ...declaredSignature(node, () => typeCheck.checker),
  });

  return {
    language: "typescript",
    notes,
    sources: ownFiles,
    notation: notationFor(hasTypes),
    causeOf,
    code: bundle,
    hasDemo: [...reached.values()].some(({ emitted }) => emitted.hasDemo),
    launch: launchNode,
    typeErrors: () => typeCheck.errors(),
    showType,
    showSignature: (signature) => showSignature(signature, hasTypes),
    locate(frame) {
      const source = sourceOf(frame);
      if (!source) return undefined;
      const { line } = parse(source.file).getLineAndCharacterOfPosition(source.offset);
      return locationIn(source.file, line + 1);
    },
    declarationAt(frame, arity) {
      const node = functionAt(frame);
      if (!node || arityOf(node) !== arity) return undefined;
      return declarationOf(node, reached.get(frame.file)!.file);
    },
    isAbstract(module) {
      const file = sources.modules.get(module);
      if (!file || !isTypeScript(file.path)) return undefined;
      const found = classesOf(file).filter(({ name }) => name?.text === module);
      if (found.length !== 1) return undefined;
      return (ts.getCombinedModifierFlags(found[0]) & ts.ModifierFlags.Abstract) !== 0;
    },
    guessDeclaration(signature) {
      const found = ownFiles
        .filter(({ path }) => extensionOf(path) !== "json")
        .flatMap((file) =>
          callablesFor(signature, file, assignment.types.length > 1).map((node) => ({ node, file })),
        );
      return found.length === 1 ? declarationOf(found[0].node, found[0].file) : undefined;
    },
  };
}

/** An index out of bounds gives undefined, so the error appears only when that value is indexed too. */
function causeOf(error: string): ReturnType<Program["causeOf"]> {
  if (/^RangeError: Maximum call stack size/.test(error)) return "recursion";
  if (/^TypeError: Cannot \w+ properties of undefined \(\w+ '-?\d+'\)/.test(error)) return "index";
  const isFromRuntime =
    /^ReferenceError|^TypeError: (Cannot \w+ propert|Assignment to|Reduce of|.* is not (a function|a constructor|iterable))/;
  return isFromRuntime.test(error) ? "crash" : undefined;
}

function innermost<Found extends ts.Node>(
  node: ts.Node,
  offset: number,
  is: (node: ts.Node) => node is Found,
): Found | undefined {
  if (offset < node.pos || offset >= node.end) return undefined;
  return ts.forEachChild(node, (child) => innermost(child, offset, is)) ?? (is(node) ? node : undefined);
}

/** The function's `length` at run time. It confirms that the source map led to the right function. */
function arityOf(node: Callable): number {
  const parameters = parametersOf(node);
  const firstUncounted = parameters.findIndex((each) => each.initializer ?? each.dotDotDotToken);
  return firstUncounted < 0 ? parameters.length : firstUncounted;
}

function showSignature({ kind, name, parameters, returns, access }: Signature, hasTypes: boolean): string {
  const typed = (text: string, type: ValueType): string => (hasTypes ? `${text}: ${showType(type)}` : text);
  const list = name === MAIN ? [] : parameters.map((each) => (hasTypes ? showParameter(each) : each.name));
  if (access === "get" || access === "set") return typed(name, parameters.at(0)?.type ?? returns);
  if (kind === "constructor") return `class ${name} with a constructor(${list.join(", ")})`;
  return typed(`${access === "iterate" ? "[Symbol.iterator]" : name}(${list.join(", ")})`, returns);
}
