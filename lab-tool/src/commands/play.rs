//! `cargo lab play FOLDER`

use crate::code::Code;
use crate::course::Course;
use crate::runner::Compiler;
use crate::{hand_in, source, student};
use anstream::eprintln;
use anyhow::Result;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use tempfile::TempDir;

/// `cargo run` in a hand-in would build nannou again, so a copy is built on the course's.
pub fn run(course: &Course, folder: &Path) -> Result<bool> {
    let (answer, hand_in);
    let code = match course.exercise(&folder.to_string_lossy()) {
        Ok(Some(exercise)) if !folder.exists() => {
            answer = TempDir::new()?;
            let files = student::standalone(course, student::NAME, exercise.answer(course)?)?;
            source::write(answer.path(), &files)?;
            Code::read(answer.path())?
        }
        _ => {
            hand_in = hand_in::read(course, folder)?;
            eprintln!("Taking {}.", hand_in.taken);
            Code::read(hand_in.folder.path())?
        }
    };
    eprintln!("Building {}...", folder.display());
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
