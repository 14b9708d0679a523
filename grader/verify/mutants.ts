import ts = require("typescript");
import { BrokenAssignment, messageOf } from "../common/faults";
import type { SourceFile } from "../common/source-file";
import { isFunction, nameOf, parse } from "../languages/typescript/syntax";

/** Tells a mutant from every other, with no line number: an edit elsewhere in its file changes nothing here. */
export interface MutantKey {
  file: string;
  /** The function or method that it is in, if any. */
  in?: string;
  /** The lines that it touches, as one. */
  original: string;
  mutated: string;
  /** Counted from 1, where one function has the same line twice. The first goes without. */
  occurrence?: number;
}

export interface Mutant {
  key: MutantKey;
  line: number;
  changed: SourceFile;
}

interface Edit {
  start: number;
  end: number;
  replacement: string;
}

/** No guest ever runs this statement, so no check could catch a change in it. */
const STARTS_MAIN = /^if ?\(require\.main ===? module\)/;

/** In the order of the text. Stryker says what to replace, and with what; nothing else of it is used. */
export async function mutantsOf(file: SourceFile): Promise<Mutant[]> {
  const unseen = parse(file).statements.filter((statement) => STARTS_MAIN.test(statement.getText()));
  const edits = (await editsOf(file))
    .filter(({ start }) => !unseen.some(({ pos, end }) => pos <= start && start < end))
    .sort((a, b) => a.start - b.start);

  const texts = new Set([file.text]);
  const occurrences = new Map<string, number>();
  return edits.flatMap((edit) => {
    const mutant = mutantFrom(file, edit);
    if (texts.has(mutant.changed.text)) return [];
    texts.add(mutant.changed.text);
    const name = nameOfKey(mutant.key);
    const occurrence = (occurrences.get(name) ?? 0) + 1;
    occurrences.set(name, occurrence);
    return occurrence === 1 ? mutant : { ...mutant, key: { ...mutant.key, occurrence } };
  });
}

/** Equal for two keys of the same mutant, however its line is laid out. */
export function nameOfKey({ file, in: owner, original, mutated, occurrence = 1 }: MutantKey): string {
  return JSON.stringify([file, owner, oneLine(original), oneLine(mutated), occurrence]);
}

async function editsOf(file: SourceFile): Promise<Edit[]> {
  const { Instrumenter } = await import("@stryker-mutator/instrumenter");
  const silent = new Proxy({}, { get: () => () => false }) as ConstructorParameters<typeof Instrumenter>[0];
  const { mutants } = await new Instrumenter(silent)
    .instrument([{ name: file.path, content: file.text, mutate: true }], {
      plugins: null,
      excludedMutations: [],
      // An ignored mutant is still listed, but not woven into the code, which is slow and can fail.
      ignorers: [{ shouldIgnore: () => "only listed" }],
    })
    .catch((error: unknown) => {
      throw new BrokenAssignment(`The reference's ${file.path} cannot be mutated: ${messageOf(error)}`);
    });
  const lineStarts = parse(file).getLineStarts();
  return mutants.map(({ location, replacement, mutatorName }) => {
    const [start, end] = [location.start, location.end].map(({ line, column }) => lineStarts[line] + column);
    // In `a && b && c`, a change of the first operator must not regroup the second.
    const isOperand = mutatorName === "LogicalOperator" && /^\s*(&&|\|\||\?\?)/.test(file.text.slice(end));
    return { start, end, replacement: isOperand ? `(${replacement})` : replacement };
  });
}

function mutantFrom(file: SourceFile, { start, end, replacement }: Edit): Mutant {
  const { path, text } = file;
  const tree = parse(file);
  const { line, character } = tree.getLineAndCharacterOfPosition(start);
  const before = text.slice(start - character, start);
  const after = text.slice(end, tree.getLineEndOfPosition(end));
  return {
    key: {
      file: path,
      in: ownerAt(tree, start),
      original: oneLine(before + text.slice(start, end) + after),
      mutated: oneLine(before + replacement + after),
    },
    line: line + 1,
    changed: { path, text: text.slice(0, start) + replacement + text.slice(end) },
  };
}

/** The name of the outermost function around a place. */
function ownerAt(node: ts.Node, offset: number): string | undefined {
  if (offset < node.pos || offset >= node.end) return undefined;
  if (ts.isConstructorDeclaration(node)) return "constructor";
  if (ts.isAccessor(node)) return node.name.getText();
  return (isFunction(node) && nameOf(node)) || ts.forEachChild(node, (child) => ownerAt(child, offset));
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
