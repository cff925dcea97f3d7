// @ts-check
"use strict";

// mdBook's search ignores signs and short words, such as those of `if let` and `3-2`, and it
// shows what is folded. It has no setting for either, so this wraps the index that it loads.

/** @typedef {{ id: string, title: string, body: string }} Section */

// The index comes as a script. With `capture`, this hears of it just before mdBook does.
document.addEventListener(
  "load",
  (event) => {
    if (event.target !== document.getElementById("mdbook-search-index")) return;
    const { Index } = /** @type {any} */ (window).elasticlunr;
    const load = Index.load.bind(Index);
    Index.load = (/** @type {any} */ saved) => wrap(load(saved), saved);
  },
  { capture: true },
);

function wrap(/** @type {any} */ index, /** @type {any} */ saved) {
  /** @type {Section[]} In the order of the book. */
  const sections = Object.values(saved.documentStore.docs);
  return {
    search(/** @type {string} */ query, /** @type {object} */ options) {
      // The rest of a pasted error has the student's own names in it.
      const phrase = query.match(/\bE\d{4}\b/i)?.[0] ?? query;
      /** @type {Section[]} */
      const loose = index.search(phrase, options).map((/** @type {any} */ hit) => sections[hit.ref]);
      const hits = new Set([...withPhrase(sections, phrase), ...loose]);
      return [...hits].map((hit) => ({ ref: hit.id, doc: { ...hit, body: preview(hit.body, phrase) } }));
    },
  };
}

/** Whether the phrase is in the text, and starts where a word starts. */
function hasPhrase(/** @type {string} */ text, /** @type {string} */ phrase) {
  // The index has spaces wherever code changes colour.
  const parts = phrase.match(/\w+|\S/g) ?? [];
  const pattern = parts.map((part) => (/\w/.test(part) ? `\\b${part}` : `\\${part}`)).join("\\s*");
  return new RegExp(pattern, "i").test(text);
}

/** Headings come first, and then steps and exercises: the earliest is the one that teaches it. */
function withPhrase(/** @type {Section[]} */ sections, /** @type {string} */ phrase) {
  const inBody = sections.filter((section) => hasPhrase(section.body, phrase));
  return [
    ...sections.filter((section) => hasPhrase(section.title, phrase)),
    ...inBody.filter((section) => /^(Step|Exercise) \d/.test(section.title)),
    ...inBody,
  ];
}

/** What a result may show. The preprocessor puts each fold's contents between ⟦ and ⟧. */
function preview(/** @type {string} */ body, /** @type {string} */ phrase) {
  const innermostFold = /⟦[^⟦⟧]*⟧/;
  let shown = body;
  while (innermostFold.test(shown)) shown = shown.replace(innermostFold, "");
  return hasPhrase(body, phrase) && !hasPhrase(shown, phrase) ? "The match is inside a fold." : shown;
}
