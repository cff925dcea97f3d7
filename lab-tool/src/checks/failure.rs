//! Why a check did not pass.

use super::rally::Rally;
use crate::runner::Stop;
use std::fmt;

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Clone)]
pub enum Failure {
    Wrong(String),
    /// The ball went another way in this rally.
    Strayed(String, Rally),
    /// The check has to call a function that the code does not have.
    Missing(String),
    Stopped(Stop),
    /// The game may be right, but the check cannot play it.
    CannotJudge(String),
}

impl Failure {
    /// Whether to run no more checks after it.
    pub fn is_final(&self) -> bool {
        matches!(self, Failure::Stopped(stop) if stop.is_final())
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Failure {
        Failure::Stopped(stop)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Failure::Wrong(what)
            | Failure::Strayed(what, _)
            | Failure::Missing(what)
            | Failure::CannotJudge(what) => f.write_str(what),
            Failure::Stopped(stop) => stop.fmt(f),
        }
    }
}
