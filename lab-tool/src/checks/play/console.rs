//! Reads printed lines as a person would. Spacing, capitals, decoration and other lines do not matter.

use crate::checks::failure::{Failure, Outcome};
use crate::checks::rules::{COMMENTARY, ENDINGS, RESULTS};
use std::fmt::Display;

const NAME: &str = "{name}";

/// One of the rules' lines, with its gaps filled.
pub fn line(form: &str, values: &[&dyn Display]) -> String {
    let mut values = values.iter().map(ToString::to_string);
    let form = form.replace(NAME, "{}");
    let parts = form.split("{}");
    parts
        .flat_map(|part| [part.into(), values.next().unwrap_or_default()])
        .collect()
}

/// What follows the words of this form, which ends with a name.
pub fn name_in<'a>(text: &'a str, form: &str) -> Option<&'a str> {
    let before = form.strip_suffix(NAME)?.trim();
    let name = text.lines().find_map(|line| line.split_once(before))?.1;
    Some(name.trim_start_matches(':').trim())
}

/// Fails unless the lines of these forms are just the wanted ones, in order.
/// `place` is such as "after two hits, the console".
pub fn compare(place: &str, text: &str, forms: &[&str], wanted: &[String]) -> Outcome {
    let lines = Vec::from_iter(text.lines().map(Line::new));
    let wanted = Vec::from_iter(wanted.iter().map(|it| Line::new(it)));
    let mut found = Vec::from_iter(
        forms
            .iter()
            .flat_map(|form| lines_of(form, &lines, &wanted)),
    );
    found.sort_by_key(|(index, _)| *index);
    let same = found
        .iter()
        .zip(&wanted)
        .take_while(|((_, a), b)| a.words == b.words)
        .count();
    let what = match (found.get(same).map(|(_, line)| line), wanted.get(same)) {
        (None, None) => return Ok(()),
        (Some(shown), None) => format!("showed a line too many: {:?}", shown.text),
        (Some(shown), Some(next)) if wanted[same..].iter().all(|it| it.words != shown.words) => {
            format!(
                "showed {:?}, and should have shown {:?}",
                shown.text, next.text
            )
        }
        (_, Some(next)) => format!("did not show the line {:?}", next.text),
    };
    Err(Failure::Wrong(format!("{place} {what}")))
}

/// The lines that stand for this form, with their indexes: those that have it exactly; or else
/// those that have its words; or else those that have a wanted line's words among others.
fn lines_of<'a>(form: &str, lines: &'a [Line], wanted: &'a [Line]) -> Vec<(usize, &'a Line<'a>)> {
    let form = Form::new(form);
    let within = |line: &Line| {
        let mut wanted = wanted.iter().filter(|it| form.has_words_of(it));
        wanted.find(|it| line.words.contains(&it.words))
    };
    let mut each_way = (0..3).map(|way| {
        let read = |line: &'a Line| match way {
            0 => form.is_exactly(line).then_some(line),
            1 => form.has_words_of(line).then_some(line),
            _ => within(line),
        };
        Vec::from_iter(
            lines
                .iter()
                .enumerate()
                .filter_map(|(index, it)| Some((index, read(it)?))),
        )
    });
    each_way.find(|found| !found.is_empty()).unwrap_or_default()
}

/// Fails unless the last line that starts as this one does is this one.
pub fn expect_line(when: &str, text: &str, wanted: &str) -> Outcome {
    let plain = |line: &str| String::from_iter(line.split_whitespace()).to_lowercase();
    let label = plain(wanted.split_inclusive(':').next().unwrap());
    let last = text.lines().rfind(|line| plain(line).starts_with(&label));
    expect!(
        last.is_some(),
        "{when}, the console had no line like {wanted:?}"
    );
    let last = last.unwrap().trim();
    expect!(
        plain(last) == plain(wanted),
        "{when}, the console showed {last:?}, not {wanted:?}"
    );
    Ok(())
}

/// Whether this is none of the game's usual lines.
pub fn is_unexpected(line: &str) -> bool {
    let (line, mut forms) = (
        Line::new(line),
        COMMENTARY.iter().chain(&ENDINGS).chain(&RESULTS),
    );
    !forms.any(|form| Form::new(form).has_words_of(&line))
}

/// The whole numbers in a text, in order.
pub fn numbers(text: &str) -> Vec<u32> {
    let words = text.split(|letter: char| !letter.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

/// A line in small letters, without spaces.
struct Line<'a> {
    text: &'a str,
    /// Its letters and numbers.
    words: String,
    /// Its letters, with `#` for each number; and the same with its other signs too.
    pattern: String,
    exact_pattern: String,
}

impl Line<'_> {
    fn new(text: &str) -> Line<'_> {
        let (mut words, mut pattern, mut exact_pattern) = <(String, String, String)>::default();
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let mut length = first.len_utf8();
            if first.is_ascii_digit() {
                let end = rest.find(|letter: char| !letter.is_ascii_digit() && letter != '.');
                let number = rest[..end.unwrap_or(rest.len())].trim_end_matches('.');
                words.extend(["<", number, ">"]);
                pattern.push('#');
                exact_pattern.push('#');
                length = number.len();
            } else if first.is_alphabetic() {
                for text in [&mut words, &mut pattern, &mut exact_pattern] {
                    text.extend(first.to_lowercase());
                }
            } else if !first.is_whitespace() {
                exact_pattern.push(first);
            }
            rest = &rest[length..];
        }
        Line {
            text,
            words,
            pattern,
            exact_pattern,
        }
    }
}

/// The patterns of a form's text, or of its parts before and after a name.
struct Form {
    parts: Vec<[String; 2]>,
}

impl Form {
    fn new(form: &str) -> Form {
        let form = form.replace("{}", "0");
        let parts = form.split(NAME).map(Line::new);
        Form {
            parts: parts.map(|it| [it.pattern, it.exact_pattern]).collect(),
        }
    }

    fn has_words_of(&self, line: &Line) -> bool {
        self.fits(0, &line.pattern)
    }

    fn is_exactly(&self, line: &Line) -> bool {
        self.fits(1, &line.exact_pattern)
    }

    fn fits(&self, which: usize, pattern: &str) -> bool {
        match &self.parts[..] {
            [before, after] => {
                pattern.starts_with(&before[which]) && pattern.ends_with(&after[which])
            }
            whole => pattern == whole[0][which],
        }
    }
}
