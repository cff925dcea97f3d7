//! The two reasons why there may be no verdict. Each is the context of an error.

use std::fmt;

/// A full disk, a failed linker, a killed process: nothing that the student did.
#[derive(Debug)]
pub struct Trouble;

/// The code may be right, but the check cannot tell.
#[derive(Debug)]
pub struct CannotJudge;

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("there is trouble with this computer, not with the code")
    }
}

impl fmt::Display for CannotJudge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the check cannot tell whether this code is right")
    }
}

/// The exit status of a command that ends with this error.
pub fn status(error: &anyhow::Error) -> u8 {
    match (error.is::<Trouble>(), error.is::<CannotJudge>()) {
        (true, _) => 3,
        (_, true) => 4,
        _ => 1,
    }
}
