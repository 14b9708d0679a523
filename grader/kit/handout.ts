import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { decodeText } from "../common/decode";
import { isWithin, nameWithin } from "../intake/paths";
import { type Files, readFiles } from "./files";

/** Files that were copied from a folder of the course to a folder of the kit. */
export interface CopiedFolder {
  from?: string;
  to: string;
  files: Files;
}

export interface Handout {
  name?: string;
  files: Files;
}

/** In Markdown or HTML. */
const IMAGE_LINK = /(?:\]\(<?|src=")([^)">\n]+\.(?:png|jpe?g|gif|svg|webp))/gi;
/** A Markdown link to a file, other than an image. */
const LOCAL_LINK = /(?<!!)\[([^\]\n]*)\]\(([^)\s:#]+)\)/g;

/** Finds the handout, such as handout.md or handout.pdf, and the images in its folder that it shows. */
export function handoutIn(
  folder: string,
  referenceFolder: string | undefined,
  copied: readonly CopiedFolder[],
): Handout {
  const files = readFiles(folder, ["[Hh]andout.{md,txt,pdf,html,docx}"]);
  const names = [...files.keys()];
  const name = names.find((each) => each.endsWith(".md")) ?? names.at(0);
  if (!name || !/\.(md|html)$/.test(name)) return { name, files };

  const text = decodeText(readFileSync(path.join(folder, name)));
  for (const [, link] of text.matchAll(IMAGE_LINK)) {
    const image = targetOf(link, folder);
    const isInFolder = isWithin(folder, image) && existsSync(image) && statSync(image).isFile();
    if (isInFolder && !(referenceFolder && isWithin(realpathSync(referenceFolder), realpathSync(image))))
      files.set(nameWithin(folder, image), readFileSync(image));
  }
  if (name.endsWith(".md")) files.set(name, rewriteLinks(text, folder, copied));
  return { name, files };
}

/** Points each link to the starter, the provided code or a spec at the kit's copy. With no copy, only the label stays. */
function rewriteLinks(markdown: string, folder: string, copied: readonly CopiedFolder[]): string {
  return markdown.replace(LOCAL_LINK, (whole, label: string, link: string) => {
    const target = targetOf(link, folder);
    const candidates = copied.filter(({ from }) => from !== undefined && isWithin(from, target));
    if (candidates.length === 0 || !existsSync(target)) return whole;
    const folderWithCopy = candidates.find(({ from, files }) => files.has(nameWithin(from!, target)));
    if (!folderWithCopy) return label;
    const copy = `${folderWithCopy.to}/${nameWithin(folderWithCopy.from!, target)}`;
    return `[${label}](${encodeURI(copy)})`;
  });
}

function targetOf(link: string, folder: string): string {
  return path.join(folder, link.replaceAll("%20", " "));
}
