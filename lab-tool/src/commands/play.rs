//! `cargo lab play EXERCISE | HAND-IN`

use super::marking::{self, Permissions};
use crate::code::Code;
use crate::course::Course;
use crate::runner::Compiler;
use crate::{source, student};
use anstream::eprintln;
use anyhow::Result;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use tempfile::TempDir;

#[derive(clap::Args)]
pub struct Options {
    /// An exercise such as 3-1, for its worked answer; or a hand-in's folder or ZIP
    pub what: PathBuf,
    #[command(flatten)]
    pub permissions: Permissions,
}

pub fn run(course: &Course, options: &Options) -> Result<bool> {
    let exercise = match options.what.exists() {
        true => return marking::hand_over(),
        false => course.exercise(&options.what.to_string_lossy())?,
    };
    let Some(exercise) = exercise else {
        anyhow::bail!("there is no {}", options.what.display());
    };
    let answer = TempDir::new()?;
    let files = student::standalone(course, student::NAME, exercise.answer(course)?)?;
    source::write(answer.path(), &files)?;
    let code = Code::read(answer.path())?;
    eprintln!("Building {exercise}...");
    let compiler = Compiler::new(course, &code)?;
    let (messages, program) = compiler.build()?;
    for error in &messages.errors {
        eprintln!("{error}");
    }
    // Ctrl+C ends the game alone, so that its build is still removed.
    signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::default())?;
    let mut game = Command::new(program);
    Ok(messages.errors.is_empty() && game.current_dir(&code.folder).status()?.success())
}
