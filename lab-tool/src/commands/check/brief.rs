//! `cargo lab check c1` or `A`: every rule of a brief, and whether it passes yet.

use super::{Options, tell, watch};
use crate::checks::brief::{Brief, Failure};
use crate::code::Code;
use crate::course::Course;
use crate::error::CannotJudge;
use crate::runner::Compiler;
use crate::student;
use crate::verdict::State;
use crate::verdict::brief::{Rulings, judge};
use crate::{BAD, BOLD, GOOD};
use anstream::{eprintln, println};
use anyhow::{Result, anyhow};
use std::env;
use std::path::Path;

pub fn run(course: &Course, brief: &Brief, word: &str, options: &Options) -> Result<bool> {
    // In the course's own folder, `c1` means the crate that `cargo lab start c1` made.
    let label = word.split('_').next().unwrap().to_lowercase();
    let started = env::current_dir()?.join(format!("my_{label}"));
    let folder = match started.is_dir() && options.mine.is_none() {
        true => started,
        false => options.folder(course)?,
    };
    let check = || once(course, brief, &folder);
    match options.watch {
        true => watch::watch(&folder, check),
        false => check(),
    }
}

fn once(course: &Course, brief: &Brief, folder: &Path) -> Result<bool> {
    let (name, code) = (student::name(folder), Code::read(folder)?);
    eprintln!("Checking {name}...");
    let rulings = judge(&Compiler::new(course, &code)?, brief)?;
    if !rulings.errors.is_empty() {
        tell::errors(&name, &rulings.errors, &[]);
        return Ok(false);
    }
    tell::warnings(&rulings.warnings);
    list(&rulings);

    let (passed, count) = (rulings.passed(), rulings.rules.len());
    if passed == count {
        println!("\n{GOOD}{}: all {count} rules pass.{GOOD:#}", brief.title);
    } else {
        println!(
            "\n{BOLD}{}: {passed} of {count} rules pass.{BOLD:#}",
            brief.title
        );
    }
    if !brief.by_hand.is_empty() {
        let titles = Vec::from_iter(brief.by_hand.iter().map(|(title, _)| title.as_str()));
        println!("A person marks the rest: {}.", titles.join(", "));
    }
    let unsure = rulings
        .rules
        .iter()
        .filter(|(_, state)| matches!(state, State::Failed(Failure::CannotJudge(_))));
    match unsure.count() {
        unsure @ 1.. if passed + unsure == count => Err(anyhow!(CannotJudge)),
        _ => Ok(passed == count),
    }
}

/// One mistake can fail many rules, so each reason is given once.
fn list(rulings: &Rulings) {
    let mut reasons = Vec::new();
    for (rule, state) in &rulings.rules {
        let (style, word) = match state {
            State::Passed => (GOOD, "ok"),
            State::Failed(Failure::CannotJudge(_)) => (BOLD, "cannot tell"),
            State::Failed(_) => (BAD, "not yet"),
            State::NotRun => (BAD, "not run"),
        };
        println!("  {style}{word:7}{style:#}  {}", rule.claim);
        if let State::Failed(failure) = state {
            let reason = failure.to_string();
            if !reasons.contains(&reason) {
                println!("           {BOLD}What happened:{BOLD:#} {reason}");
                reasons.push(reason);
            }
        }
    }
}
