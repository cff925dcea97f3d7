//! A challenge or an assignment: a part for each rule, and one for each thing that a person marks.

use super::{CRASH, fault};
use crate::assessment::{Assessment, Fault, NewCode};
use crate::mark::Part;
use crate::task::Task;
use anyhow::Result;
use lab_tool::checks::brief::{Brief, Failure, Rule};
use lab_tool::runner::{Compiler, diagnostics};
use lab_tool::source;
use lab_tool::verdict::State;
use lab_tool::verdict::brief::judge;

pub fn assess(task: &Task, brief: &Brief, compiler: &Compiler) -> Result<Assessment> {
    let rulings = judge(compiler, brief)?;
    let failures = Vec::from_iter(
        rulings
            .rules
            .iter()
            .filter_map(|(rule, state)| match state {
                State::Failed(failure) => Some((rule, failure)),
                State::Passed | State::NotRun => None,
            }),
    );
    let withheld = failures.iter().find_map(|(_, failure)| match failure {
        Failure::CannotJudge(why) => Some(format!("the check cannot tell: {why}")),
        Failure::Stopped(_) => Some(CRASH.into()),
        _ => None,
    });
    let mut advice = vec!["Compare your game with this rule in the brief.".into()];
    if !task.is_own {
        advice.push(format!(
            "Run `cargo lab check {}` in your crate to check it again.",
            task.label()?
        ));
    }
    let by_hand = brief.by_hand.iter().map(|(title, worth)| Part {
        title: title.clone(),
        worth: *worth,
        earned: None,
        failure: String::new(),
    });
    let mut assessment = Assessment {
        parts: rulings.rules.iter().map(part).chain(by_hand).collect(),
        withheld,
        fault: failures.first().map(|(rule, failure)| Fault {
            heading: format!("Not yet: {}", rule.claim),
            what_happened: failure.to_string(),
            advice,
            ..Fault::default()
        }),
        warnings: rulings.warnings.iter().map(diagnostics::plain).collect(),
        new_code: new_code(task, compiler)?,
        ..Assessment::default()
    };
    if let Some(error) = rulings.errors.first() {
        assessment.withheld = Some("it does not compile".into());
        assessment.fault = Some(fault::of_error(compiler.code, error, Vec::new()));
    }
    Ok(assessment)
}

fn part((rule, state): &(&Rule, State)) -> Part {
    let (earned, failure) = match state {
        State::Passed => (rule.marks, String::new()),
        State::Failed(failure) => (0, failure.to_string()),
        State::NotRun => (0, "This was not run.".into()),
    };
    Part {
        title: rule.claim.clone(),
        worth: rule.marks,
        earned: Some(earned),
        failure,
    }
}

fn new_code(task: &Task, compiler: &Compiler) -> Result<Vec<NewCode>> {
    let start = task.start()?;
    let changes = source::changes(&start, &compiler.code.files).into_iter();
    let new_code = |[file, old, new]: [&str; 3]| {
        let diff = source::compare(old, new);
        let added = diff
            .iter_all_changes()
            .filter(|it| it.old_index().is_none());
        NewCode {
            file: file.into(),
            text: new.into(),
            new_lines: added.filter_map(|it| it.new_index()).collect(),
        }
    };
    let typed = changes.filter(|[file, ..]| source::is_typed_rust(file));
    Ok(typed
        .map(new_code)
        .filter(|it| !it.new_lines.is_empty())
        .collect())
}
