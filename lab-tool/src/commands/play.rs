//! `cargo lab play FOLDER`

use crate::cargo::Scratch;
use crate::course::Course;
use crate::hand_in;
use anstream::eprintln;
use anyhow::{Context, Result};
use std::path::Path;
use std::process::{self, Command};

/// `cargo run` in a hand-in would build nannou again. With a shared build folder it would
/// take one student's crate for another's of the same name. So a renamed copy is built.
pub fn run(course: &Course, folder: &Path) -> Result<bool> {
    let files = hand_in::read(folder)?;
    eprintln!("Building {}...", folder.display());
    let scratch = Scratch::new(course, process::id());
    let build = scratch.build(course, files)?;
    let played = match build.errors {
        Some(errors) => {
            eprintln!("{errors}");
            false
        }
        None => {
            let program = build.program.context("Cargo built no program")?;
            Command::new(program).status()?.success()
        }
    };
    scratch.discard(course, "")?;
    Ok(played)
}
