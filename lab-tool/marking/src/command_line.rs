//! The commands that `cargo lab` hands over.

use crate::{commands, confine, worker};
use anyhow::Result;
use clap::Parser;
use lab_tool::commands::{check, diff, play};
use lab_tool::course::Course;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Parser)]
#[command(name = "cargo lab", bin_name = "cargo lab")]
enum Command {
    Check(check::Options),
    Play(play::Options),
    Diff(diff::Options),
    // The program starts itself with the other three.
    #[command(hide = true)]
    Worker {
        job: String,
    },
    #[command(hide = true)]
    Confined {
        rules: String,
        #[arg(last = true)]
        arguments: Vec<OsString>,
    },
    #[command(hide = true)]
    SelfTest {
        outside: PathBuf,
    },
}

fn carry_out(command: Command) -> Result<bool> {
    match command {
        Command::Check(options) => return commands::check::run(&Course::find()?, &options),
        Command::Play(options) => return commands::play::run(&Course::find()?, &options),
        Command::Diff(options) => commands::diff::run(&Course::find()?, &options)?,
        Command::Worker { job } => worker::work(&job)?,
        Command::Confined { rules, arguments } => confine::become_program(&rules, &arguments)?,
        Command::SelfTest { outside } => confine::self_test::try_everything(&outside),
    }
    Ok(true)
}

pub fn run() -> ExitCode {
    match carry_out(Command::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            anstream::eprintln!("error: {error:#}");
            ExitCode::from(lab_tool::error::status(&error))
        }
    }
}
