//! The course as data, and the `cargo lab` commands that work on it.

pub mod checks;
pub mod code;
pub mod commands;
pub mod course;
pub mod error;
pub mod hints;
pub mod html;
pub mod runner;
pub mod source;
pub mod student;
pub mod transaction;
pub mod verdict;

use clap::builder::styling::{AnsiColor, Style};

const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default();
const BOLD: Style = Style::new().bold();
