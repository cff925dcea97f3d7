//! Help that follows a verdict, and never changes it.

pub mod errors;
mod habits;
mod names;
pub mod picture;
mod search;
mod trials;

pub use search::{Hint, Location, hint};
