//! Whose fault it is that a hand-in cannot be opened.

use std::{error, fmt, io};

#[derive(Debug)]
pub enum Problem {
    /// The hand-in's fault. The words are fit for the student's page.
    Unreadable(String),
    /// Not the student's fault, so the marking must stop.
    Computer(anyhow::Error),
}

pub(crate) fn unreadable<T>(reason: impl Into<String>) -> Result<T, Problem> {
    Err(Problem::Unreadable(reason.into()))
}

impl From<anyhow::Error> for Problem {
    fn from(error: anyhow::Error) -> Problem {
        Problem::Computer(error)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Problem::Unreadable(reason) => f.write_str(reason),
            Problem::Computer(error) => write!(f, "{error:#}"),
        }
    }
}

impl error::Error for Problem {}

/// Whether the system refused, as against a library that met bad data.
/// A damaged ZIP can ask for a place outside its file, which the system calls invalid input.
pub(crate) fn is_from_system(error: &io::Error) -> bool {
    error.raw_os_error().is_some() && error.kind() != io::ErrorKind::InvalidInput
}
