//! Reads a crate's Rust: its manifest, its files, and what they define.

pub mod edit;
pub mod manifest;
pub mod outline;
mod package;
mod parse;
pub mod tokens;

pub use package::Code;
pub use parse::parse;
