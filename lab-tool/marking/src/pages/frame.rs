//! What every page has round its own content.

use lab_tool::html::escape;

const STYLE: &str = include_str!("page.css");

pub struct About {
    /// Such as `sheet 5`.
    pub task: String,
    pub date: String,
    pub commit: String,
}

pub fn framed(about: &About, title: &str, class: &str, body: &str) -> String {
    let [title, date, commit] = [title, &about.date, &about.commit].map(escape);
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
        <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
        <title>{title}</title>\n<style>\n{STYLE}</style>\n<main class=\"{class}\">\n<h1>{title}</h1>\n{body}\
        <footer>Marked on {date}, with the course at commit {commit}.</footer>\n</main>\n</html>\n"
    )
}

/// Escapes a sentence, and sets what it has in backticks as code.
pub fn sentence(text: &str) -> String {
    let part = |(index, part)| match index % 2 {
        0 => escape(part),
        _ => format!("<code>{}</code>", escape(part)),
    };
    text.split('`').enumerate().map(part).collect()
}
