//! Marks that let the book keep an answer out of sight until the reader asks for it.

/// The search's index has only a page's text. These signs tell `search.js` which part is folded.
pub fn mark_folds(page: &str) -> String {
    page.replace("</summary>", "</summary><div hidden>⟦</div>")
        .replace("</details>", "<div hidden>⟧</div></details>")
}

/// Wraps the text under each heading, so that `book.css` can show one worked answer at a time.
pub fn wrap_each(page: &str) -> String {
    let mut sections = page.split("\n## ");
    let mut wrapped = sections.next().unwrap_or_default().to_string();
    for section in sections {
        let (heading, answer) = section.split_once('\n').unwrap_or((section, ""));
        wrapped += &format!("\n## {heading}\n\n<div class=\"answer\">\n\n{answer}\n\n</div>\n");
    }
    wrapped
}
