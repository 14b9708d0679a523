// Pairs of input and expected output, each of which is a check. See docs/instructor/pairs.md.

import { posix } from "node:path";
import { BrokenAssignment } from "../common/faults";
import type { SourceFile } from "../common/source-file";
import { splitLines } from "../common/words";
import type { PairSettings } from "./check-settings";
import type { ManifestFile } from "./manifest";
import { pairFilesAmong, whyIncomplete } from "./pair-files";
import { matchesFile } from "./suite";

export interface Pair {
  name: string;
  input: string;
  output: string;
  /** By their names in the program's folder. */
  files: SourceFile[];
  /** With the words of NAME.args as `args`. */
  settings: Omit<PairSettings, "files" | "omit">;
}

export function readPairs(
  { manifest, faultAt }: ManifestFile,
  folder: { path: string; files: SourceFile[] },
): Pair[] {
  if (!manifest.pairs) return [];
  // JavaScript would put a key such as "3" first. A name without a star is more specific anyway.
  const entries = Object.entries(manifest.pairs).sort(
    ([a], [b]) => Number(b.includes("*")) - Number(a.includes("*")),
  );
  const dataFolders = entries.flatMap(([, { files }]) => (files === undefined ? [] : asFolder(files)));
  const paths = folder.files.map(({ path }) => path);
  const found = pairFilesAmong(paths.filter((path) => !dataFolders.some((each) => path.startsWith(each))));
  if (found.length === 0)
    throw faultAt(
      ["pairs"],
      `${folder.path} has no pairs. Name their files like 1.in and 1.out, or input_1.txt and output_1.txt.`,
    );
  for (const [pattern, { files }] of entries) {
    if (!found.some(({ name }) => isNamed(pattern, name)))
      throw faultAt(
        ["pairs", pattern],
        `no pair has the name "${pattern}". The first is "${found[0].name}", and "*" names them all.`,
      );
    if (files !== undefined && !paths.some((path) => path.startsWith(asFolder(files))))
      throw faultAt(["pairs", pattern, "files"], `there are no files in ${files}, beside the manifest.`);
  }

  const texts = new Map(folder.files.map(({ path, text }) => [path, asTyped(text)]));
  const pairs = found.flatMap((pair) => {
    const { name } = pair;
    const own = entries.filter(([pattern]) => isNamed(pattern, name)).map(([, settings]) => settings);
    const { omit, files, anyText = [], ...settings } = Object.assign({}, ...own) as PairSettings;
    if (omit) return [];
    const problem = whyIncomplete(pair);
    if (problem) throw new BrokenAssignment(`In ${folder.path}, ${problem}`);
    const [input, output, args] = [pair.input, pair.output, pair.args].map(([path]) => texts.get(path) ?? "");
    const garbled = [...pair.input, ...pair.output, ...pair.args].find((path) =>
      texts.get(path)!.includes("\ufffd"),
    );
    if (garbled)
      throw new BrokenAssignment(
        `In ${folder.path}, ${garbled} has letters that are not in UTF-8. Save it as UTF-8.`,
      );
    const given = [files ?? [], `${name}.files`]
      .flat()
      .map(asFolder)
      .flatMap((each) =>
        paths
          .filter((path) => path.startsWith(each))
          .map((path) => [path.slice(each.length), texts.get(path)!] as const),
      );
    // A kit must not get a text that only a hidden pair has.
    const folded = (text: string): string => (settings.ignoreCase ? text.toLowerCase() : text);
    const gaps = [anyText].flat().filter((text) => folded(output).includes(folded(text.trim())));
    return {
      ...{ name, input, output },
      files: [...new Map(given)].map(([path, text]) => ({ path, text })),
      settings: { args: wordsOf(args), ...settings, ...(gaps.length > 0 && { anyText: gaps }) },
    };
  });
  const used = pairs.flatMap(({ settings }) => settings.anyText ?? []);
  for (const [pattern, { anyText = [] }] of entries) {
    const stray = [anyText].flat().find((text) => !used.includes(text));
    if (stray !== undefined)
      throw faultAt(["pairs", pattern, "anyText"], `no expected output that it applies to has "${stray}".`);
  }
  return pairs;
}

/** Without what an editor, a web page or a console adds: other line ends and spaces, separate accents, a last Ctrl-Z. */
function asTyped(text: string): string {
  const [beforeEnd] = text.split("\x1a");
  return splitLines(beforeEnd.normalize().replaceAll("\u00a0", " ")).join("\n");
}

/** A pattern names a pair or a folder by the end of its path, or by all of it if it begins with a slash. */
function isNamed(pattern: string, name: string): boolean {
  return pattern.startsWith("/") ? pattern === `/${name}` : matchesFile(pattern, name);
}

function asFolder(name: string): string {
  return posix.join(name.replaceAll("\\", "/"), "/");
}

/** As a shell splits them: quotes keep spaces in a word. */
function wordsOf(commandLine: string): string[] {
  return [...commandLine.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(
    (match) => match[1] ?? match[2] ?? match[0],
  );
}
