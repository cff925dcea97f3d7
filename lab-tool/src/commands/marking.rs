//! Hands a command over to `lab-marking`, which only those who mark have to build.

use crate::course::Course;
use anyhow::{Context, Result, ensure};
use std::path::{self, Path, PathBuf};
use std::process::{self, Command};
use std::sync::Arc;
use std::{env, fs};

const OWN_CHECKS: &str = "checks.rs";

#[derive(clap::Args)]
#[group(id = "marking")]
#[command(next_help_heading = "Marking")]
pub struct Options {
    /// Folders or ZIPs to mark: a student each, or one that holds a class
    #[arg(value_name = "HAND-IN")]
    pub hand_ins: Vec<PathBuf>,
    /// Write the marks, and a page for each student, into this new folder
    #[arg(long, value_name = "FOLDER", requires = "hand_ins")]
    pub report: Option<PathBuf>,
    /// Fill in a copy of Moodle's grading worksheet or Canvas's gradebook
    #[arg(long, value_name = "FILE", requires = "report")]
    pub gradebook: Option<PathBuf>,
    /// The gradebook's column for the marks: its title, or Canvas's number for it
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    pub column: Option<String>,
    #[command(flatten)]
    pub permissions: Permissions,
}

#[derive(clap::Args)]
pub struct Permissions {
    /// Build this library from crates.io for hand-ins too, such as rand_distr@0.4
    #[arg(long, value_name = "NAME@VERSION")]
    pub allow: Vec<String>,
    /// Run hand-ins unconfined, with all your own rights
    #[arg(long)]
    pub trust: bool,
}

/// Runs it with this program's arguments, and exits as it does.
pub fn hand_over<Never>() -> Result<Never> {
    finish(cargo_run())
}

/// The same, with the checks in a lecturer's own folder compiled into it.
pub fn hand_over_with_checks<Never>(course: &Course, folder: &Path) -> Result<Never> {
    let checks = path::absolute(folder.join(OWN_CHECKS))?;
    ensure!(
        checks.is_file(),
        "{} has no {OWN_CHECKS}; see lab-notes/instructors/own_assignment.md",
        folder.display()
    );
    let (file, line) = (
        course.workshop().join("own_checks.rs"),
        format!("#[path = {checks:?}] mod checks;\n"),
    );
    // Writing it again would make Cargo build again.
    if fs::read_to_string(&file).ok().as_ref() != Some(&line) {
        fs::create_dir_all(course.workshop())?;
        fs::write(&file, line)?;
    }
    let mut cargo = cargo_run();
    cargo
        .args(["--bin=own_checks", "--features=own-checks"])
        .env("LAB_OWN_CHECKS", file);
    finish(cargo)
}

fn cargo_run() -> Command {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).join("marking/Cargo.toml");
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "--manifest-path"]).arg(manifest);
    cargo
}

fn finish<Never>(mut cargo: Command) -> Result<Never> {
    cargo.arg("--").args(env::args_os().skip(1));
    // Ctrl+C reaches it too, and it has to tidy up before the prompt comes back.
    signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::default())?;
    let status = cargo.status().context("cannot run cargo")?;
    process::exit(status.code().unwrap_or(1))
}
