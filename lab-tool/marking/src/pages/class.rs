//! The marker's page: who needs a look, where the class is stuck, and everybody's row.

use super::frame::{About, framed, sentence};
use crate::mark::Part;
use crate::row::Row;
use lab_tool::html::escape;

const SCRIPT: &str = include_str!("class.js");
const HEADINGS: [&str; 5] = ["Name", "Mark", "First fault", "Step reached", "Same as"];

const FILTERS: &str = r#"<p class="controls"><label>Find <input id="find" type="search"></label>
<label>Show <select id="show"><option value="">everybody<option value="look">needs a look
<option value="below">has lost marks<option value="late">late<option value="same">same as another</select></label>
<button id="step">Step through these</button> <output id="count"></output></p>
"#;
const VIEWER: &str = r#"<dialog id="viewer" aria-label="A student's page"><p class="controls">
<button id="previous">Previous</button> <button id="following">Next</button> <button id="close">Close</button>
<output id="position"></output></p><iframe title="The student's page" sandbox></iframe></dialog>
"#;

/// `files` are the others in the report.
pub fn page(about: &About, rows: &[Row], notes: &[String], files: &[&str]) -> String {
    let mut body = needs_a_look(rows) + "<h2>Before you upload</h2>\n<ul id=\"notes\">\n";
    body.extend(notes.iter().map(|it| format!("<li>{}</li>\n", escape(it))));
    let files = Vec::from_iter(files.iter().map(|it| format!("<a href=\"{it}\">{it}</a>")));
    body += &format!("<li>Beside this page: {}.</li>\n</ul>\n", files.join(", "));
    body += &(counts(rows) + &table(rows) + VIEWER);
    body += &format!("<script type=\"module\">\n{SCRIPT}</script>\n");
    framed(about, &format!("Marks for {}", about.task), "class", &body)
}

fn needs_a_look(rows: &[Row]) -> String {
    let rows = Vec::from_iter(rows.iter().filter(|row| !row.needs_a_look.is_empty()));
    let mut html = format!("<h2>Needs a look: {}</h2>\n<ul id=\"look\">\n", rows.len());
    for row in rows {
        let mark = row
            .shown_mark()
            .map_or(String::new(), |mark| format!(" (marked {mark})"));
        html += &format!(
            "<li>{}{mark}: {}</li>\n",
            link(row),
            sentence(&row.needs_a_look)
        );
    }
    html + "</ul>\n"
}

/// For each part, those with a mark who did not earn it.
fn counts(rows: &[Row]) -> String {
    let marked = Vec::from_iter(rows.iter().filter(|row| row.is_marked()));
    let Some(first) = marked.first() else {
        return String::new();
    };
    let mut html = format!("<h2>Not yet passed, of {} with a mark</h2>\n", marked.len());
    let parts = first.parts.iter().enumerate();
    for (index, part) in parts.filter(|(_, it)| it.earned.is_some()) {
        let has_failed = |row: &&&Row| row.parts.get(index).is_some_and(Part::has_failed);
        let links = Vec::from_iter(marked.iter().filter(has_failed).map(|row| link(row)));
        html += &format!(
            "<details><summary><meter max=\"{}\" value=\"{count}\"></meter> <b>{count}</b> {}</summary><p>{}</p></details>\n",
            marked.len(),
            sentence(&part.title),
            if links.is_empty() {
                "Nobody.".into()
            } else {
                links.join(", ")
            },
            count = links.len(),
        );
    }
    html
}

fn table(rows: &[Row]) -> String {
    let headings = HEADINGS
        .map(|it| format!("<th><button>{it}</button></th>"))
        .concat();
    let mut html = format!(
        "<h2>Everybody</h2>\n{FILTERS}<table id=\"rows\">\n<thead><tr>{headings}</tr></thead>\n<tbody>\n"
    );
    for row in rows {
        let kinds = [
            ("look", !row.needs_a_look.is_empty()),
            (
                "below",
                row.is_marked() && row.parts.iter().any(Part::has_failed),
            ),
            ("late", row.late),
            ("same", !row.same_as.is_empty()),
        ];
        let kinds = Vec::from_iter(kinds.iter().filter(|(_, is)| *is).map(|(kind, _)| *kind));
        let cells = [
            link(row) + if row.late { " (late)" } else { "" },
            row.shown_mark().unwrap_or("none".into()),
            sentence(&row.first_fault),
            escape(&row.step_reached),
            escape(&row.same_as),
        ];
        html += &format!(
            "<tr class=\"{}\" data-doubt=\"{}\">",
            kinds.join(" "),
            escape(&row.needs_a_look)
        );
        html.extend(
            HEADINGS
                .iter()
                .zip(cells)
                .map(|(heading, cell)| format!("<td data-heading=\"{heading}\">{cell}</td>")),
        );
        html += "</tr>\n";
    }
    html + "</tbody>\n</table>\n"
}

fn link(row: &Row) -> String {
    format!(
        "<a href=\"{}\">{}</a>",
        escape(&row.page),
        escape(&row.name)
    )
}
