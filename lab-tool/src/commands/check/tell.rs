//! A verdict and its hints, in words for a student.

use crate::course::answers::Exercise;
use crate::course::history::{History, Place};
use crate::hints::{Hint, Location};
use crate::runner::diagnostics::Diagnostic;
use crate::verdict::{Finding, Report};
use crate::{BAD, BOLD, GOOD};
use anstream::println;
use std::fs;
use std::path::Path;

/// More would push the verdict off the screen.
const MOST_WARNINGS: usize = 3;
const MOST_LOCATIONS: usize = 5;

pub fn errors(name: &str, errors: &[Diagnostic], help: &[String]) {
    let more = match errors.len() - 1 {
        0 => String::new(),
        more => format!(" It may be the cause of the other {more}."),
    };
    println!("{}", errors[0].to_string().trim_end());
    println!("\n{BAD}{name} does not compile.{BAD:#} Fix the error above.{more}");
    for line in help {
        println!("{BOLD}Help:{BOLD:#} {line}");
    }
}

pub fn warnings(warnings: &[Diagnostic]) {
    for warning in warnings.iter().take(MOST_WARNINGS) {
        println!("{}\n", warning.to_string().trim_end());
    }
    if let more @ 1.. = warnings.len().saturating_sub(MOST_WARNINGS) {
        println!("`cargo run` shows the other warnings: {more} more.\n");
    }
}

/// What the student should know, and is no part of the verdict.
pub fn own_things(report: &Report) {
    warnings(&report.warnings);
    for test in &report.tests {
        if let Some(said) = &test.failure {
            println!(
                "{BAD}A test of your own fails:{BAD:#} {}\n{said}\n",
                test.name
            );
        }
    }
}

pub fn exercise(report: &Report, exercise: Exercise) {
    let finding = &report.findings[0];
    match (finding.passed(), finding.check.can_pass_early) {
        (false, _) => failure(finding),
        (true, false) => println!(
            "{GOOD}Exercise {exercise} is done:{GOOD:#} {}.",
            finding.check.claim
        ),
        (true, true) => println!(
            "{GOOD}Exercise {exercise} passes:{GOOD:#} {}. The check cannot see how you wrote it, so compare yours with the worked answer.",
            finding.check.claim
        ),
    }
}

pub fn verdict(history: &History, report: &Report) {
    let (reached, goal) = (report.reached, report.goal);
    let sheet = &history.steps[reached.min(goal.unwrap_or(reached))].sheet;
    for finding in report.findings.iter().filter(|it| it.passed()) {
        if history.steps[history.place_of(finding.check.step)].sheet == *sheet {
            println!("  {GOOD}ok{GOOD:#}  {}", finding.check.claim);
        }
    }
    if let Some((first, _)) = report.failures().next() {
        failure(first);
        return;
    }

    let (count, step) = (report.findings.len(), &history.steps[reached]);
    match goal {
        Some(goal) if reached > goal => {
            println!("\n{GOOD}Sheet {sheet} is finished: all {count} checks pass.{GOOD:#}");
            println!(
                "Your code is ahead, at {}. `cargo lab check` alone checks that too.",
                step.short()
            );
            return;
        }
        Some(goal) if reached < goal => {
            println!(
                "\n{BAD}Not yet:{BAD:#} sheet {} is not finished.",
                history.steps[goal].sheet
            )
        }
        _ if count > 0 => println!("\n{GOOD}All {count} checks pass.{GOOD:#}"),
        _ => {}
    }
    match reached {
        0 if step.id.is_empty() => println!("There is no game to play yet."),
        0 => println!("You have the starter."),
        _ if history.ends_a_sheet(reached) => println!("You have finished sheet {sheet}."),
        _ => println!("You have finished {}.", step.short()),
    }
    let Some((next, failed)) = &report.next else {
        return;
    };
    for place in reached + 1..*next {
        next_step(history, place, sheet);
        println!("The check cannot see that step. If you have done it:");
    }
    next_step(history, *next, sheet);
    let is_under_way = !history.ends_a_sheet(reached) || goal > Some(reached);
    if let Some((finding, failure)) = failed.iter().find_map(|it| Some((it, it.failure()?))) {
        if is_under_way {
            println!("After it, {}.\nFor now: {failure}", finding.check.claim);
        }
    }
}

fn next_step(history: &History, place: Place, sheet: &str) {
    let step = &history.steps[place];
    let name = if step.sheet == sheet {
        format!("step {}", step.number)
    } else {
        step.short()
    };
    println!(
        "{BOLD}Next is {name}:{BOLD:#} {}, in {}",
        step.title, step.page
    );
}

fn failure(finding: &Finding) {
    println!("\n{BAD}Not yet:{BAD:#} {}.", finding.check.claim);
    if let Some(failure) = finding.failure() {
        println!("{BOLD}What happened:{BOLD:#} {failure}");
    }
    if !finding.debugging.is_empty() {
        let lines = finding.debugging.join("\n    ");
        println!("{BOLD}Besides the game's usual lines, it printed:{BOLD:#}\n    {lines}");
    }
}

pub fn picture(file: &Path, svg: &str) {
    if fs::write(file, svg).is_ok() {
        println!(
            "{BOLD}A picture,{BOLD:#} to open in a browser: {}",
            file.display()
        );
    }
}

pub fn hint(history: &History, hint: &Hint) {
    match (hint.step, &hint.depends_on[..]) {
        (Some(step), _) => println!("\n{BOLD}Reread:{BOLD:#} {}", history.steps[step]),
        (None, [step]) => println!(
            "\n{BOLD}That check is for:{BOLD:#} {}",
            history.steps[*step]
        ),
        (None, steps) => {
            println!("\n{BOLD}That check depends on:{BOLD:#}");
            steps
                .iter()
                .for_each(|step| println!("    {}", history.steps[*step]));
        }
    }
    for step in &hint.replaced_by {
        println!(
            "{BOLD}Reread too,{BOLD:#} since it changes that code: {}",
            history.steps[*step]
        );
    }
    if !hint.locations.is_empty() {
        let words = |it: &Location| format!("{}:{} (`{}`)", it.file, it.line, it.name);
        let all = Vec::from_iter(hint.locations.iter().take(MOST_LOCATIONS).map(words));
        println!("{BOLD}Look at:{BOLD:#} {}", all.join(", then "));
        println!("In a copy of your game, our code in that place fixed the failure.");
    }
}
