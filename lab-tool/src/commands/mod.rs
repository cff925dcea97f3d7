//! One file for each command of `cargo lab`.

pub mod carry;
pub mod check;
pub mod diff;
pub mod doctor;
pub mod marking;
pub mod play;
pub mod save;
pub mod start;
pub mod update;
