//! What an edit to the code means for the pages.

use super::merge;
use crate::code::tokens::tokens;
use crate::course::sheet::Sheet;
use crate::course::{Course, Version};
use crate::source::{self, Files};
use anyhow::Result;
use std::collections::BTreeSet;

/// How a sentence may spell a small number.
const SPELLINGS: [&str; 10] = [
    "one once",
    "two second twice",
    "three third",
    "four fourth",
    "five fifth",
    "six sixth",
    "seven seventh",
    "eight eighth",
    "nine ninth",
    "ten tenth",
];

/// One line of a file that the edit turned into one other.
pub struct Swap {
    pub file: String,
    pub old: String,
    pub new: String,
}

pub fn swaps(file: &str, old: &str, new: &str) -> Vec<Swap> {
    let lines = Vec::from_iter(old.lines());
    let single = merge::changes(old, new)
        .into_iter()
        .filter(|change| change.old.len() == 1 && change.new.len() == 1);
    let each = single.map(|change| Swap {
        file: file.into(),
        old: lines[change.old.start].trim().into(),
        new: change.new[0].trim().into(),
    });
    // Of a line that the file has twice, a page may mean the other.
    each.filter(|swap| lines.iter().filter(|line| line.trim() == swap.old).count() == 1)
        .collect()
}

/// The sheets and answers from this lesson on that show a swapped line, with the new one in it.
pub fn with_swaps(course: &Course, lesson: &Version, swaps: &[Swap]) -> Result<Files> {
    let guided = course.guided()?;
    let challenges = guided
        .iter()
        .filter(|way| !way.starts_empty())
        .map(Course::last);
    let challenges = challenges.filter(|version| version.number > lesson.number);
    let later = course.versions[lesson.number..].iter().chain(challenges);
    let mut changed = Files::new();
    for version in later {
        let pages = [
            course.sheet(version)?.page,
            format!("lab-notes/answers/{}.md", version.name),
        ];
        for page in pages
            .into_iter()
            .filter(|page| course.root.join(page).exists())
        {
            let text = source::read_text(&course.root.join(&page))?;
            let mut lines = Vec::from_iter(text.lines().map(String::from));
            for edit in Sheet::parse(&page, &text)?
                .sections
                .iter()
                .flat_map(|section| section.edits())
            {
                for (at, (_, code)) in (edit.page_line - 1..).zip(&edit.lines) {
                    let mut own = swaps.iter().filter(|swap| swap.file == edit.file);
                    let swapped = own.find_map(|Swap { old, new, .. }| match old == code.trim() {
                        true => Some(code.replace(old, new)),
                        false => merge::with_new_value(code, old, new),
                    });
                    // A Right block's lines follow its Wrong block's, further down the page.
                    let line = lines[at..]
                        .iter_mut()
                        .find(|line| line.ends_with(code.as_str()));
                    if let Some((swapped, line)) = swapped.zip(line) {
                        *line = line.replace(code.as_str(), &swapped);
                    }
                }
            }
            let new = lines.join("\n") + "\n";
            changed.extend((new != text).then_some((page, new)));
        }
    }
    Ok(changed)
}

/// The places that may still speak of a number which a swap has changed: those that have the
/// number and a word of its name, or that spell it out in the lesson's own sheet.
pub fn stale_sentences(course: &Course, lesson: &Version, swaps: &[Swap]) -> Result<Vec<String>> {
    let notes = source::read_folder(&course.root.join("lab-notes"), &["md"])?;
    let mut pages: Files = notes
        .into_iter()
        .map(|(page, text)| (format!("lab-notes/{page}"), text))
        .collect();
    for page in ["README.md", "lab-tool/src/checks/rules.rs"] {
        pages.insert(page.into(), source::read_text(&course.root.join(page))?);
    }
    for earlier in &course.versions[..lesson.number] {
        pages.remove(&course.sheet(earlier)?.page);
    }
    let (own_sheet, mut found) = (course.sheet(lesson)?.page, BTreeSet::new());
    for swap in swaps {
        let (old, new) = (tokens(&swap.old), tokens(&swap.new));
        let gone = old
            .iter()
            .filter(|token| new.iter().all(|other| other.text != token.text));
        let names = old.iter().filter(|token| {
            token.is_name && token.text.len() > 3 && token.text != "const" && token.text != "self"
        });
        let names = Vec::from_iter(names.flat_map(|token| words(token.text)));
        for number in gone.filter_map(|token| token.text.parse::<f32>().ok()) {
            let small =
                (number.fract() == 0.0).then(|| SPELLINGS.get((number as usize).checked_sub(1)?));
            let spellings = words(small.flatten().unwrap_or(&""));
            for (page, text) in &pages {
                for (line, text) in (1..).zip(text.lines()) {
                    let prose = text.split([' ', '(']).filter(|word| !word.contains(".md"));
                    let words = Vec::from_iter(prose.flat_map(words));
                    let is_spelt = words.iter().any(|word| spellings.contains(word));
                    let is_there = is_spelt
                        || words.windows(2).any(|pair| {
                            pair[1] == number.to_string()
                                && !["sheet", "step", "exercise", "version"].contains(&&*pair[0])
                        });
                    if (is_there && words.iter().any(|word| names.contains(word)))
                        || (is_spelt && *page == own_sheet)
                    {
                        found.insert((page, line, String::from_iter(text.trim().chars().take(70))));
                    }
                }
            }
        }
    }
    Ok(found
        .into_iter()
        .map(|(page, line, text)| format!("{page}:{line}: {text}"))
        .collect())
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}
