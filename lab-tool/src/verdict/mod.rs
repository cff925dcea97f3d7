//! Decides whether a game is right, and how far it has come, by what it does.

pub mod brief;
mod findings;
mod judge;
mod place;
mod report;

pub use findings::{Finding, State, run, run_until_failure};
pub use judge::{Goal, Judge};
pub use report::{Report, Verdict};
