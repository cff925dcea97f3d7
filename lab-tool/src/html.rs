//! A diff as one self-contained page, side by side, for a projector.

use crate::source;
use anyhow::Result;
use similar::DiffTag;
use syntect::easy::HighlightLines;
use syntect::highlighting::{Theme, ThemeSet};
use syntect::html::{IncludeBackground, styled_line_to_highlighted_html};
use syntect::parsing::SyntaxSet;

/// How every such page starts, so that a later one may replace it.
pub const OPENING: &str = "<!DOCTYPE html>\n<meta name=\"generator\" content=\"cargo lab diff\">\n";

const STYLE: &str = "
body { font: 20px sans-serif; margin: 1em; color: black; background: white }
table { width: 100%; table-layout: fixed; border-collapse: collapse }
td { font: 19px/1.35 monospace; white-space: pre-wrap; overflow-wrap: anywhere; vertical-align: top }
td span { filter: brightness(.7) }
col.number { width: 3.4em }
td.number { color: #555; text-align: right; padding-right: .5em; user-select: none }
tbody { border-top: 6px solid #ddd }
.removed { background: #ffdfdc }
.added { background: #d5f7dc }
.none { background: #f3f3f3 }
";

const CONTEXT_LINES: usize = 3;

pub fn page(from: &str, to: &str, changes: &[[&str; 3]]) -> Result<String> {
    let painter = Painter {
        syntaxes: SyntaxSet::load_defaults_newlines(),
        theme: ThemeSet::load_defaults().themes["InspiredGitHub"].clone(),
    };
    let (from, to) = (escape(from), escape(to));
    let mut page = format!(
        "{OPENING}<meta charset=\"utf-8\">\n<title>{from} to {to}</title>\n<style>{STYLE}</style>\n<h1>{from} to {to}</h1>\n"
    );
    if changes.is_empty() {
        page += "<p>No difference.</p>\n";
    }
    for [file, old, new] in changes {
        page += &format!("<h2>{}</h2>\n<table>", escape(file));
        // A new file has no left side, so it gets the whole width.
        let sides = if old.is_empty() { 1 } else { 2 };
        page += &"<col class=\"number\"><col>".repeat(sides);
        let (left, right) = (painter.lines(file, old)?, painter.lines(file, new)?);
        for hunk in source::compare(old, new).grouped_ops(CONTEXT_LINES) {
            page += "<tbody>\n";
            for (tag, mut old, mut new) in hunk.iter().map(|op| op.as_tag_tuple()) {
                let changed = tag != DiffTag::Equal;
                for _ in 0..old.len().max(new.len()) {
                    let cells = [
                        cell(&left, old.next(), changed.then_some(("removed", '-'))),
                        cell(&right, new.next(), changed.then_some(("added", '+'))),
                    ];
                    page += &format!("<tr>{}</tr>\n", cells[2 - sides..].concat());
                }
            }
            page += "</tbody>";
        }
        page += "</table>\n";
    }
    Ok(page)
}

/// A change has a sign as well as a colour, for a washed-out projector.
fn cell(lines: &[String], index: Option<usize>, change: Option<(&str, char)>) -> String {
    let Some(index) = index else {
        return "<td class=\"none\" colspan=\"2\"></td>".into();
    };
    let ((class, sign), number, line) = (change.unwrap_or(("", ' ')), index + 1, &lines[index]);
    format!("<td class=\"number {class}\">{number} {sign}</td><td class=\"{class}\">{line}</td>")
}

struct Painter {
    syntaxes: SyntaxSet,
    theme: Theme,
}

impl Painter {
    /// Each line as HTML, escaped and coloured.
    fn lines(&self, file: &str, text: &str) -> Result<Vec<String>> {
        let syntax = self
            .syntaxes
            .find_syntax_by_extension(file.rsplit('.').next().unwrap());
        let syntax = syntax.unwrap_or(self.syntaxes.find_syntax_plain_text());
        let mut highlighter = HighlightLines::new(syntax, &self.theme);
        let paint = |line| {
            let parts = highlighter.highlight_line(line, &self.syntaxes)?;
            Ok(styled_line_to_highlighted_html(&parts, IncludeBackground::No)?.replace('\n', ""))
        };
        text.split_inclusive('\n').map(paint).collect()
    }
}

fn escape(text: &str) -> String {
    let mut html = String::new();
    pulldown_cmark_escape::escape_html(&mut html, text).unwrap();
    html
}
