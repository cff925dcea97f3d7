//! Turns a hand-in into a row of marks, and a page of feedback.

pub mod class_page;
pub mod spreadsheet;
pub mod student_page;

use crate::checks::sheets;
use crate::code::Code;
use crate::course::history::Place;
use crate::hints;
use crate::runner::{Compiler, diagnostics};
use crate::verdict::{Goal, Judge, Verdict};
use anyhow::Result;
use std::fmt;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Grade {
    Pass,
    Fail,
    DoesNotCompile,
    #[default]
    Unreadable,
}

/// All that is kept of a student once their page is written.
#[derive(Default)]
pub struct Row {
    pub name: String,
    pub grade: Grade,
    pub held: usize,
    pub of: usize,
    pub reached: String,
    pub is_ahead: bool,
    pub first_fault: String,
    /// The steps that were blamed.
    pub steps: Vec<Place>,
    pub warnings: usize,
    pub tests_passed: usize,
    pub tests_failed: usize,
    pub taken: String,
    pub page: String,
}

pub struct Fault {
    pub claim: String,
    pub what: String,
    pub step: Option<Place>,
    pub picture: Option<String>,
}

/// Fills in the row, and returns the faults.
pub fn mark(
    judge: &Judge,
    goal: Goal,
    code: &Code,
    row: &mut Row,
) -> Result<(Verdict, Vec<Fault>)> {
    let (history, compiler) = (judge.history()?, Compiler::new(judge.course, code)?);
    let verdict = judge.judge(&compiler, goal)?;
    let (report, game) = match &verdict {
        Verdict::Played { report, game } => (report, game),
        Verdict::DoesNotCompile(errors) => {
            let span = diagnostics::span(&errors[0]).unwrap();
            let (file, error) = (diagnostics::file(span), diagnostics::plain(&errors[0]));
            row.grade = Grade::DoesNotCompile;
            row.first_fault = format!(
                "does not compile at {file}:{}: {}",
                span.line_start,
                error.lines().next().unwrap_or_default()
            );
            return Ok((verdict, Vec::new()));
        }
    };
    row.grade = if report.passes {
        Grade::Pass
    } else {
        Grade::Fail
    };
    row.reached = match report.reached {
        0 => "the starter".into(),
        place => history.steps[place].short(),
    };
    row.is_ahead = report.goal.is_some_and(|goal| report.reached > goal);
    row.warnings = report.warnings.len();
    row.tests_failed = report
        .tests
        .iter()
        .filter(|it| it.failure.is_some())
        .count();
    row.tests_passed = report.tests.len() - row.tests_failed;
    let passed = report.findings.iter().filter(|it| it.passed()).count();
    row.held = if report.passes {
        row.of
    } else {
        passed.min(row.of - 1)
    };

    let next = report
        .next
        .iter()
        .filter(|_| !report.passes)
        .filter_map(|(_, failed)| failed.as_ref());
    let mut faults = Vec::from_iter(report.findings.iter().chain(next).filter_map(|finding| {
        let failure = finding.failure()?;
        Some(Fault {
            claim: finding.check.claim.into(),
            what: failure.to_string(),
            step: None,
            picture: None,
        })
    }));
    if let Some(first) = faults.first_mut() {
        first.step = report.next.as_ref().map(|(step, _)| *step);
        if let Some((_, failure)) = report.failures().next().filter(|_| report.goal.is_some()) {
            first.picture = hints::picture::of(failure, game, history, report.judged);
            first.step = hints::hint(judge, &compiler, report)?.and_then(|hint| hint.step);
        }
        let step = first.step.map(|step| history.steps[step].short() + ": ");
        (row.steps, row.first_fault) = (
            Vec::from_iter(first.step),
            step.unwrap_or_default() + &first.what,
        );
    }
    Ok((verdict, faults))
}

/// How many checks there are for this goal. It is the same for every student.
pub fn out_of(judge: &Judge, goal: Goal) -> Result<usize> {
    let history = judge.history()?;
    Ok(match goal {
        Goal::Sheet(lesson) => sheets::at(history, history.end_of(lesson)).len(),
        _ => 1,
    })
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Grade::Pass => "pass",
            Grade::Fail => "fail",
            Grade::DoesNotCompile => "does not compile",
            Grade::Unreadable => "unreadable",
        })
    }
}
