import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./workspace";

const DOCS = readdirSync(path.join(ROOT, "docs"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".md"))
  .map((name) => path.join("docs", name));

test.each(["README.md", "CHANGELOG.md", ...DOCS])("every relative link in %s resolves", (name) => {
  const page = path.join(ROOT, name);
  const broken = relativeLinksIn(page).filter((link) => !resolves(link, page));
  expect(broken).toEqual([]);
});

function relativeLinksIn(page: string): string[] {
  const prose = withoutCodeBlocks(page).replace(/`[^`]*`/g, "");
  const links = [...prose.matchAll(/\]\(([^)\s]+)\)/g)].map(([, link]) => link);
  return links.filter((link) => !/^[a-z]+:/.test(link));
}

function resolves(link: string, page: string): boolean {
  const [file, anchor] = link.split("#");
  const target = file ? path.resolve(path.dirname(page), file) : page;
  if (!existsSync(target)) return false;
  return !anchor || anchorsIn(target).includes(anchor);
}

/** The anchors that GitHub makes from a page's headings. */
function anchorsIn(page: string): string[] {
  return [...withoutCodeBlocks(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function withoutCodeBlocks(page: string): string {
  return readFileSync(page, "utf8").replace(/^```[^]*?^```/gm, "");
}
