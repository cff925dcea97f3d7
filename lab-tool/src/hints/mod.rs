//! Help that follows a verdict, and never changes it.

pub mod errors;
mod names;
pub mod picture;
mod search;
mod trials;

pub use search::{Hint, Location, hint};
