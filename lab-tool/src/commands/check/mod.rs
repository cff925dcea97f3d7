//! `cargo lab check [N] [--watch | HAND-IN… [--report FOLDER]]`

pub mod brief;
mod tell;
mod watch;

use super::marking;
use crate::checks::briefs;
use crate::code::Code;
use crate::course::Course;
use crate::course::challenge::{self, GUIDED};
use crate::hints;
use crate::runner::Compiler;
use crate::student::{self, given};
use crate::verdict::{Goal, Judge, Verdict};
use anstream::{eprintln, println};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// Check that this sheet is finished, such as 3; or an exercise, a challenge or an assignment, such as 3-1, c2 or A; or the path of a lecturer's own assignment
    pub n: Option<String>,
    /// Check a crate of your own that is outside the course's folder
    #[arg(long, value_name = "FOLDER", conflicts_with = "marking")]
    mine: Option<PathBuf>,
    /// Check again on each save
    #[arg(long, conflicts_with = "marking")]
    watch: bool,
    #[command(flatten)]
    pub marking: marking::Options,
}

impl Options {
    fn folder(&self, course: &Course) -> Result<PathBuf> {
        match &self.mine {
            Some(folder) => Ok(std::path::absolute(folder)?),
            None => student::folder(course),
        }
    }
}

pub fn run(course: &Course, options: &Options) -> Result<bool> {
    let started_for = || challenge::metadata(&student::folder(course).ok()?, student::CHALLENGE);
    let word = options.n.clone().or_else(started_for).unwrap_or_default();
    if let Some(brief) = briefs::named(&word) {
        if !options.marking.hand_ins.is_empty() {
            return marking::hand_over();
        }
        return brief::run(course, &brief, &word, options);
    }
    if word.contains(['/', '\\']) && course.version(&word).is_err() {
        return marking::hand_over_with_checks(course, Path::new(&word));
    }
    ensure!(
        course.step(&word)?.is_none(),
        "`cargo lab check` finds your step by itself; an exercise is written with a dash, as in 3-1"
    );
    let challenge = course.way_to_challenge(&word)?;
    let goal = match (&challenge, course.exercise(&word)?) {
        (Some(way), _) => {
            let label = way.last().label();
            let is_guided = GUIDED.contains(&label.as_str());
            ensure!(is_guided, "{label} has no file in checks/briefs");
            options
                .n
                .as_ref()
                .map_or(Goal::Anywhere, |_| Goal::Sheet(way.last()))
        }
        (_, Some(exercise)) => Goal::Exercise(exercise),
        _ if options.n.is_none() => Goal::Anywhere,
        _ => Goal::Sheet(course.lesson(&word)?),
    };
    let judge = Judge::new(challenge.as_ref().unwrap_or(course));
    if !options.marking.hand_ins.is_empty() {
        return marking::hand_over();
    }
    let folder = options.folder(course)?;
    let check = || once(&judge, &folder, goal);
    match options.watch {
        true => watch::watch(&folder, check),
        false => check(),
    }
}

fn once(judge: &Judge, folder: &Path, goal: Goal) -> Result<bool> {
    let (name, code) = (student::name(folder), Code::read(folder)?);
    eprintln!("Checking {name}...");
    let (judged, reminder) = std::thread::scope(|scope| {
        let reminder = scope.spawn(|| given::reminder(judge.course, folder));
        let compiler = Compiler::new(judge.course, &code);
        let judged = compiler.and_then(|compiler| Ok((judge.judge(&compiler, goal)?, compiler)));
        (judged, reminder.join().unwrap())
    });
    if let Some(reminder) = reminder? {
        println!("{reminder}\n");
    }
    let ((verdict, compiler), history) = (judged?, judge.history()?);
    let errors = matches!(verdict, Verdict::DoesNotCompile(_));
    // A file that cannot be parsed may have the `mod` line.
    for file in code
        .ignored_files()?
        .iter()
        .filter(|_| !errors || code.outline.error.is_none())
    {
        println!("Rust ignores {file}, because no `mod` line names it.\n");
    }
    let (report, game) = match verdict {
        Verdict::Played { report, game } => (report, game),
        Verdict::DoesNotCompile(errors) => {
            tell::errors(
                &name,
                &errors,
                &hints::errors::help(history, &code, &errors[0]),
            );
            return Ok(false);
        }
    };
    tell::own_things(&report);
    match goal {
        Goal::Exercise(exercise) => tell::exercise(&report, exercise),
        Goal::Anywhere | Goal::Sheet(_) => tell::verdict(history, &report),
    }

    // The verdict is out. What follows can take a moment, and its failing changes nothing.
    if let Some((_, failure)) = report.failures().next() {
        if let Some(svg) = hints::picture::of(failure, &game, history, report.judged) {
            tell::picture(&judge.course.workshop().join(format!("{name}.svg")), &svg);
        }
    }
    if !matches!(goal, Goal::Exercise(_)) {
        match hints::hint(judge, &compiler, &report) {
            Ok(hint) => hint.iter().for_each(|hint| tell::hint(history, hint)),
            Err(error) => eprintln!("There is no hint, because {error:#}"),
        }
    }
    Ok(report.passes)
}
