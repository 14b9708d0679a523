import { groupBy } from "../../common/group";
import { isClutter } from "../../intake/inventory";
import type { Entry, Piece } from "./entry";
import type { Listed } from "./zip-index";

export const LEADS_OUTSIDE = "has a path that leads outside the submission";

interface Item {
  steps: string[];
  isFolder: boolean;
  content: Listed;
}

/**
 * Presents a zip's index as a tree. `..` is never followed, so an entry stays with the student whose name starts
 * its path.
 */
export function entryOfZip(name: string, listed: readonly Listed[]): Entry {
  return entryOf(name, listed.map(itemOf), 0);
}

function itemOf(content: Listed): Item {
  const { name } = content;
  const steps = name.split("/").filter((step) => step !== "" && step !== ".");
  const leadsOutside = /^(\/|[a-z]:\/)/i.test(name) || steps.includes("..");
  return {
    steps: steps.filter((step) => step !== ".."),
    isFolder: name.endsWith("/"),
    content: leadsOutside ? { name, problem: LEADS_OUTSIDE } : content,
  };
}

function entryOf(name: string, items: Item[], depth: number): Entry {
  return {
    name,
    isFolder: depth === 0 || items.some(({ steps, isFolder }) => isFolder || steps.length > depth),
    children(): Entry[] {
      const byName = groupBy(items, ({ steps }) => steps.at(depth));
      return [...byName]
        .filter(([step]) => !isClutter(step))
        .map(([step, within]) => entryOf(step, within, depth + 1));
    },
    pieces: () =>
      items.flatMap(({ steps, isFolder, content }): Piece[] => {
        if ((isFolder && "place" in content) || steps.slice(depth).some(isClutter)) return [];
        const below = steps.slice(depth).join("/");
        return ["place" in content ? { below, place: content.place } : { below, problem: content.problem }];
      }),
  };
}
