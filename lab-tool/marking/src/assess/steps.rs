//! A sheet's mark. Each step that has checks is worth the same, and needs all of them to pass.

use crate::mark::Part;
use anyhow::{Result, anyhow};
use lab_tool::checks::check::Check;
use lab_tool::checks::failure::Failure;
use lab_tool::checks::play::driver::Driver;
use lab_tool::checks::sheets;
use lab_tool::code::{Code, parse};
use lab_tool::course::Course;
use lab_tool::course::draft::Draft;
use lab_tool::course::history::{History, Place};
use lab_tool::error::CannotJudge;
use lab_tool::runner::{Game, Program};
use lab_tool::source::MAIN;
use lab_tool::verdict::{self, Judge, Report};
use std::collections::{BTreeMap, BTreeSet};

/// The judge stops at the first failure, and may go by an earlier step's rules to explain it.
/// A mark needs every check of every step that was done.
pub fn judge_where_it_is(
    judge: &Judge,
    code: &Code,
    game: &Game,
    report: &mut Report,
) -> Result<()> {
    let history = judge.history()?;
    if report.passes || report.failures().any(|(_, it)| it.is_final()) {
        return Ok(());
    }
    let place = match (report.failures().next(), &report.next) {
        (Some(_), _) => report.reached.max(report.judged),
        (None, &Some((next, Some(_))))
            if next <= goal(report) && is_begun(judge.course, code, next)? =>
        {
            next
        }
        (None, _) => report.reached.min(goal(report)),
    };
    if place > goal(report) && !sheets::is_playable(history, place) {
        let step = history.steps[place].short();
        return Err(anyhow!("it is at {step}, where it crashes on purpose").context(CannotJudge));
    }
    if place != report.judged || report.failures().next().is_some() {
        let mut checks = sheets::at(history, place);
        checks.retain(|it| history.place_of(it.step) <= goal(report));
        let mut driver = Driver::new(Program::new(game), history);
        (report.findings, report.judged) = (verdict::run(&mut driver, place, &checks)?, place);
    }
    match report
        .failures()
        .find(|(_, it)| matches!(it, Failure::CannotJudge(_)))
    {
        Some((_, why)) => Err(anyhow!("{why}").context(CannotJudge)),
        None => Ok(()),
    }
}

/// Whether the code has a function that this step adds.
fn is_begun(course: &Course, code: &Code, step: Place) -> Result<bool> {
    let outline = |place| {
        let files = Draft::at(course, place)?.files();
        anyhow::Ok(parse(&[(MAIN, "crate")], &|file| Ok(files.get(file).cloned()))?.0)
    };
    let (before, after) = (outline(step - 1)?, outline(step)?);
    let mut keys = after.functions.iter().map(|it| it.key());
    Ok(keys.any(|key| before.function(&key).is_none() && code.outline.function(&key).is_some()))
}

pub fn parts(history: &History, report: &Report) -> Vec<Part> {
    // After a loop that never ends, no more checks were run.
    if report.failures().any(|(_, it)| it.is_final()) {
        return Vec::new();
    }
    let steps = marked_steps(history, goal(report));
    let failure = |place: Place| {
        let mut own = report
            .findings
            .iter()
            .filter(|it| it.check.step == history.steps[place].id);
        match own.find_map(|it| Some((it.check.claim, it.failure()?))) {
            Some((claim, failure)) => Some(format!("Expected: {claim}. Found: {failure}")),
            None => (place > report.judged).then(|| "Your code has not reached this step.".into()),
        }
    };
    let shows_work = |checks: &[&Check]| checks.iter().any(|it| !it.can_pass_early);
    let has_work = steps
        .iter()
        .any(|(&place, checks)| shows_work(checks) && failure(place).is_none());
    let part = |&place: &Place| {
        let step = &history.steps[place];
        let no_work = || "This step counts once another step of the sheet passes.".into();
        let failure = failure(place).or_else(|| (!has_work).then(no_work));
        Part::equal(format!("Step {}: {}", step.number, step.title), failure)
    };
    steps.keys().map(part).collect()
}

/// Why the steps that fail may not be the ones at fault. `blamed` is the step that a hint found.
pub fn why_withheld(
    history: &History,
    report: &Report,
    blamed: Option<Place>,
) -> Option<&'static str> {
    let failing = report
        .failures()
        .map(|(it, _)| history.place_of(it.check.step));
    let failing = BTreeSet::from_iter(failing);
    let (&first, goal) = (failing.first()?, goal(report));
    let is_earlier =
        |place: Place| place < goal && history.steps[place].sheet != history.steps[goal].sheet;
    let later_work_is_at_fault = match blamed {
        Some(step) => step > first,
        None => first < report.judged && report.judged != goal,
    };
    // A wrong attempt can hide itself, so the step just after the code's place may have one.
    let mut needs = report.failures().flat_map(|(it, _)| it.check.needs);
    let needs_the_next_step =
        report.judged < goal && needs.any(|id| history.place_of(id) == report.judged + 1);
    if is_earlier(first) || blamed.is_some_and(is_earlier) {
        Some("something from an earlier sheet does not work, which may hide work on this one")
    } else if report.failures().any(|(it, _)| it.check.is_gate) {
        Some("the checks cannot get past the game's first questions")
    } else if failing.len() > 1 {
        Some("several steps fail, perhaps from one mistake")
    } else if later_work_is_at_fault || needs_the_next_step {
        Some("an attempt at a later step may have broken an earlier one")
    } else {
        None
    }
}

/// The steps that the finished sheet has checks for. An experiment has none by then.
fn marked_steps(history: &History, goal: Place) -> BTreeMap<Place, Vec<&'static Check>> {
    let mut steps = BTreeMap::<_, Vec<_>>::new();
    for check in sheets::at(history, goal) {
        let place = history.place_of(check.step);
        if history.steps[place].sheet == history.steps[goal].sheet {
            steps.entry(place).or_default().push(check);
        }
    }
    steps
}

fn goal(report: &Report) -> Place {
    report.goal.expect("a sheet is a goal")
}
