// Makes an assignment of pairs of input and expected output, with or without a solution.

import { readFileSync } from "node:fs";
import path from "node:path";
import { loadAssignment } from "../../assignment/load";
import { type Manifest, MANIFEST_NAME } from "../../assignment/manifest";
import { pairFilesAmong, whyIncomplete } from "../../assignment/pair-files";
import { secretSeed } from "../../assignment/seed";
import { asProgram } from "../../assignment/written-modules";
import { BrokenAssignment, UsageError } from "../../common/faults";
import { asJson } from "../../common/json";
import { stemOf } from "../../common/source-file";
import { count, listOf, splitLines } from "../../common/words";
import { type Files, under, writeFiles } from "../../kit/files";
import { prepareSolution } from "../../prepare/solution";
import { checkAssignment } from "../../workers/grade-class";
import type { WorkerSettings } from "../../workers/pool";
import { withScratchFolder } from "../../workers/scratch";
import type { Layout } from "../scaffold";
import type { Draft } from "./draft";
import type { FoundFiles } from "./find-files";
import { filesOf, providedFiles, sortFiles } from "./sort-files";
import { givenSection, section } from "./summary";
import { DEFAULT_LIMITS, MAX_OUTPUT_KB } from "../../assignment/limits";

export interface FoundPairs {
  /** By their paths in the assignment's folder. */
  files: Files;
  settings: NonNullable<Manifest["pairs"]>;
  summary: string[];
}

const FOLDER = "pairs";
const DATA_FOLDER = "files";
/** As in the problem packages of programming contests. */
const HIDDEN_NAME = /(^|[/_. -])(secret|hidden|private)/i;

/** Undefined if there are none. */
export function pairsIn(folder: string, names: readonly string[]): FoundPairs | undefined {
  const all = pairFilesAmong(names);
  const pairs = all.filter(({ input, output, args }) => input.length + args.length > 0 && output.length > 0);
  if (pairs.length === 0) return undefined;
  const problem = pairs.map(whyIncomplete).find(Boolean);
  if (problem) throw new UsageError(`In ${folder}, ${problem}`);

  const wanted = pairs.flatMap(({ name, input, output, args }) => [
    ...input,
    ...output,
    ...args,
    ...names.filter((each) => each.startsWith(`${name}.files/`)),
  ]);
  const hidden = [...new Set(pairs.flatMap(({ name }) => hiddenPatternOf(name) ?? []))];
  // Pairs that are all in one folder are named without it.
  const [shared] = /^([^/]+\/)*/.exec(wanted[0])!;
  const isShared =
    wanted.every((name) => name.startsWith(shared)) && !HIDDEN_NAME.test(shared) && pairs.length > 1;
  return {
    files: new Map(
      wanted.map((name) => [
        `${FOLDER}/${isShared ? name.slice(shared.length) : name}`,
        readFileSync(path.join(folder, name)),
      ]),
    ),
    settings: {
      "*": { points: 1, spacing: "lines" },
      ...Object.fromEntries(hidden.map((name) => [name, { hidden: true }])),
    },
    summary: [
      "",
      `There ${pairs.length === 1 ? "is" : "are"} ${count(pairs.length, "pair")}. Each is worth 1 point. Spaces and blank lines are ignored, and capitals matter.`,
      `To change that, or to allow students their own prompts, see "pairs" in the manifest and docs/instructor/pairs.md.`,
      ...(hidden.length > 0 ? [`Those named ${listOf(hidden)} are hidden.`] : []),
      ...section(
        "These are not used:",
        all.filter((each) => !pairs.includes(each)).map((each) => whyIncomplete(each)!),
      ),
    ],
  };
}

function hiddenPatternOf(name: string): string | undefined {
  const match = HIDDEN_NAME.exec(name);
  return match ? `${["", "/"].includes(match[1]) ? "" : `*${match[1]}`}${match[2]}*` : undefined;
}

export function draftPairs(
  found: FoundFiles,
  pairs: FoundPairs,
  layout: Layout,
  base: Manifest,
  workers: WorkerSettings,
): Promise<Draft> {
  const sorted = found.files.length > 0 ? sortFiles(found) : { reference: [], provided: [] };
  const provided = providedFiles(sorted.provided, found);
  const data = dataNamedIn(
    found.files.map(({ text }) => text),
    found,
  );
  // A file that only an input names is that pair's alone, since the pair may be hidden.
  const ownData = pairFilesAmong([...pairs.files.keys()]).flatMap(({ name, input, args }) => {
    const named = dataNamedIn(
      [...input, ...args].map((each) => String(pairs.files.get(each))),
      found,
    );
    return [...under(`${name}.files`, new Map([...named].filter(([file]) => !data.has(file))))];
  });
  const outputKB = Math.max(...[...pairs.files.values()].map(({ length }) => Math.ceil(length / 512)));
  const manifestOf = (module: string): string =>
    asJson({
      ...base,
      seed: secretSeed(),
      modules: asProgram(module),
      provided: provided.size > 0 ? `../../${layout.provided}` : undefined,
      limits:
        outputKB > DEFAULT_LIMITS.outputKB ? { outputKB: Math.min(outputKB, MAX_OUTPUT_KB) } : undefined,
      pairs: {
        ...pairs.settings,
        "*": { ...pairs.settings["*"], files: data.size > 0 ? DATA_FOLDER : undefined },
      },
    } satisfies Manifest);
  const manifestFile = `${layout.specs}/${MANIFEST_NAME}`;
  const files: Files = new Map([
    [manifestFile, manifestOf("Main")],
    ...under(layout.specs, new Map([...ownData, ...pairs.files, ...under(DATA_FOLDER, data)])),
    ...under(layout.reference, filesOf(sorted.reference)),
    ...under(layout.provided, provided),
  ]);

  return withScratchFolder(async (course) => {
    writeFiles(course, files);
    const assignment = loadAssignment(path.join(course, layout.specs));
    const [entry] = assignment.referenceFolder ? (await prepareSolution(assignment)).sources : [];
    const module = entry && /^[A-Za-z_][\w-]*$/.test(stemOf(entry.path)) ? stemOf(entry.path) : "Main";
    files.set(manifestFile, manifestOf(module));
    const outcome = await checkAssignment(assignment, assignment.seed, workers).then(
      () => (entry ? ["Your solution passes them."] : []),
      (error: unknown) => {
        if (!(error instanceof BrokenAssignment)) throw error;
        return ["", ...splitLines(error.message.replaceAll(course + path.sep, ""))];
      },
    );
    const summary = [
      ...["", `Students must write a program, ${module}, in any language.`],
      ...givenSection([...provided.keys()]),
      ...section("The program can read these files:", data.size > 0 ? [listOf([...data.keys()], 20)] : []),
      ...pairs.summary,
      ...outcome,
    ];
    return { files, summary };
  });
}

function dataNamedIn(texts: readonly string[], { folder, names, files }: FoundFiles): Files {
  const words = new Set(texts.flatMap((text) => text.split(/[\s"'`]+/)));
  const paired = pairFilesAmong(names)
    .filter((each) => !whyIncomplete(each))
    .flatMap(({ input, output }) => [...input, ...output]);
  const isData = (name: string): boolean =>
    name.includes(".") && !paired.includes(name) && !files.some((file) => file.path === name);
  const named = names.filter((name) => isData(name) && (words.has(name) || words.has(`./${name}`)));
  return new Map(named.map((name) => [name, readFileSync(path.join(folder, name))]));
}
