import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";

/** An inline style or script, and the hash by which the page's Content Security Policy allows it. */
export interface Asset {
  code: string;
  source: string;
}

export type Assets = Record<"studentStyle" | "classStyle" | "classScript" | "similarStyle", Asset>;

/** Reads the built files of browser/. */
export function readAssets(packageRoot: string): Assets {
  const read = (name: string): Asset => {
    const code = readFileSync(path.join(packageRoot, "dist/pages", name), "utf8").trim();
    return { code, source: `'sha256-${hash("sha256", code, "base64")}'` };
  };
  return {
    studentStyle: read("student.css"),
    classStyle: read("class.css"),
    classScript: read("class.js"),
    similarStyle: read("similar.css"),
  };
}
