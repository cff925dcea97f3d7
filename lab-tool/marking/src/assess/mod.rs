//! From one crate to its assessment.

mod brief;
mod fault;
mod steps;

use crate::assessment::Assessment;
use crate::mark::Part;
use crate::same;
use crate::task::Task;
use anyhow::Result;
use lab_tool::checks::failure::Failure;
use lab_tool::error::Trouble;
use lab_tool::hints;
use lab_tool::runner::{Compiler, Game, diagnostics};
use lab_tool::verdict::{Goal, Judge, Report, Verdict};

const CRASH: &str = "the game crashes or hangs, so the checks cannot play all of it";

/// An `Err` is trouble with the computer, or looks like it.
pub fn assess(task: &Task, compiler: &Compiler) -> Result<Assessment> {
    let judged = match &task.brief {
        Some(brief) => brief::assess(task, brief, compiler),
        None => judge(task, compiler),
    };
    let assessment = match judged {
        Err(error) if !error.is::<Trouble>() => Assessment::withheld(format!("{error:#}")),
        assessment => assessment?,
    };
    let fingerprint = Some(same::fingerprint(&compiler.code.files));
    Ok(Assessment {
        fingerprint,
        ..assessment
    })
}

fn judge(task: &Task, compiler: &Compiler) -> Result<Assessment> {
    let (judge, goal) = (Judge::new(&task.course), task.goal()?);
    let (mut report, game) = match judge.judge(compiler, goal)? {
        Verdict::Played { report, game } => (report, game),
        Verdict::DoesNotCompile(errors) => {
            let help = hints::errors::help(judge.history()?, compiler.code, &errors[0]);
            let fault = Some(fault::of_error(compiler.code, &errors[0], help));
            return Ok(Assessment {
                fault,
                ..Assessment::withheld("it does not compile")
            });
        }
    };
    let mut assessment = match goal {
        Goal::Exercise(_) => exercise(task, compiler, &report)?,
        Goal::Sheet(_) | Goal::Anywhere => sheet(&judge, compiler, &game, &mut report)?,
    };
    if let Some(fault) = &mut assessment.fault {
        let (history, first) = (judge.history()?, report.failures().next());
        fault.picture =
            first.and_then(|(_, it)| hints::picture::of(it, &game, history, report.judged));
        fault.advice.push(format!(
            "Run `cargo lab check {}` in your crate to check it again.",
            task.label()?
        ));
    }
    assessment.warnings = report.warnings.iter().map(diagnostics::plain).collect();
    for test in &report.tests {
        match &test.failure {
            Some(said) => assessment
                .failed_tests
                .push(format!("{}\n{said}", test.name)),
            None => assessment.tests_passed += 1,
        }
    }
    Ok(assessment)
}

fn sheet(
    judge: &Judge,
    compiler: &Compiler,
    game: &Game,
    report: &mut Report,
) -> Result<Assessment> {
    let history = judge.history()?;
    steps::judge_where_it_is(judge, compiler.code, game, report)?;
    let hint = match hints::hint(judge, compiler, report) {
        Err(error) if !error.is::<Trouble>() => None,
        hint => hint?,
    };
    let parts = steps::parts(history, report);
    let is_complete = parts.iter().all(|it| it.earned == Some(it.worth));
    let withheld = match crashes(report) {
        true => Some(CRASH),
        false if is_complete => None,
        false => steps::why_withheld(history, report, hint.as_ref().and_then(|it| it.step)),
    };
    let fault = match report.failures().next() {
        Some((finding, _)) => Some(fault::of_check(
            compiler.code,
            finding,
            hint.as_ref().map(|it| (history, it)),
        )),
        None => (!is_complete).then(|| fault::unfinished(history, report)),
    };
    Ok(Assessment {
        parts,
        withheld: withheld.map(Into::into),
        fault,
        step_reached: match report.reached {
            0 => "the starter".into(),
            place => history.steps[place].short(),
        },
        ..Assessment::default()
    })
}

fn exercise(task: &Task, compiler: &Compiler, report: &Report) -> Result<Assessment> {
    let finding = &report.findings[0];
    let withheld = match finding.passed() && finding.check.can_pass_early {
        true => Some("the check cannot tell this exercise from no work, so the code must be read"),
        false => crashes(report).then_some(CRASH),
    };
    let title = format!("Exercise {}: {}", task.label()?, finding.check.claim);
    Ok(Assessment {
        parts: vec![Part::equal(
            title,
            finding.failure().map(ToString::to_string),
        )],
        withheld: withheld.map(Into::into),
        fault: (!finding.passed()).then(|| fault::of_check(compiler.code, finding, None)),
        ..Assessment::default()
    })
}

fn crashes(report: &Report) -> bool {
    report
        .failures()
        .any(|(_, it)| matches!(it, Failure::Stopped(_)))
}
