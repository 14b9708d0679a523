import { readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import ts = require("typescript");
import { ROOT } from "./workspace";

/** Type-only imports count too, since a reader has to follow them. */
function importsOf(file: string): string[] {
  const { importedFiles } = ts.preProcessFile(readFileSync(path.join(ROOT, file), "utf8"));
  return importedFiles
    .filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => path.posix.join(path.posix.dirname(file), `${fileName}.ts`));
}

function cyclesIn(graph: Map<string, string[]>): string[] {
  const cycles: string[] = [];
  const done = new Set<string>();
  const visit = (file: string, importers: string[]) => {
    if (importers.includes(file))
      cycles.push([...importers.slice(importers.indexOf(file)), file].join(" > "));
    if (importers.includes(file) || done.has(file)) return;
    for (const imported of graph.get(file) ?? []) visit(imported, [...importers, file]);
    done.add(file);
  };
  for (const file of graph.keys()) visit(file, []);
  return cycles;
}

test("a cycle is found", () => {
  const graph = new Map(Object.entries({ a: ["b"], b: ["c"], c: ["b"] }));
  expect(cyclesIn(graph)).toEqual(["b > c > b"]);
});

test("no source file imports itself through others", () => {
  const files = globSync(["grader/**/*.ts", "specs/**/*.ts"], { cwd: ROOT, ignore: ["**/*.test.ts"] });
  expect(files).toContain("grader/grading/engine.ts");
  expect(cyclesIn(new Map(files.map((file) => [file, importsOf(file)])))).toEqual([]);
});
