import type { Program } from "../languages/language";
import { languageNamed } from "../languages/registry";
import { CodeGraph } from "./code-graph";
import { Names } from "./names";

const graphs = new WeakMap<Program, CodeGraph>();

export function graphOf(program: Program): CodeGraph {
  if (!graphs.has(program)) {
    const language = languageNamed(program.language);
    const sources = program.sources.filter(({ path }) => language.isSource(path));
    graphs.set(program, new CodeGraph(new Names(sources, language.dialect, program.libraryNames?.())));
  }
  return graphs.get(program)!;
}
