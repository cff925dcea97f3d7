//! One student's page, which names nobody else and so can be sent to them.

use super::class_page::framed;
use super::{Fault, Row};
use crate::course::history::History;
use crate::html::{self, escape};
use crate::source::{self, Files};
use crate::verdict::{Report, Verdict};

const MOST_MESSAGES: usize = 20;

/// What is known of a hand-in that could be read.
pub struct Work<'a> {
    pub files: Files,
    /// The course's version that it is compared with, and its name.
    pub ours: (&'a str, Files),
    pub verdict: Verdict,
    pub faults: Vec<Fault>,
}

pub fn page(history: &History, title: &str, row: &Row, work: Option<Work>) -> String {
    let title = format!("{}: {title}", row.name);
    let mut body = format!(
        "<p>Verdict: <b>{}</b>. Checks that held: {} of {}.</p>\n",
        row.grade, row.held, row.of
    );
    let Some(work) = work else {
        return framed(
            &title,
            &format!(
                "{body}<p>The hand-in could not be checked:</p>{}",
                pre(&row.first_fault)
            ),
        );
    };
    body += &format!(
        "<p>The code that was checked: <code>{}</code>.</p>\n",
        escape(&row.taken)
    );
    match &work.verdict {
        Verdict::DoesNotCompile(errors) => {
            body += "<h2>What the compiler says</h2>\n";
            body.extend(
                errors
                    .iter()
                    .take(MOST_MESSAGES)
                    .map(|error| pre(&error.to_string())),
            );
        }
        Verdict::Played { report, .. } => {
            let ahead = if row.is_ahead {
                ", which is ahead of this sheet"
            } else {
                ""
            };
            body += &format!("<p>It has reached {}{ahead}.</p>\n", row.reached);
            body += &(faults(history, &work.faults) + &own_things(report));
        }
    }
    let (name, ours) = work.ours;
    let [ours, theirs] = [ours, work.files].map(source::lesson_part);
    body += &format!("<h2>From {name} to your code</h2>\n");
    body += &html::tables(&source::changes(&ours, &theirs), false).replace("h2>", "h3>");
    framed(&title, &body)
}

fn faults(history: &History, faults: &[Fault]) -> String {
    let each = faults.iter().map(|fault| {
        let step = fault
            .step
            .map(|step| format!("<br>Reread {}", escape(&history.steps[step].to_string())));
        format!(
            "<p><b>Not yet:</b> {}.<br>What happened: {}{}</p>\n{}",
            escape(&fault.claim),
            escape(&fault.what),
            step.unwrap_or_default(),
            fault.picture.as_deref().unwrap_or_default()
        )
    });
    let list: String = each.collect();
    format!(
        "<h2>Faults</h2>\n{}",
        if list.is_empty() {
            "<p>None was found.</p>\n"
        } else {
            &list
        }
    )
}

fn own_things(report: &Report) -> String {
    let (tests, warnings) = (&report.tests, &report.warnings);
    let failed = Vec::from_iter(
        tests
            .iter()
            .filter_map(|it| Some((&it.name, it.failure.as_ref()?))),
    );
    let mut html = format!(
        "<h2>Your tests and warnings</h2>\n<p>Tests passed: {}. Tests failed: {}. Warnings: {}.</p>\n",
        tests.len() - failed.len(),
        failed.len(),
        warnings.len()
    );
    html.extend(
        failed
            .iter()
            .map(|(name, said)| pre(&format!("{name}\n{said}"))),
    );
    html.extend(
        warnings
            .iter()
            .take(MOST_MESSAGES)
            .map(|warning| pre(&warning.to_string())),
    );
    html
}

fn pre(text: &str) -> String {
    format!(
        "<pre>{}</pre>\n",
        escape(anstream::adapter::strip_str(text).to_string().trim_end())
    )
}
