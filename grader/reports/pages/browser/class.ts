// Sorts and filters the table of index.html. Its state is in the address, since Back loads a file afresh.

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

/** The letters whose accents Unicode does not take apart. */
const PLAIN: Record<string, string> = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };

const rows = [...body.rows].map((element) => ({
  element,
  name: searchable(element.cells[0].textContent),
  filters: element.dataset.filters!.split(" "),
}));

/** A column's number from 1, negative if it descends. */
let order = 1;

/** So that "zoe" finds Zoë, and "obrien" O'Brien. */
function searchable(text: string): string {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "");
  return plain.replace(/[øłđðıßæœ]/g, (letter) => PLAIN[letter]);
}

function chosenFilters(): string[] {
  return menus.map(({ value }) => value).filter(Boolean);
}

function filter(): void {
  const words = searchable(search.value).split(/[\s,]+/);
  const keys = chosenFilters();
  let shown = 0;
  for (const { element, name, filters } of rows) {
    const matches = words.every((word) => name.includes(word)) && keys.every((key) => filters.includes(key));
    element.hidden = !matches;
    if (matches) shown++;
  }
  counter.textContent = shown === rows.length ? wholeCount : `${shown} of ${wholeCount}`;
  remember();
}

function sort(newOrder: number): void {
  order = newOrder;
  const [sign, column] = [Math.sign(order), Math.abs(order) - 1];
  for (const each of headings) each.removeAttribute("aria-sort");
  headings[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const sorted = rows
    .map(({ element }) => {
      const cell = element.cells[column];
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
  remember();
}

function showOnly(keys: string[], text = ""): void {
  search.value = text;
  for (const menu of menus)
    menu.value = [...menu.options].find(({ value }) => keys.includes(value))?.value ?? "";
  filter();
}

function remember(): void {
  const address = new URL(location.href);
  address.search = new URLSearchParams([
    ...(search.value ? [["search", search.value]] : []),
    ...chosenFilters().map((key) => ["filter", key]),
    ...(order === 1 ? [] : [["sort", String(order)]]),
  ]).toString();
  if (address.href !== location.href) history.replaceState(null, "", address);
}

function restore(): void {
  const saved = new URLSearchParams(location.search);
  const savedOrder = Number(saved.get("sort"));
  showOnly(saved.getAll("filter"), saved.get("search") ?? "");
  sort(Math.abs(savedOrder) - 1 in headings ? savedOrder : 1);
}

for (const [index, heading] of headings.entries()) {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  button.addEventListener("click", () => sort(order === index + 1 ? -order : index + 1));
  heading.append(button);
}
for (const link of document.querySelectorAll<HTMLElement>("[data-filter]")) {
  link.addEventListener("click", () => showOnly([link.dataset.filter!]));
}
form.addEventListener("input", filter);
form.addEventListener("reset", () => showOnly([]));
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("popstate", restore);
form.hidden = false;
restore();

export {};
