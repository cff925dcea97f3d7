//! `cargo lab play EXERCISE | STEP | HAND-IN`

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
    /// An exercise such as 3-1, for its worked answer; a step such as 3.5, for the game after it; or a hand-in's folder or ZIP
    pub what: PathBuf,
    #[command(flatten)]
    pub permissions: Permissions,
}

pub fn run(course: &Course, options: &Options) -> Result<bool> {
    if options.what.exists() {
        return marking::hand_over();
    }
    let word = options.what.to_string_lossy();
    let files = match (course.exercise(&word)?, course.step(&word)?) {
        (Some(exercise), _) => exercise.answer(course)?,
        (_, Some(step)) => step.code_after(course)?,
        _ => anyhow::bail!("there is no {word}"),
    };
    let answer = TempDir::new()?;
    let files = student::standalone(course, student::NAME, files)?;
    source::write(answer.path(), &files)?;
    let code = Code::read(answer.path())?;
    eprintln!("Building {word}...");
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
