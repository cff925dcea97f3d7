//! The first fault, in words for the student, with their own lines.

use crate::assessment::{Excerpt, Fault};
use lab_tool::checks::failure::Failure;
use lab_tool::code::Code;
use lab_tool::code::tokens::line_of;
use lab_tool::course::history::{History, Place, Step};
use lab_tool::hints::Hint;
use lab_tool::runner::Stop;
use lab_tool::runner::diagnostics::{self, Diagnostic};
use lab_tool::verdict::{Finding, Report};

const LINES_BEFORE: usize = 3;
const LINES_AFTER: usize = 10;
const MOST_EXCERPTS: usize = 3;

pub fn of_error(code: &Code, error: &Diagnostic, mut advice: Vec<String>) -> Fault {
    let reason = "The compiler points here.";
    let span = diagnostics::span(error);
    advice.push("Fix this error first, and then run `cargo run` in your crate.".into());
    Fault {
        heading: "Your code does not compile".into(),
        what_happened: error.message.clone(),
        output: diagnostics::plain(error),
        excerpts: Vec::from_iter(
            span.and_then(|it| excerpt(code, &diagnostics::file(it), it.line_start, reason)),
        ),
        advice,
        picture: None,
    }
}

pub fn of_check(code: &Code, finding: &Finding, hint: Option<(&History, &Hint)>) -> Fault {
    let mut fault = Fault {
        heading: format!("Not yet: {}", finding.check.claim),
        what_happened: finding
            .failure()
            .map(ToString::to_string)
            .unwrap_or_default(),
        output: finding.debugging.join("\n"),
        ..Fault::default()
    };
    if let Some(Failure::Stopped(Stop::Mistake(_, Some(line)))) = finding.failure() {
        fault.excerpts.extend(excerpt(
            code,
            &line.file,
            line.number,
            "The game stopped here.",
        ));
    }
    let Some((history, hint)) = hint else {
        return fault;
    };
    if fault.excerpts.is_empty() {
        let mut reason = "In a copy of your game, our code in this place fixed the failure.";
        for at in hint.locations.iter().take(MOST_EXCERPTS) {
            fault
                .excerpts
                .extend(excerpt(code, &at.file, at.line, reason));
            reason = "That code uses this, so look here too.";
        }
    }
    let reference = |step: &Place| reference(&history.steps[*step]);
    let steps = Vec::from_iter(hint.depends_on.iter().map(reference));
    fault.advice.push(match &hint.step {
        Some(step) => format!("Reread {}.", reference(step)),
        None => format!("That check depends on {}.", steps.join("; and on ")),
    });
    let later = hint.replaced_by.iter().map(reference);
    fault
        .advice
        .extend(later.map(|step| format!("Reread {step} too, since it changes that code.")));
    fault
}

/// For code that is right as far as it goes.
pub fn unfinished(history: &History, report: &Report) -> Fault {
    let next = report
        .next
        .as_ref()
        .map(|(place, _)| &history.steps[*place]);
    Fault {
        heading: "The sheet is not finished".into(),
        what_happened: next.map_or(String::new(), |it| {
            format!("the code stops before {}", it.short())
        }),
        advice: Vec::from_iter(next.map(|it| format!("Go on with {}.", reference(it)))),
        ..Fault::default()
    }
}

fn reference(step: &Step) -> String {
    format!("{}, “{}”, in `{}`", step.short(), step.title, step.page)
}

/// The lines round this one, as far as they are in the same function or constant.
fn excerpt(code: &Code, file: &str, line: usize, reason: &str) -> Option<Excerpt> {
    let whole = code.files.get(file)?;
    let items = code
        .outline
        .functions
        .iter()
        .map(|it| &it.item)
        .chain(&code.outline.constants);
    let mut spans = items
        .filter(|it| it.file == file)
        .map(|it| line_of(whole, it.bytes.start)..=line_of(whole, it.bytes.end));
    let (start, end) = spans
        .find(|it| it.contains(&line))
        .map_or((1, usize::MAX), |it| it.into_inner());
    let first_line = line.saturating_sub(LINES_BEFORE).max(start);
    let lines = whole
        .lines()
        .take(line.saturating_add(LINES_AFTER).min(end));
    let lines = Vec::from_iter(lines.skip(first_line - 1));
    // A phone has no room for the indentation that they all share.
    let indents = lines
        .iter()
        .filter_map(|it| it.find(|letter| letter != ' '));
    let indent = indents.min().unwrap_or(0);
    let text =
        Vec::from_iter(lines.iter().map(|it| it.get(indent..).unwrap_or_default())).join("\n");
    Some(Excerpt {
        file: file.into(),
        first_line,
        text,
        line,
        reason: reason.into(),
    })
}
