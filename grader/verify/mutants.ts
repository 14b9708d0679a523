import ts = require("typescript");
import { BrokenAssignment, messageOf } from "../common/faults";
import type { SourceFile } from "../common/source-file";
import { typescript } from "../languages/typescript/language";
import { isFunction, nameOf, parse } from "../languages/typescript/syntax";

/** Identifies a mutant without a line number, so that it stays valid when the rest of the file is edited. */
export interface MutantKey {
  file: string;
  /** The function or method that it is in, if any. */
  in?: string;
  /** The lines that it changes, joined into one. */
  original: string;
  mutated: string;
  /** 2 or more, if the function has the same line several times. Omitted for the first. */
  occurrence?: number;
}

export interface Mutant {
  key: MutantKey;
  line: number;
  /** The whole file, with the mutation applied. */
  changed: SourceFile;
}

interface Edit {
  start: number;
  end: number;
  replacement: string;
}

/** Guests never run this statement, so no check could kill a mutant in it. */
const MAIN_BLOCK = /^if ?\(require\.main ===? module\)/;

export function canMutate({ path }: SourceFile): boolean {
  return typescript.isSource(path);
}

/** In source order. Stryker only supplies the edits: we apply and run them ourselves. */
export async function generateMutants(sources: readonly SourceFile[]): Promise<Mutant[]> {
  return (await Promise.all(sources.filter(canMutate).map(mutantsOf))).flat();
}

async function mutantsOf(file: SourceFile): Promise<Mutant[]> {
  const mainBlocks = parse(file).statements.filter((statement) => MAIN_BLOCK.test(statement.getText()));
  const edits = (await editsOf(file))
    .filter(({ start }) => !mainBlocks.some(({ pos, end }) => pos <= start && start < end))
    .sort((a, b) => a.start - b.start);

  const seenTexts = new Set([file.text]);
  const occurrences = new Map<string, number>();
  return edits.flatMap((edit) => {
    const mutant = mutantFrom(file, edit);
    if (seenTexts.has(mutant.changed.text)) return [];
    seenTexts.add(mutant.changed.text);
    const id = idOfMutant(mutant.key);
    const occurrence = (occurrences.get(id) ?? 0) + 1;
    occurrences.set(id, occurrence);
    return occurrence === 1 ? mutant : { ...mutant, key: { ...mutant.key, occurrence } };
  });
}

/** Two keys of the same mutant have the same id, whatever their whitespace. */
export function idOfMutant({ file, in: functionName, original, mutated, occurrence = 1 }: MutantKey): string {
  return JSON.stringify([file, functionName, oneLine(original), oneLine(mutated), occurrence]);
}

async function editsOf(file: SourceFile): Promise<Edit[]> {
  const { Instrumenter } = await import("@stryker-mutator/instrumenter");
  const silentLogger = new Proxy({}, { get: () => () => false }) as ConstructorParameters<
    typeof Instrumenter
  >[0];
  const { mutants } = await new Instrumenter(silentLogger)
    .instrument([{ name: file.path, content: file.text, mutate: true }], {
      plugins: null,
      excludedMutations: [],
      // Stryker still lists ignored mutants, but skips instrumenting them, which is slow and can fail.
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
      in: functionNameAt(tree, start),
      original: oneLine(before + text.slice(start, end) + after),
      mutated: oneLine(before + replacement + after),
    },
    line: line + 1,
    changed: { path, text: text.slice(0, start) + replacement + text.slice(end) },
  };
}

/** The name of the outermost function around an offset. */
function functionNameAt(node: ts.Node, offset: number): string | undefined {
  if (offset < node.pos || offset >= node.end) return undefined;
  if (ts.isConstructorDeclaration(node)) return "constructor";
  if (ts.isAccessor(node)) return node.name.getText();
  return (
    (isFunction(node) && nameOf(node)) || ts.forEachChild(node, (child) => functionNameAt(child, offset))
  );
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
