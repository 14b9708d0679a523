import type { SourceFile } from "../common/source-file";
import { splitLines } from "../common/words";
import { languageOf } from "../languages/registry";
import { parse } from "../languages/typescript/syntax";
import { loadParser } from "../syntax/parse";
import type { TextEdit } from "../syntax/tree";
import { editsBySyntaxTree, functionNameIn } from "./mutators/by-syntax-tree";
import { editsByStryker, functionNameAt } from "./mutators/stryker";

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

/** In source order. `hasMain` is whether students must write a `main`. */
export async function generateMutants(sources: readonly SourceFile[], hasMain = true): Promise<Mutant[]> {
  await loadParser();
  return (await Promise.all(sources.map((file) => mutantsOf(file, hasMain)))).flat();
}

async function mutantsOf(file: SourceFile, hasMain: boolean): Promise<Mutant[]> {
  const language = languageOf(file.path);
  if (!language) return [];
  const { dialect, name } = language;
  const edits =
    name === "typescript" ? await editsByStryker(file) : editsBySyntaxTree(file, language, !hasMain);
  const functionAt = (offset: number): string | undefined =>
    name === "typescript"
      ? functionNameAt(parse(file), offset)
      : functionNameIn(dialect.parse(file), offset, dialect);

  const seenTexts = new Set([file.text]);
  const occurrences = new Map<string, number>();
  return edits
    .sort((a, b) => a.start - b.start)
    .flatMap((edit) => {
      const mutant = mutantFrom(file, edit, functionAt(edit.start));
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

function mutantFrom(
  { path, text }: SourceFile,
  { start, end, replacement }: TextEdit,
  functionName?: string,
): Mutant {
  const linesBefore = splitLines(text.slice(0, start));
  const [before, after] = [linesBefore.at(-1)!, splitLines(text.slice(end))[0]];
  return {
    key: {
      file: path,
      in: functionName,
      original: oneLine(before + text.slice(start, end) + after),
      mutated: oneLine(before + replacement + after),
    },
    line: linesBefore.length,
    changed: { path, text: text.slice(0, start) + replacement + text.slice(end) },
  };
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
