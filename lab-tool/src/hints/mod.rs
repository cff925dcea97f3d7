//! Help that follows a verdict, and never changes it.

pub mod errors;
mod habits;
mod locations;
mod names;
pub mod picture;
mod search;
mod suspects;
mod trials;

pub use locations::Location;
pub use search::{Hint, hint};
