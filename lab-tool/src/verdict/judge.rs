//! From somebody's code to a verdict.

use super::findings::run;
use super::place::Search;
use super::report::{Report, Verdict};
use crate::checks::failure::Failure;
use crate::checks::play::driver::Driver;
use crate::checks::{exercises, probes, sheets};
use crate::code::tokens::defined_names;
use crate::course::answers::Exercise;
use crate::course::history::History;
use crate::course::{Course, Version};
use crate::error::{CannotJudge, Trouble};
use crate::runner::{Compiler, Game, Program, Stop, Test};
use crate::source;
use anyhow::{Context, Result, anyhow};
use std::sync::OnceLock;
use std::thread;

pub struct Judge<'a> {
    pub course: &'a Course,
    /// It is read while the first crate compiles.
    history: OnceLock<Result<History, String>>,
}

#[derive(Clone, Copy)]
pub enum Goal<'a> {
    /// To be right as far as the code has come.
    Anywhere,
    /// Whatever later sheets add is not judged.
    Sheet(&'a Version),
    Exercise(Exercise<'a>),
}

impl<'a> Judge<'a> {
    pub fn new(course: &'a Course) -> Judge<'a> {
        let history = OnceLock::new();
        Judge { course, history }
    }

    pub fn history(&self) -> Result<&History> {
        let read = || {
            let history = History::read(self.course)?;
            sheets::expect_known_steps(&history).map(|()| history)
        };
        let history = self
            .history
            .get_or_init(|| read().map_err(|error| format!("{error:#}")));
        history.as_ref().map_err(|error| anyhow!("{error}"))
    }

    /// An `Err` has the context `Trouble` or `CannotJudge`, unless the course itself is broken.
    pub fn judge(&self, compiler: &Compiler, goal: Goal) -> Result<Verdict> {
        let (game, messages, history) = thread::scope(|scope| {
            let game = scope.spawn(|| Game::build(compiler, &probes::additions()));
            // The errors and warnings that count are those with the real nannou and given files.
            let (messages, history) = (compiler.type_check(), self.history());
            (game.join().unwrap(), messages, history)
        });
        let (messages, history) = (messages?, history?);
        if !messages.errors.is_empty() {
            return Ok(Verdict::DoesNotCompile(messages.errors));
        }
        let game = game?;
        let mut driver = Driver::new(Program::new(&game), history);
        let typed = compiler
            .code
            .files
            .iter()
            .filter(|(file, _)| !source::is_given(file));
        let names = typed.flat_map(|(_, text)| defined_names(text)).collect();
        let mut search = Search {
            driver: &mut driver,
            history,
            names,
            goal: None,
        };
        let mut report = match goal {
            Goal::Anywhere => search.report()?,
            Goal::Sheet(lesson) => {
                search.goal = Some(history.end_of(lesson));
                search.report()?
            }
            Goal::Exercise(exercise) => attempt(&mut driver, history, exercise)?,
        };
        if let Some((_, Failure::CannotJudge(why))) = report.failures().next() {
            return Err(anyhow!("{why}").context(CannotJudge));
        }
        (report.warnings, report.tests) = (messages.warnings, own_tests(&driver.program)?);
        drop(driver);
        let report = Box::new(report);
        Ok(Verdict::Played { report, game })
    }
}

/// An exercise changes the rules, so only its own check is run.
fn attempt(driver: &mut Driver, history: &History, exercise: Exercise) -> Result<Report> {
    let check = exercises::ALL
        .iter()
        .find(|check| check.step == exercise.to_string());
    let check = check.with_context(|| format!("exercise {exercise} has no check"))?;
    let place = history.end_of(exercise.lesson);
    let findings = run(driver, place, &[check])?;
    Ok(Report {
        passes: findings[0].passed(),
        reached: place,
        judged: place,
        findings,
        ..Report::default()
    })
}

fn own_tests(program: &Program) -> Result<Vec<Test>> {
    match program.run_tests(None) {
        Ok(tests) => Ok(tests),
        Err(stop @ Stop::Trouble(_)) => Err(anyhow!(stop).context(Trouble)),
        Err(stop) => {
            let (name, failure) = ("the tests did not finish".into(), Some(stop.to_string()));
            Ok(vec![Test { name, failure }])
        }
    }
}
