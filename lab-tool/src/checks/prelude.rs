//! All that a file of checks uses.

pub use super::check::{Check, check};
pub use super::failure::{Failure, Outcome};
pub use super::play::console::{self, line};
pub use super::play::court::PLAYER;
pub use super::play::driver::Driver;
pub use super::play::window::{Look, is_near, minus, point, rounded};
pub use super::probes;
pub use super::rally::*;
pub use super::rules::*;
pub use protocol::{Answer, Dialog, Point};
