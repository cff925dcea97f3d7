//! One student's page, which names nobody else and so can be sent to them.

use super::frame::{About, framed, sentence};
use crate::assessment::{Assessment, Excerpt, Fault, NewCode};
use crate::mark::Part;
use lab_tool::html::{escape, painted};

const MOST_MESSAGES: usize = 10;
const LONGEST_MESSAGE: usize = 4000;
/// The old lines that are shown on each side of a new one.
const CONTEXT_LINES: usize = 3;

pub fn page(about: &About, name: &str, taken: &str, work: &Assessment) -> String {
    let mut body = match (work.mark(), &work.withheld) {
        (Some(mark), _) => format!("<p class=\"mark\"><b>{mark}</b> out of 100</p>\n"),
        (None, Some(reason)) => format!(
            "<p class=\"mark\">No automatic mark: {}.</p>\n",
            sentence(reason)
        ),
        (None, None) => "<p class=\"mark\">Your lecturer will complete this mark.</p>\n".into(),
    };
    body.extend(work.fault.as_ref().map(fault));
    if !work.parts.is_empty() {
        body += &parts(&work.parts, work.withheld.is_none());
    }
    body += &messages("Your own tests that fail", &work.failed_tests);
    body += &messages("The compiler's warnings", &work.warnings);
    if !work.new_code.is_empty() {
        body += "<h2>Your new code</h2>\n<p>A + marks each line that differs from our version of the game that you began with.</p>\n";
        body.extend(work.new_code.iter().map(new_code));
    }
    if !taken.is_empty() {
        body += &format!("<p>The code that was marked: {}.</p>\n", escape(taken));
    }
    framed(about, &format!("{name}: {}", about.task), "student", &body)
}

fn fault(fault: &Fault) -> String {
    let mut html = format!(
        "<section id=\"fault\">\n<h2>{}</h2>\n<p><b>What happened:</b> {}</p>\n",
        sentence(&fault.heading),
        sentence(&fault.what_happened)
    );
    html.extend(fault.excerpts.iter().map(excerpt));
    html += "<h3>What to do next</h3>\n<ol id=\"next\">\n";
    html.extend(
        fault
            .advice
            .iter()
            .map(|it| format!("<li>{}</li>\n", sentence(it))),
    );
    html += "</ol>\n";
    html.extend(fault.picture.as_deref());
    if !fault.output.is_empty() {
        html += &format!("<h3>What was printed</h3>\n{}", pre(&fault.output));
    }
    html + "</section>\n"
}

fn excerpt(excerpt: &Excerpt) -> String {
    let mut html = format!(
        "<figure>\n<figcaption><b>Your code,</b> at line {} of <code>{}</code>. {}</figcaption>\n<div class=\"code\">",
        excerpt.line,
        escape(&excerpt.file),
        sentence(&excerpt.reason)
    );
    for (number, line) in (excerpt.first_line..).zip(painted(true, &excerpt.text)) {
        let (class, sign) = if number == excerpt.line {
            ("here", "▶")
        } else {
            ("near", "")
        };
        html +=
            &format!("<div class=\"{class}\"><span>{sign}{number}</span><code>{line}</code></div>");
    }
    html + "</div>\n</figure>\n"
}

fn new_code(code: &NewCode) -> String {
    let mut html = format!(
        "<h3><code>{}</code></h3>\n<div class=\"code\">",
        escape(&code.file)
    );
    let is_new = |index| code.new_lines.binary_search(&index).is_ok();
    let mut next = 0;
    for (index, line) in painted(true, code.text.trim_end()).iter().enumerate() {
        if !(index.saturating_sub(CONTEXT_LINES)..=index + CONTEXT_LINES).any(is_new) {
            continue;
        }
        if index > next {
            html += "<div><span>⋮</span></div>";
        }
        let (class, sign) = if is_new(index) {
            ("here", "+")
        } else {
            ("near", "")
        };
        next = index + 1;
        html +=
            &format!("<div class=\"{class}\"><span>{sign}{next}</span><code>{line}</code></div>");
    }
    html + "</div>\n"
}

/// While the mark is withheld, it says what passed but gives no marks.
fn parts(parts: &[Part], gives_marks: bool) -> String {
    let total: u32 = parts.iter().map(|it| it.worth).sum();
    let share = |worth: u32| (1000.0 * f64::from(worth) / f64::from(total)).round() / 10.0;
    let mut html = String::from("<h2>Part by part</h2>\n<table id=\"parts\">\n");
    for part in parts {
        let (class, result) = match part.earned {
            None => ("open", "to be marked"),
            Some(earned) if earned == part.worth => ("passes", "✓ passes"),
            Some(_) => ("fails", "✗ not yet"),
        };
        let marks = part.earned.filter(|_| gives_marks);
        let marks = marks.map(|it| format!("<br>{} of {}", share(it), share(part.worth)));
        html += &format!(
            "<tr><td><b>{}</b><br>{}</td><td class=\"{class}\">{result}{}</td></tr>\n",
            sentence(&part.title),
            sentence(&part.failure),
            marks.unwrap_or_default()
        );
    }
    html + "</table>\n"
}

fn messages(heading: &str, all: &[String]) -> String {
    if all.is_empty() {
        return String::new();
    }
    let shown = String::from_iter(all.iter().take(MOST_MESSAGES).map(|it| pre(it)));
    format!(
        "<h2>{heading}: {}</h2>\n<p>These do not change the automatic mark.</p>\n{shown}",
        all.len()
    )
}

fn pre(text: &str) -> String {
    let text = String::from_iter(text.trim_end().chars().take(LONGEST_MESSAGE));
    format!("<pre>{}</pre>\n", escape(&text))
}
