// Sorts and filters the class's table, and steps through the pages of the rows that it shows.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
function one(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}`);
  return element;
}

const body = one("#rows tbody", HTMLTableSectionElement);
const search = one("#find", HTMLInputElement);
const show = one("#show", HTMLSelectElement);
const viewer = one("#viewer", HTMLDialogElement);
const previous = one("#previous", HTMLButtonElement);
const following = one("#following", HTMLButtonElement);
const shown = () => Array.from(body.rows).filter((row) => !row.hidden);
let position = 0;

function filter() {
  const wanted = search.value.trim().toLowerCase();
  for (const row of Array.from(body.rows)) {
    const isOfKind = show.value === "" || row.classList.contains(show.value);
    row.hidden = !isOfKind || !(row.textContent ?? "").toLowerCase().includes(wanted);
  }
  one("#count", HTMLOutputElement).value = `${shown().length} of ${body.rows.length}`;
}

/** @param {HTMLTableCellElement} heading */
function sortBy(heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of headings) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  /** @param {HTMLTableRowElement} row */
  const text = (row) => row.cells[heading.cellIndex].textContent ?? "";
  body.append(...Array.from(body.rows).sort((a, b) => sign * compare(text(a), text(b))));
}

/** @param {number} index */
function view(index) {
  const rows = shown();
  const link = rows[index]?.querySelector("a");
  if (!link) return;
  position = index;
  previous.disabled = index === 0;
  following.disabled = index === rows.length - 1;
  one("#position", HTMLOutputElement).value = `${index + 1} of ${rows.length}. ${rows[index].dataset.doubt}`;
  one("iframe", HTMLIFrameElement).src = link.href;
  if (!viewer.open) viewer.showModal();
}

const headings = Array.from(one("#rows thead tr", HTMLTableRowElement).cells);
for (const heading of headings) heading.addEventListener("click", () => sortBy(heading));
search.addEventListener("input", filter);
show.addEventListener("change", filter);
one("#step", HTMLButtonElement).addEventListener("click", () => view(0));
one("#close", HTMLButtonElement).addEventListener("click", () => viewer.close());
previous.addEventListener("click", () => view(position - 1));
following.addEventListener("click", () => view(position + 1));
addEventListener("keydown", (event) => {
  if (viewer.open && event.key === "ArrowLeft") view(position - 1);
  if (viewer.open && event.key === "ArrowRight") view(position + 1);
});
// Paper has no way to open a fold.
addEventListener("beforeprint", () => {
  for (const fold of Array.from(document.querySelectorAll("details"))) fold.open = true;
});
filter();
