import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { decodeText } from "../common/decode";
import { isWithin } from "../intake/paths";
import { type Files, readFiles } from "./files";

/** handout.md, handout.pdf or the like, and the pictures beside it that it shows. */
export function handoutIn(folder: string, referenceFolder: string): { name?: string; files: Files } {
  const files = readFiles(folder, ["[Hh]andout.{md,txt,pdf,html,docx}"]);
  const [name] = [...files.keys()].sort((a, b) => Number(b.endsWith(".md")) - Number(a.endsWith(".md")));
  const text = name && /\.(md|html)$/.test(name) ? decodeText(readFileSync(path.join(folder, name))) : "";
  for (const [, link] of text.matchAll(/(?:\]\(<?|src=")([^)">\n]+\.(?:png|jpe?g|gif|svg|webp))/gi)) {
    const picture = path.join(folder, link.replaceAll("%20", " "));
    const isOurs = isWithin(folder, picture) && existsSync(picture) && statSync(picture).isFile();
    if (isOurs && !isWithin(realpathSync(referenceFolder), realpathSync(picture)))
      files.set(path.relative(folder, picture).split(path.sep).join("/"), readFileSync(picture));
  }
  return { name, files };
}
