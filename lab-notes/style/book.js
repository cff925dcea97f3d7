// @ts-check
"use strict";

// The Copy buttons. A page on plain http has no `navigator.clipboard`, so use mdBook's library.
const { ClipboardJS } = /** @type {any} */ (window);
new ClipboardJS("button.copy").on("success", (/** @type {any} */ event) => {
  event.clearSelection();
  event.trigger.textContent = "Copied";
});
for (const button of document.querySelectorAll("button.copy")) {
  // The word is not in the HTML, where the search would find it.
  button.textContent = "Copy";
  button.addEventListener("blur", () => (button.textContent = "Copy"));
}

// The side bar's button is a label, which the keyboard cannot reach.
const barButton = /** @type {HTMLLabelElement} */ (document.getElementById("mdbook-sidebar-toggle"));
barButton.tabIndex = 0;
barButton.role = "button";
barButton.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  barButton.click();
});

// The side bar changes how the lines wrap, so hold the first line under the menu in its place.
barButton.addEventListener("click", () => {
  const menuHeight = barButton.offsetHeight;
  const top = (/** @type {Element} */ part) => part.getBoundingClientRect().top;
  const parts = [...document.querySelectorAll("main :is(h1, h2, h3, p, li, tr, .line)")];
  const first = parts.find((part) => part.checkVisibility() && top(part) >= menuHeight);
  if (!first) return;
  const before = top(first);
  barButton.control?.addEventListener("change", () => scrollBy(0, top(first) - before), { once: true });
});

// mdBook's printer icon leads to the whole book, with every answer.
const printer = /** @type {HTMLAnchorElement} */ (document.querySelector("a:has(#print-button)"));
printer.href = "#";
printer.title = printer.ariaLabel = "Print this page";
printer.addEventListener("click", (event) => {
  event.preventDefault();
  window.print();
});

// Paper has no folds, so hints and answers become numbered notes at the end.
window.addEventListener("beforeprint", () => {
  /** @type {HTMLElement} */
  const notes = document.createElement("section");
  notes.id = "notes";
  const folds = document.querySelectorAll("details");
  // Number them all first, because a fold may hold another.
  folds.forEach((fold, index) => fold.children[0].setAttribute("data-note", String(index + 1)));
  folds.forEach((fold, index) => {
    const [summary, ...inside] = fold.children;
    const heading = document.createElement("h4");
    heading.textContent = `Note ${index + 1}: ${summary.textContent}`;
    notes.append(heading, ...inside.map((part) => part.cloneNode(true)));
  });
  if (notes.hasChildNodes()) document.querySelector("main")?.append(notes);
});
window.addEventListener("afterprint", () => document.getElementById("notes")?.remove());
