import type { Assignment } from "../../assignment/assignment";
import { homeOf } from "../../assignment/requirements";
import { snakeCase } from "../../common/snake-case";
import { type SourceFile, stemOf } from "../../common/source-file";
import { TODAY } from "../../common/today";
import { splitLines } from "../../common/words";
import { graderError, Rejection } from "../../results/rejection";
import { LARGEST_VALUE, MAX_FILES, MAX_READS_AT_END } from "../../sandbox/protocol";
import type { Node } from "../../syntax/tree";
import { type Signature, typesOf } from "../../types/signature";
import { type Declaration, type DeclaredType, locationIn, type Program, type Sources } from "../language";
import { compileFile, guestLaunch, sharedCompiler } from "./compiler";
import { hintFits } from "./hints";
import { notationFor, showSignature, showType, SPECIAL_METHODS } from "./notation";
import {
  classOf,
  filesImported,
  foldersAround,
  hasDecorator,
  importsOf,
  isPython,
  nameOf,
  nodesOf,
  parametersOf,
} from "./syntax";

/** The folder of the provided files in the guest. */
const PROVIDED = "<provided>";

const compiledProvided = new WeakMap<SourceFile, Promise<string>>();

export async function compile({ files, modules }: Sources, assignment: Assignment): Promise<Program> {
  const { signatures, types, fileAccess } = assignment;
  const launch = await guestLaunch();
  const provided = assignment.provided.filter(({ path }) => isPython(path));
  const isCopy = (file: SourceFile): boolean =>
    provided.some(({ path }) => stemOf(path) === stemOf(file.path));
  const importable = files.filter((file) => isPython(file.path) && !isCopy(file));
  const reached = new Set(modules.values());
  for (const file of reached)
    for (const used of importsOf(file).flatMap((each) => filesImported(each, importable))) reached.add(used);
  const sources = [...reached];

  const required = signatures.flatMap(({ module, name, kind }) =>
    kind === "static" ? [name, ...(types.some((type) => type.name === module) ? [module] : [])] : module,
  );
  const compiled: Record<string, string> = {};
  for (const file of sources) compiled[file.path] = await compileFile(file, required);
  for (const file of provided) compiled[`${PROVIDED}/${file.path}`] = await compileProvided(file);
  const pathOf = (name: string): string | undefined => modules.get(homeOf(name, assignment) ?? "")?.path;

  const functions = sources.flatMap((file) => nodesOf(file, "function_definition"));
  const definitionsOf = ({ kind, module, inPython, name: shared }: Signature): Node[] => {
    const name = inPython ?? shared;
    const names =
      kind === "constructor"
        ? ["__init__"]
        : [snakeCase(name), kind === "instance" && SPECIAL_METHODS[name], name === "size" && "__len__"];
    const isOwner = (owner?: Node): boolean => (owner ? nameOf(owner) === module : kind === "static");
    return functions.filter((node) => names.includes(snakeCase(nameOf(node))) && isOwner(classOf(node)));
  };
  const spellingOf = (signature: Signature): string => {
    const { kind, name, access } = signature;
    const found = kind === "constructor" ? undefined : definitionsOf(signature).at(-1);
    if (signature.inPython) return signature.inPython;
    if (name === "compareTo" && found && nameOf(found) === "__lt__") return "__lt__";
    return found
      ? nameOf(found)
      : access || sources.some(({ text }) => text.includes(name))
        ? name
        : (kind === "instance" && SPECIAL_METHODS[name]) || snakeCase(name);
  };

  return {
    language: "python",
    notes: await notesOnImports(sources, [...importable, ...provided]),
    sources,
    hasDemo: true,
    code: {
      files: compiled,
      modules: Object.fromEntries(
        [...modules.keys(), ...types.map(({ name }) => name)].map((name) => [
          name,
          modules.get(name)?.path ?? pathOf(name),
        ]),
      ),
      roots: [...new Set([...modules.values()].flatMap(({ path }) => foldersAround(path)))],
      signatures: Object.fromEntries(
        signatures.map((each) => [
          each.key,
          {
            kind: each.kind,
            types: typesOf(each),
            special: each.inPython,
            keywords: each.parameters.map(({ name }) => snakeCase(name)),
          },
        ]),
      ),
      // In Python a class need not say what it implements.
      interfaces: types.flatMap(({ kind, name, libraryParents = [] }) =>
        kind === "interface" ? name : libraryParents,
      ),
      ...{
        today: TODAY,
        maxValueLength: LARGEST_VALUE,
        maxFiles: fileAccess ? MAX_FILES : 0,
        maxReadsAtEnd: MAX_READS_AT_END,
      },
    },
    launch: () => launch,
    notation: notationFor(spellingOf),
    ...{ causeOf, showType, showSignature, typeErrors: () => [] },
    locate({ file: path, line }) {
      const file = sources.find((each) => each.path === path);
      return file && locationIn(file, line);
    },
    declarationAt({ file, line }, arity) {
      // Python gives the line of its first decorator.
      const node = functions.find(
        (each) =>
          each.file.path === file &&
          [each.line, each.parent!.is("decorated_definition") && each.parent!.line].includes(line),
      );
      const declaration = node && declarationOf(node);
      return declaration?.parameters.filter(({ kind }) => kind === "required").length === arity
        ? declaration
        : undefined;
    },
    guessDeclaration: (signature) =>
      signature.access === "set" ? undefined : definitionsOf(signature).map(declarationOf).at(-1),
  };
}

