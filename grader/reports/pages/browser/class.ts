// Sorts and filters the table of index.html.

const section = document.getElementById("submissions")!;
const form = section.querySelector("form")!;
const search = form.querySelector("input")!;
const menus = [...form.querySelectorAll("select")];
const counter = section.querySelector("[role=status]")!;
const headings = [...section.querySelectorAll<HTMLTableCellElement>("thead th")];
const body = section.querySelector("tbody")!;
const wholeCount = counter.textContent;
// "s9" goes before "s10".
const collator = new Intl.Collator(undefined, { numeric: true });

const rows = [...body.rows].map((element) => ({
  element,
  text: searchable(element.textContent),
  filters: element.dataset.filters!.split(" "),
}));

/** So that "zoe" finds Zoë. */
function searchable(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function filter(): void {
  const words = searchable(search.value).split(/\s+/);
  const keys = menus.map(({ value }) => value).filter(Boolean);
  let shown = 0;
  for (const { element, text, filters } of rows) {
    const matches = words.every((word) => text.includes(word)) && keys.every((key) => filters.includes(key));
    element.hidden = !matches;
    if (matches) shown++;
  }
  counter.textContent = shown === rows.length ? wholeCount : `${shown} of ${wholeCount}`;
}

function sortBy(heading: HTMLTableCellElement): void {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const each of headings) each.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const sorted = rows
    .map(({ element }) => {
      const cell = element.cells[heading.cellIndex];
      const name = element.cells[0].textContent;
      return { element, name, rank: Number(cell.dataset.rank ?? 0), text: cell.textContent };
    })
    .sort(
      (a, b) =>
        sign * (a.rank - b.rank || collator.compare(a.text, b.text)) || collator.compare(a.name, b.name),
    );
  // Taking the rows out all at once is much quicker than moving each.
  body.replaceChildren();
  for (const { element } of sorted) body.append(element);
}

function showOnly(key: string): void {
  search.value = "";
  for (const menu of menus) menu.value = [...menu.options].some(({ value }) => value === key) ? key : "";
  filter();
}

for (const heading of headings) {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  button.addEventListener("click", () => sortBy(heading));
  heading.append(button);
}
for (const link of document.querySelectorAll<HTMLElement>("[data-filter]")) {
  link.addEventListener("click", () => showOnly(link.dataset.filter!));
}
form.addEventListener("input", filter);
form.addEventListener("reset", () => showOnly(""));
form.addEventListener("submit", (event) => event.preventDefault());
form.hidden = false;
sortBy(headings[0]);

export {};
