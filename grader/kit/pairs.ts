import type { Assignment } from "../assignment/assignment";
import type { Manifest } from "../assignment/manifest";
import type { Files } from "./files";

/** The visible pairs, each with settings of its own, so that no pattern says anything about a hidden one. */
export function copyPairs({ pairs }: Assignment): { files: Files; settings: Manifest["pairs"] } {
  const visible = pairs.filter(({ settings }) => !settings.hidden);
  const files = visible.flatMap(({ name, input, output, files: given }): [string, string][] => [
    [`${name}.in`, input],
    [`${name}.out`, output],
    ...given.map(({ path, text }): [string, string] => [`${name}.files/${path}`, text]),
  ]);
  const settings =
    visible.length > 0
      ? Object.fromEntries(visible.map(({ name, settings }) => [`/${name}`, settings]))
      : undefined;
  return { files: new Map(files), settings };
}
