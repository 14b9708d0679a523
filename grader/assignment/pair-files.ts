// Recognises pairs of input and expected output by their files' names.

import { groupBy } from "../common/group";

export type Role = "input" | "output" | "args";

export interface PairFiles extends Record<Role, string[]> {
  /** With its folder, such as "secret/3". */
  name: string;
}

/** Notepad adds .txt without showing it. */
const BY_EXTENSION = /^(.+)\.(in|input|out|output|ans|expected|args)(?:\.txt)?$/i;
/** Such as input_3.txt, and input/input03.txt. */
const BY_PREFIX =
  /^(.*\/)?(input|output|expected(?:[-_ ]?output)?|args)(?:[-_ .]([^/]+?)|(\d[^/]*?))?(?:\.txt)+$/i;
const BY_SUFFIX = /^(.*[^/])[-_ ](input|output|expected|in|out)(?:\.txt)+$/i;
const ROLE_FOLDER = /(^|\/)(in(put)?s?|out(put)?s?|expected)\//i;
const FILES_FOLDER = /\.files\//;

/** In natural order. One that is not complete has no input, no output, or several of either. */
export function pairFilesAmong(paths: readonly string[]): PairFiles[] {
  const recognised = paths
    .filter((path) => !FILES_FOLDER.test(path))
    .flatMap((path) => recognise(path) ?? []);
  const groups = [...groupBy(recognised, ({ name }) => name.toLowerCase()).values()];
  return groups
    .map((group) => {
      const withRole = (role: Role): string[] =>
        group.filter((each) => each.role === role).map(({ path }) => path);
      return {
        name: group[0].name,
        input: withRole("input"),
        output: withRole("output"),
        args: withRole("args"),
      };
    })
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/** What is wrong with it, or undefined if it is a pair. */
export function whyIncomplete({ input, output, args }: PairFiles): string | undefined {
  const several = [input, output, args].find(({ length }) => length > 1);
  if (several) return `${several.join(" and ")} are for the same pair. Keep one.`;
  if (output.length === 0) return `${[...input, ...args][0]} has no file of expected output beside it.`;
  return input.length + args.length > 0
    ? undefined
    : `${output[0]} has no file of input beside it. Add one, even if it is empty.`;
}

function recognise(path: string): { path: string; name: string; role: Role } | undefined {
  const prefixed = BY_PREFIX.exec(path);
  const match =
    BY_EXTENSION.exec(path) ??
    (prefixed && ["", (prefixed[1] ?? "") + (prefixed[3] ?? prefixed[4] ?? ""), prefixed[2]]) ??
    BY_SUFFIX.exec(path);
  if (!match) return undefined;
  const [, stem, word] = match;
  const name = stem.replace(ROLE_FOLDER, "$1").replace(/\/$/, "") || "pair";
  return { path, name, role: /^in/i.test(word) ? "input" : /^args/i.test(word) ? "args" : "output" };
}