function compileProvided(file: SourceFile): Promise<string> {
  const compiling =
    compiledProvided.get(file) ?? compileFile({ ...file, path: `${PROVIDED}/${file.path}` }, []);
  compiledProvided.set(file, compiling);
  return compiling.catch((error: unknown) => {
    throw error instanceof Rejection && error.status === "not-compiled"
      ? graderError(`the provided code does not compile: ${error.message}`)
      : error;
  });
}

async function notesOnImports(sources: SourceFile[], known: SourceFile[]): Promise<string[]> {
  const { standardModules } = await sharedCompiler().ready;
  const isKnown = (name: string): boolean =>
    name === "" ||
    standardModules.includes(name) ||
    known.some(({ path }) => path.replace(/\.py$/, "").split("/").includes(name));
  const unknown = sources.flatMap(importsOf).filter(({ module }) => !isKnown(module.split(".")[0]));
  const notes = unknown.map(
    ({ node, module }) =>
      `${node.file.path}:${node.line}: ${module} is not available here, so any check that uses it fails. If it is yours or provided, check its spelling and that you handed it in.`,
  );
  return [...new Set(notes)].slice(0, 10);
}

function declarationOf(node: Node): Declaration {
  const declared = (hint?: Node): DeclaredType | undefined =>
    hint && { text: hint.text, fits: (required) => hintFits(hint, required) };
  const owner = classOf(node);
  const isSpecial = nameOf(node).startsWith("__");
  return {
    location: locationIn(node.file, node.line),
    lastLine: node.line + splitLines(node.text.trimEnd()).length - 1,
    lacksSelf:
      owner &&
      !hasDecorator(node, /(static|class)method/) &&
      !/^\(\s*self\b/.test(node.get("parameters")!.text),
    prefix: owner ? `${nameOf(owner)}.` : "",
    parameters: parametersOf(node).flatMap(({ name, kind, hint }) =>
      kind === "keyword-only" ? [] : { name, kind, type: kind === "rest" ? undefined : declared(hint) },
    ),
    returns: isSpecial ? undefined : declared(node.get("return_type")),
  };
}

/** A student may raise the same classes on purpose, so Python's own wording counts too. */
function causeOf(error: string): ReturnType<Program["causeOf"]> {
  if (error.startsWith("RecursionError")) return "recursion";
  if (/^IndexError: (\w+ (assignment )?index out of range|pop from (an )?empty (list|deque))/.test(error))
    return "index";
  if (error.startsWith("EOFError")) return "end-of-input";
  const isFromRuntime =
    /^(Name|UnboundLocal|Attribute)Error|^ZeroDivisionError: .*(division|modulo) by zero|^TypeError: .*(unsupported operand|not supported between|object is not|positional argument|can only concatenate|indices must be|has no len)/;
  return isFromRuntime.test(error) ? "crash" : undefined;
}
