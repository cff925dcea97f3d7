//! `cargo build`, with a word for each library so that a long wait shows progress.

use anyhow::{Context, Result, ensure};
use cargo_metadata::Message;
use cargo_metadata::diagnostic::DiagnosticLevel;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, thread};

pub fn command(folder: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo
        .args(["build", "--quiet", "--message-format=json"])
        .current_dir(folder);
    cargo
}

pub struct Built {
    pub program: PathBuf,
    /// What the last build script set for the compiler.
    pub variables: Vec<(String, String)>,
}

/// An error has the compiler's own words, and Cargo's.
pub fn build(cargo: &mut Command) -> Result<Built> {
    let cargo = cargo.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut cargo = cargo.context("cannot run cargo")?;
    let stderr = cargo.stderr.take().unwrap();
    let complaints = thread::spawn(|| io::read_to_string(stderr));
    let (mut program, mut variables, mut errors) = (None, Vec::new(), String::new());
    for message in Message::parse_stream(BufReader::new(cargo.stdout.take().unwrap())) {
        match message? {
            Message::CompilerMessage(said) if said.message.level == DiagnosticLevel::Error => {
                errors += &said.message.to_string();
            }
            Message::CompilerArtifact(built) if built.executable.is_some() => {
                program = built.executable
            }
            Message::CompilerArtifact(built) if !built.fresh && built.target.is_lib() => {
                eprintln!("  built {}", built.target.name);
            }
            Message::BuildScriptExecuted(script) if script.package_id.repr.starts_with("path+") => {
                variables = script.env;
                variables.push(("OUT_DIR".into(), script.out_dir.into()));
            }
            _ => {}
        }
    }
    errors += &complaints.join().unwrap()?;
    ensure!(cargo.wait()?.success(), "{}", errors.trim());
    let program = program.context("Cargo built no program")?.into();
    Ok(Built { program, variables })
}
