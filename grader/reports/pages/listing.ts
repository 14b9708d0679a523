// A student's whole source on their page, and links into it.

import type { Evidence, OwnFile, SubmissionResult } from "../../results/results";
import { highlightedLines } from "./highlight";
import { type Content, joined, type Markup, markup } from "./markup";
import { nameOf } from "./parts";

export class Listing {
  private readonly files: OwnFile[];
  private readonly failing: Set<string | undefined>;
  /** Only these lines need an anchor. */
  private readonly linked = new Set<string>();

  constructor({ files = [], source, checks }: SubmissionResult) {
    this.files = files;
    const places = checks.flatMap(({ evidence }) => evidence?.location ?? []);
    if (source?.failingLine) places.push({ file: source.file, line: source.failingLine, text: "" });
    this.failing = new Set(places.map(({ file, line }) => this.anchorOf(file, line)));
  }

  get isEmpty(): boolean {
    return this.files.length === 0;
  }

  /** Links to the line that failed, the method that was called, and its helpers. */
  linksFor({ location, source, functions = [] }: Evidence = {}): Content {
    const line =
      location?.line ?? source?.failingLine ?? (functions.length === 0 ? source?.firstLine : undefined);
    const file = location?.file ?? source?.file;
    const places = [...(file && line ? [{ name: `${file}:${line}`, file, line }] : []), ...functions];
    const links = places.flatMap(({ name, file, line }) => {
      const anchor = this.anchorOf(file, line);
      if (anchor) this.linked.add(anchor);
      return anchor ? markup`<a href="#${anchor}"><code>${name}</code></a>` : [];
    });
    return links.length > 0 && markup`<p class="places">In your code: ${joined(links, ", ")}</p>`;
  }

  /** Call it after `linksFor`. */
  render(): Markup[] {
    return this.files.map((file) => {
      const lines = highlightedLines(file).map((code, index) => {
        const anchor = this.anchorOf(file.path, index + 1)!;
        const id = this.linked.has(anchor) && markup` id="${anchor}"`;
        return this.failing.has(anchor)
          ? markup`<mark class="line" data-number="${index + 1}"${id}>${code}\n</mark>`
          : markup`<span class="line" data-number="${index + 1}"${id}>${code}\n</span>`;
      });
      return markup`
        <details class="source listing"${!file.unused && markup` open`}>
          <summary>${nameOf(file.path)}${file.unused && markup` <span class="tag">not graded</span>`}</summary>
          <pre><code>${lines}</code></pre>
        </details>`;
    });
  }

  private anchorOf(path: string, line: number): string | undefined {
    const index = this.files.findIndex((file) => file.path === path);
    return index < 0 ? undefined : `file${index + 1}-line${line}`;
  }
}
