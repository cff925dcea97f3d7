//! `cargo lab diff A [B] [--code-only] [--html FILE]`

use crate::course::Course;
use crate::source::{self, Files};
use crate::transaction::Transaction;
use crate::{BAD, BOLD, GOOD, html, student};
use anstream::println;
use anyhow::{Result, ensure};
use similar::ChangeTag;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// A version's number or name, a step such as 8.5, `starter`, `mine` or a hand-in's folder or ZIP
    a: String,
    /// The same. Without it, A is compared with the version or the step before
    b: Option<String>,
    /// Ignore comment lines and empty lines
    #[arg(long)]
    code_only: bool,
    /// Show the lines of the given files too
    #[arg(long)]
    given: bool,
    /// Write a side-by-side page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

/// Reads the crate in a ZIP, or in a folder that is not itself a crate.
type Unpack<'a> = &'a dyn Fn(&Path) -> Result<Files>;

pub fn run(course: &Course, options: &Options, unpack: Unpack) -> Result<()> {
    let (first, page) = (options.a.as_str(), options.html.as_ref());
    let ((from, mut old), (to, new)) = match (options.b.as_deref(), course.step(first)?) {
        (Some(second), _) => (side(course, first, unpack)?, side(course, second, unpack)?),
        (None, Some(step)) => (
            (format!("before_{step}"), step.code_before(course)?),
            side(course, first, unpack)?,
        ),
        (None, None) => {
            ensure!(
                first != "mine",
                "say which version to compare with, as in `cargo lab diff 3 mine`"
            );
            let before = &course.before(course.lesson(first)?).name;
            (side(course, before, unpack)?, side(course, first, unpack)?)
        }
    };
    if options.code_only {
        for (file, new) in &new {
            let old = old.entry(file.clone()).or_default();
            *old = with_comments_of(new, old);
        }
    }
    let changes = source::changes(&old, &new);
    let is_shown = |file| options.given || !source::is_given(file);
    if let Some(page) = page {
        let is_ours = || fs::read_to_string(page).is_ok_and(|text| text.starts_with(html::OPENING));
        ensure!(
            !page.exists() || is_ours(),
            "{} is there already, and is not a diff page; choose another name",
            page.display()
        );
        let mut writing = Transaction::begin(page.parent().unwrap_or(page))?;
        writing.write(
            page,
            &html::page(&from, &to, &html::tables(&changes, options.given)),
        )?;
        writing.commit()?;
    }

    let count = if changes.is_empty() {
        ": no difference"
    } else {
        ""
    };
    println!("{BOLD}{from} to {to}{BOLD:#}{count}");
    for [file, old, new] in &changes {
        if !is_shown(file) {
            println!(
                "  {file:18} is given, and {}; --given shows it",
                source::fate(old, new)
            );
            continue;
        }
        let diff = source::compare(old, new);
        let count = |tag| {
            diff.iter_all_changes()
                .filter(|change| change.tag() == tag)
                .count()
        };
        let (added, removed) = (count(ChangeTag::Insert), count(ChangeTag::Delete));
        println!("  {file:18} {GOOD}+{added:<4}{GOOD:#}{BAD}-{removed}{BAD:#}");
    }
    if let Some(page) = page {
        println!("\nOpen {} in a browser.", page.display());
        return Ok(());
    }
    for [file, old, new] in changes.iter().filter(|[file, ..]| is_shown(file)) {
        println!("\n{BOLD}--- {from}/{file}\n+++ {to}/{file}{BOLD:#}");
        for line in source::compare(old, new).unified_diff().to_string().lines() {
            match line.chars().next() {
                Some('+') => println!("{GOOD}{line}{GOOD:#}"),
                Some('-') => println!("{BAD}{line}{BAD:#}"),
                _ => println!("{line}"),
            }
        }
    }
    Ok(())
}

/// The old code among the new text's comments, so that the new lines keep their numbers.
fn with_comments_of(new: &str, old: &str) -> String {
    let is_code = |line: &&str| !line.trim().is_empty() && !line.trim().starts_with("//");
    let code = |text: &str| -> String { text.split_inclusive('\n').filter(is_code).collect() };
    let (old_code, new_code) = (code(old), code(new));
    let mut new_lines = new.split_inclusive('\n');
    let mut text = String::new();
    for change in source::compare(&old_code, &new_code).iter_all_changes() {
        if change.tag() != ChangeTag::Delete {
            text.extend(new_lines.by_ref().take_while(|line| !is_code(line)));
        }
        if change.tag() != ChangeTag::Insert {
            text += change.value();
        }
    }
    text.extend(new_lines);
    text
}

fn side(course: &Course, word: &str, unpack: Unpack) -> Result<(String, Files)> {
    if let Some(step) = course.step(word)? {
        return Ok((format!("after_{step}"), step.code_after(course)?));
    }
    let (folder, files) = match course.version(word) {
        _ if word.trim() == "mine" => {
            let folder = student::folder(course)?;
            let files = source::read_crate(&folder)?;
            (folder, files)
        }
        Ok(version) => (version.folder.clone(), version.files()?),
        Err(_) if Path::new(word).exists() => {
            let folder = fs::canonicalize(word)?;
            let files = match source::expect_crate(&folder) {
                Ok(()) => source::read_crate(&folder)?,
                Err(_) => unpack(word.as_ref())?,
            };
            (folder, files)
        }
        Err(error) => return Err(error),
    };
    Ok((student::name(&folder), source::lesson_part(files)))
}
