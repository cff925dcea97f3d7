//! The report's pages. Each is one file that needs no other.

pub mod class;
mod frame;
pub mod student;

pub use frame::About;
