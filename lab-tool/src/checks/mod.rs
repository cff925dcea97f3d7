//! What must be true of the game, each thing once, for the versions, students and hand-ins alike.

/// Fails the check, with this account of what happened, unless the condition is true.
#[macro_export]
macro_rules! expect {
    ($condition:expr, $($what:tt)+) => {{
        let is_true: bool = $condition;
        if !is_true {
            return Err($crate::checks::failure::Failure::Wrong(format!($($what)+)));
        }
    }};
}

pub mod brief;
pub mod briefs;
pub mod check;
pub mod exercises;
pub mod failure;
pub mod play;
pub mod player;
mod prelude;
pub mod probes;
pub mod rally;
pub mod rules;
pub mod screen;
pub mod sheets;
