import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { decodeText } from "../common/decode";
import { isWithin, nameWithin } from "../intake/paths";
import { type Files, readFiles } from "./files";

/** Files of the kit, with the folder that they came from and the one that they are in now. */
export interface Moved {
  from?: string;
  to: string;
  files: Files;
}

export interface Handout {
  name?: string;
  files: Files;
}

/** handout.md, handout.pdf or the like, and the pictures beside it that it shows. */
export function handoutIn(folder: string, referenceFolder: string, moved: readonly Moved[]): Handout {
  const files = readFiles(folder, ["[Hh]andout.{md,txt,pdf,html,docx}"]);
  const names = [...files.keys()];
  const name = names.find((each) => each.endsWith(".md")) ?? names.at(0);
  if (!name || !/\.(md|html)$/.test(name)) return { name, files };

  const text = decodeText(readFileSync(path.join(folder, name)));
  for (const [, link] of text.matchAll(/(?:\]\(<?|src=")([^)">\n]+\.(?:png|jpe?g|gif|svg|webp))/gi)) {
    const picture = targetOf(link, folder);
    const isOurs = isWithin(folder, picture) && existsSync(picture) && statSync(picture).isFile();
    if (isOurs && !isWithin(realpathSync(referenceFolder), realpathSync(picture)))
      files.set(nameWithin(folder, picture), readFileSync(picture));
  }
  if (name.endsWith(".md")) files.set(name, relinked(text, folder, moved));
  return { name, files };
}

/** A link to the starter, the provided code or a spec follows it into the kit. */
function relinked(markdown: string, folder: string, moved: readonly Moved[]): string {
  return markdown.replace(/(?<!!)\[([^\]\n]*)\]\(([^)\s:#]+)\)/g, (whole, label: string, link: string) => {
    const target = targetOf(link, folder);
    const homes = moved.filter(({ from }) => from !== undefined && isWithin(from, target));
    if (homes.length === 0 || !existsSync(target)) return whole;
    const home = homes.find(({ from, files }) => files.has(nameWithin(from!, target)));
    return home ? `[${label}](${encodeURI(`${home.to}/${nameWithin(home.from!, target)}`)})` : label;
  });
}

function targetOf(link: string, folder: string): string {
  return path.join(folder, link.replaceAll("%20", " "));
}
