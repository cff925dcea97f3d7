//! The forms of `cargo lab`'s commands that take a hand-in.

pub mod check;
pub mod diff;
pub mod play;
