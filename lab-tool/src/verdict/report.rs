//! What the judge found.

use super::findings::Finding;
use crate::checks::failure::Failure;
use crate::course::history::Place;
use crate::runner::diagnostics::Diagnostic;
use crate::runner::{Game, Test};

pub enum Verdict {
    DoesNotCompile(Vec<Diagnostic>),
    Played { report: Box<Report>, game: Game },
}

#[derive(Default)]
pub struct Report {
    pub passes: bool,
    /// How far the code has come, and how far it should have, if that was asked.
    pub reached: Place,
    pub goal: Option<Place>,
    /// The place whose rules the findings go by.
    pub judged: Place,
    /// Up to the first that fails.
    pub findings: Vec<Finding>,
    /// If all of those passed: the next step that changes the code, and its first failing check.
    pub next: Option<(Place, Option<Finding>)>,
    pub warnings: Vec<Diagnostic>,
    pub tests: Vec<Test>,
}

impl Report {
    pub fn failures(&self) -> impl Iterator<Item = (&Finding, &Failure)> {
        self.findings
            .iter()
            .filter_map(|it| Some((it, it.failure()?)))
    }
}
