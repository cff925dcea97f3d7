//! Runs checks, and keeps what each one found.

use crate::checks::check::Check;
use crate::checks::failure::Failure;
use crate::checks::play::console;
use crate::checks::play::driver::Driver;
use crate::course::history::Place;
use crate::error::{CannotJudge, Trouble};
use crate::runner::Stop;
use anyhow::{Result, anyhow};

/// How much of the game's own printing goes with a failure.
const DEBUGGING_LINES: usize = 8;
const LONGEST_LINE: usize = 300;

#[derive(Clone)]
pub struct Finding {
    pub check: &'static Check,
    pub state: State,
    /// The last of what the game printed for its author's eyes.
    pub debugging: Vec<String>,
}

#[derive(Clone)]
pub enum State {
    Passed,
    Failed(Failure),
    /// An earlier check could not go on.
    NotRun,
}

impl Finding {
    /// For a check that has been seen to pass.
    pub(super) fn passing(check: &'static Check) -> Finding {
        Finding {
            state: State::Passed,
            ..Finding::not_run(check)
        }
    }

    fn not_run(check: &'static Check) -> Finding {
        Finding {
            check,
            state: State::NotRun,
            debugging: Vec::new(),
        }
    }

    pub fn passed(&self) -> bool {
        matches!(self.state, State::Passed)
    }

    pub fn failure(&self) -> Option<&Failure> {
        match &self.state {
            State::Failed(failure) => Some(failure),
            State::Passed | State::NotRun => None,
        }
    }
}

/// Runs each check by the rules of this place. An `Err` is no fault of the code's.
pub fn run(driver: &mut Driver, place: Place, checks: &[&'static Check]) -> Result<Vec<Finding>> {
    let mut findings = Vec::<Finding>::new();
    for &check in checks {
        let is_stopped = findings
            .iter()
            .filter_map(Finding::failure)
            .any(Failure::is_final);
        findings.push(match is_stopped {
            true => Finding::not_run(check),
            false => run_one(driver, place, check)?,
        });
    }
    Ok(findings)
}

/// The first of these checks that does not pass.
pub fn run_until_failure(
    driver: &mut Driver,
    place: Place,
    checks: &[&'static Check],
) -> Result<Option<Finding>> {
    let mut findings = checks.iter().map(|check| run_one(driver, place, check));
    findings
        .find(|it| !it.as_ref().is_ok_and(Finding::passed))
        .transpose()
}

fn run_one(driver: &mut Driver, place: Place, check: &'static Check) -> Result<Finding> {
    let outcome = driver.go_to(place).and_then(|()| (check.run)(driver));
    let (printed, errors) = driver.program.reset();
    let (state, debugging) = match outcome {
        Ok(()) => (State::Passed, Vec::new()),
        Err(Failure::Stopped(stop @ Stop::Trouble(_))) => {
            return Err(anyhow!(stop).context(Trouble));
        }
        Err(Failure::Stopped(stop @ Stop::Idle)) => return Err(anyhow!(stop).context(CannotJudge)),
        Err(failure) => (State::Failed(failure), debugging(&printed, &errors)),
    };
    Ok(Finding {
        check,
        state,
        debugging,
    })
}

fn debugging(printed: &str, errors: &str) -> Vec<String> {
    let printed = printed
        .lines()
        .rev()
        .take(100)
        .filter(|line| console::is_unexpected(line));
    let lines = errors
        .lines()
        .rev()
        .chain(printed)
        .filter(|line| !line.trim().is_empty());
    let plain = |line: &str| {
        String::from_iter(line.chars().take(LONGEST_LINE)).replace(char::is_control, " ")
    };
    let mut last = Vec::from_iter(lines.take(DEBUGGING_LINES).map(plain));
    last.reverse();
    last
}
