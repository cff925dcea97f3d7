//! The command line of `cargo lab`.

use anyhow::Result;
use clap::Parser;
use lab_tool::commands::{carry, check, diff, doctor, marking, play, save, start, update};
use lab_tool::course::Course;
use lab_tool::error;
use std::process::ExitCode;

/// Helps you follow, teach and adapt Pong in nine steps
#[derive(Parser)]
#[command(name = "cargo lab", bin_name = "cargo lab")]
enum Command {
    /// Make your own crate, my_pong, ready for sheet N
    Start {
        /// The sheet's number, a step such as 8.5, or a challenge such as c1, which gets a crate of its own
        n: String,
        /// Save the crate that you have, and then replace its code
        #[arg(long)]
        catch_up: bool,
    },
    /// Find your place in the sheets, and check your game as far as it has come
    Check(check::Options),
    /// Keep a runnable copy of your crate, as my_pong_NAME
    Save {
        /// Letters, digits, - and _
        name: String,
    },
    /// Renew the given files and build settings of your crate
    Update,
    /// Play an exercise's worked answer, a step or a hand-in, on the course's build of nannou
    Play(play::Options),
    /// Show the change from A to B, or what lesson A adds
    Diff(diff::Options),
    /// Find out why the game does not build or open
    Doctor,
    /// Take the uncommitted edit to version N into every later version
    Carry {
        /// The version's number, a name such as v3_collision, or `starter`
        n: String,
    },
}

/// Whether all went well. An `Err` is a command that could not be carried out.
fn run(command: Command) -> Result<bool> {
    let course = &Course::find()?;
    match command {
        Command::Start { n, catch_up } => match course.way_to_challenge(&n)? {
            Some(course) => start::challenge(&course)?,
            None => start::run(course, &n, catch_up)?,
        },
        Command::Save { name } => save::run(course, &name)?,
        Command::Update => update::run(course)?,
        Command::Diff(options) => diff::run(course, &options, &|_| marking::hand_over())?,
        Command::Carry { n } => carry::run(course, course.version(&n)?)?,
        Command::Doctor => return Ok(doctor::run(course)),
        Command::Play(options) => return play::run(course, &options),
        Command::Check(options) => return check::run(course, &options),
    }
    Ok(true)
}

/// Clap has status 2, for a mistake on the command line.
fn main() -> ExitCode {
    let error = match run(Command::parse()) {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => return ExitCode::FAILURE,
        Err(error) => error,
    };
    anstream::eprintln!("error: {error:#}");
    ExitCode::from(error::status(&error))
}
