//! Plain words for the compiler's first error, where its cause is certain.

use super::habits;
use crate::code::Code;
use crate::code::outline::Item;
use crate::code::tokens::{defined_names, tokens};
use crate::course::history::History;
use crate::course::sheet::Action;
use crate::runner::diagnostics::{self, Diagnostic, DiagnosticSpan};
use crate::source::{self, DIALOGS};

/// The compiler's codes for something that is defined twice, and for something that is not there.
const TWICE: [&str; 7] = [
    "E0062", "E0124", "E0201", "E0252", "E0415", "E0428", "E0592",
];
const ABSENT: [&str; 6] = ["E0412", "E0422", "E0425", "E0432", "E0433", "E0599"];
/// Those that lab-notes/errors.md explains.
const COMMON: [&str; 4] = ["E0425", "E0432", "E0433", "E0599"];
const NO_FILE: &str = "E0583";

pub fn help(history: &History, code: &Code, error: &Diagnostic) -> Vec<String> {
    if let Some(rust) = habits::in_rust(error) {
        return vec![format!("{rust} See lab-notes/habits.md")];
    }
    let cause = diagnostics::span(error).and_then(|span| cause(history, code, error, span));
    let kind = diagnostics::code(error);
    let general = COMMON.contains(&kind).then(|| {
        format!(
            "More about this error: lab-notes/errors.md#{}",
            kind.to_lowercase()
        )
    });
    let page = explanation(history, error).or(general);
    cause.into_iter().chain(page).collect()
}

fn cause(
    history: &History,
    code: &Code,
    error: &Diagnostic,
    span: &DiagnosticSpan,
) -> Option<String> {
    let (file, kind) = (diagnostics::file(span), diagnostics::code(error));
    let text = code.files.get(&file)?;
    let line = span.text.first()?;
    let letters = line.text.chars().take(line.highlight_end.saturating_sub(1));
    let pointed = String::from_iter(letters.skip(line.highlight_start.saturating_sub(1)));
    let names = Vec::from_iter(
        tokens(&pointed)
            .iter()
            .filter(|it| it.is_name)
            .map(|it| it.text),
    );
    if let Some(help) =
        pasted_sign(&file, text, span, kind).or_else(|| unmatched_brace(&file, text))
    {
        return Some(help);
    }
    match kind {
        NO_FILE => misnamed_file(code, names.last()?),
        "" if error.message.contains("`self` parameter is only allowed") && line.text.contains("fn ") => Some(
            "This method is outside its `impl` block. Move it to just before the `}` that closes the block.".into(),
        ),
        _ if TWICE.contains(&kind) => {
            Some("This is in the file twice. If you did a step twice, delete one copy.".into())
        }
        _ if ABSENT.contains(&kind) && file == DIALOGS => Some(
            "This file needs two crates. Are the lines that its step adds to Cargo.toml there?".into(),
        ),
        _ if ABSENT.contains(&kind) => absent(history, code, &file, names.last()?, kind),
        _ => None,
    }
}

/// A sign that is pasted stands in the first column, where no sum has one.
fn pasted_sign(file: &str, text: &str, span: &DiagnosticSpan, kind: &str) -> Option<String> {
    let (number, line) = (1..)
        .zip(text.lines())
        .find(|(_, line)| line.starts_with(['+', '-']))?;
    let meaning = match line.starts_with('+') {
        true => "`+`. On a sheet that only marks a new line: take it off each one",
        false => "`-`. On a sheet that marks a line to delete",
    };
    let is_the_cause =
        number == span.line_start || (kind.is_empty() && number.abs_diff(span.line_start) == 1);
    is_the_cause.then(|| format!("Line {number} of {file} starts with {meaning}."))
}

fn unmatched_brace(file: &str, text: &str) -> Option<String> {
    let tokens = tokens(text);
    let [opened, closed] =
        ["{", "}"].map(|brace| tokens.iter().filter(|it| it.text == brace).count());
    let (has, lacks) = if opened > closed {
        ("{", "}")
    } else {
        ("}", "{")
    };
    (opened != closed).then(|| {
        format!("{file} has a `{has}` with no `{lacks}` to match. Look at the braces around your last edit.")
    })
}

/// `Ball.rs` or `ball.rs.txt`, where `ball.rs` was meant.
fn misnamed_file(code: &Code, module: &str) -> Option<String> {
    let files = source::list_files(&code.folder).ok()?;
    let found = files.iter().find(|file| {
        let name = file.rsplit('/').next().unwrap();
        name.split(['.', ' '])
            .next()
            .unwrap()
            .eq_ignore_ascii_case(module)
    })?;
    Some(format!(
        "You have a file {found}. Rename it, so that it is exactly src/{module}.rs."
    ))
}

/// For a name that the compiler cannot find.
fn absent(history: &History, code: &Code, file: &str, name: &str, kind: &str) -> Option<String> {
    let outline = &code.outline;
    let free = outline
        .functions
        .iter()
        .filter(|it| it.owner.is_none())
        .map(|it| &it.item);
    let mut items = free
        .chain(outline.types.iter().map(|it| &it.item))
        .chain(&outline.constants);
    let is_elsewhere = |item: &&Item| item.name == name && item.file != file;
    if let Some(item) = items
        .find(is_elsewhere)
        .filter(|_| !["E0432", "E0599"].contains(&kind))
    {
        return Some(format!(
            "`{name}` is in {}, so this file needs a `use` line for it.",
            item.file
        ));
    }
    let is_inside_another = outline.functions.iter().any(|it| {
        let body = &code.files[&it.item.file][it.body.clone()];
        body.contains("fn ") && defined_names(body).contains(&name)
    });
    if is_inside_another {
        return Some(format!(
            "`{name}` is typed inside another function. Move it to after that function's `}}`."
        ));
    }
    let is_defined = code
        .files
        .values()
        .any(|text| defined_names(text).contains(&name));
    let step = history
        .steps
        .iter()
        .find(|it| it.new_names.iter().any(|new| new == name));
    let step = step.filter(|_| !is_defined)?;
    Some(format!(
        "Your code does not define `{name}`. In the sheets, it is first written in {step}"
    ))
}

/// The place in the sheets that quotes this error.
fn explanation(history: &History, error: &Diagnostic) -> Option<String> {
    let said = diagnostics::plain(error);
    // The same sentence about other names is the same error.
    let sentence = |line: &str| String::from_iter(line.split('`').step_by(2));
    let heading = sentence(said.lines().next()?);
    // But these have too many causes for that.
    let is_common = COMMON.contains(&diagnostics::code(error));
    let mut quotes = Vec::new();
    for sheet in &history.sheets {
        for section in &sheet.sections {
            for action in &section.actions {
                let Action::Quote(lines) = action else {
                    continue;
                };
                let Some((first, details)) = lines.split_first() else {
                    continue;
                };
                let is_said = |line: &String| said.contains(line);
                let link = format!("{}#{}", sheet.page, section.anchor());
                if is_said(first) || (sentence(first) == heading && !is_common) {
                    quotes.push((details.iter().all(is_said), is_said(first), link));
                }
            }
        }
    }
    // One that is quoted in several places, with other details, has several causes.
    let has_one_cause = quotes.iter().all(|(.., link)| *link == quotes[0].2);
    quotes.retain(|(fits, ..)| *fits || has_one_cause);
    let (.., link) = quotes
        .iter()
        .find(|(_, has_same_names, _)| *has_same_names)
        .or(quotes.first())?;
    Some(format!("A sheet explains this error: {link}"))
}
