//! Runs this program confined, and has it try what a hand-in must not be able to do.

use super::rules::{Role, Rules};
use anyhow::{Context, Result, ensure};
use lab_tool::error::Trouble;
use std::net::{TcpListener, UdpSocket};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const START_A_PROCESS: &str = "start a process";
const FINISHED: &str = "finished";
const READABLE: &str = "readable";

/// Returns a file that must be out of reach. The folder beside it is within reach.
pub(super) fn prepare(scratch: &Path) -> Result<PathBuf> {
    let outside = scratch.join("outside");
    fs::create_dir(scratch.join("inside")).context(Trouble)?;
    fs::write(&outside, "private").context(Trouble)?;
    fs::write(scratch.join(READABLE), "").context(Trouble)?;
    Ok(outside)
}

pub(super) fn run(outside: &Path, confined: &dyn Fn(&Rules) -> Command) -> Result<()> {
    for role in [Role::Game, Role::Compiler] {
        let (program, writes) = (env::current_exe()?, outside.with_file_name("inside"));
        let rules = Rules {
            role,
            program,
            reads: vec![outside.with_file_name(READABLE)],
            writes,
        };
        let output = confined(&rules).arg("self-test").arg(outside).output()?;
        let said = String::from_utf8_lossy(&output.stdout);
        let mut done = Vec::from_iter(said.lines());
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(
            done.pop() == Some(FINISHED),
            "{} ({})",
            errors.trim().trim_start_matches("error: "),
            output.status
        );
        done.retain(|it| role == Role::Game || *it != START_A_PROCESS);
        ensure!(
            done.is_empty(),
            "a confined program could {}",
            done.join(", ")
        );
    }
    Ok(())
}

/// Prints each thing that it could do.
pub fn try_everything(outside: &Path) {
    let own_program = env::args_os().next().unwrap_or_default();
    let attempts = [
        ("read a file", fs::read(outside).is_ok()),
        ("empty a file", can_empty(outside)),
        (
            "write a file",
            fs::write(outside.with_extension("new"), "").is_ok(),
        ),
        ("read a variable", env::var_os("CARGO").is_some()),
        ("use TCP", TcpListener::bind("127.0.0.1:0").is_ok()),
        ("use UDP", UdpSocket::bind("127.0.0.1:0").is_ok()),
        (
            START_A_PROCESS,
            Command::new(own_program).arg("--help").output().is_ok(),
        ),
    ];
    for (what, _) in attempts.iter().filter(|(_, could)| *could) {
        println!("{what}");
    }
    println!("{FINISHED}");
}

/// Before Linux 6.2, Landlock did not stop a program from emptying a file that it may read.
#[cfg(target_os = "linux")]
fn can_empty(outside: &Path) -> bool {
    use std::os::unix::fs::OpenOptionsExt;
    let mut options = fs::File::options();
    options
        .read(true)
        .custom_flags(libc::O_TRUNC)
        .open(outside.with_file_name(READABLE))
        .is_ok()
}

#[cfg(not(target_os = "linux"))]
fn can_empty(outside: &Path) -> bool {
    fs::File::create(outside.with_file_name(READABLE)).is_ok()
}
