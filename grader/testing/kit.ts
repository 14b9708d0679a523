import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { grade, type RunOptions } from "./command";
import { folderWith } from "./workspace";

/** Runs `grade kit`, and expects it to succeed. */
export async function makeKit(
  args: string[],
  options?: RunOptions,
): Promise<{ kit: string; stdout: string }> {
  const kit = folderWith();
  const { code, stdout, stderr } = await grade(["kit", ...args, "--out", kit], options);
  if (code !== 0) throw new Error(`No kit was written. Exit ${code}: ${stderr}`);
  return { kit, stdout };
}

/**
 * Returns a function that finds the files whose name or contents contain a text. It unpacks tarballs and ignores
 * whitespace.
 */
export function searchIn(folder: string): (text: string) => string[] {
  const squeezed = (text: string): string => text.replace(/\s+/g, "");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(path.join(folder, name)).isFile())
    .map((name) => {
      const bytes = readFileSync(path.join(folder, name));
      return { name, all: squeezed(name + String(name.endsWith(".tgz") ? gunzipSync(bytes) : bytes)) };
    });
  return (text) => files.filter(({ all }) => all.includes(squeezed(text))).map(({ name }) => name);
}
