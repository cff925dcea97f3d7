//! Learns how Cargo calls the compiler for a package, so that the tool can then call it directly.
//! That is quicker than asking Cargo each time, and several builds can run at once.

use super::cargo;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

#[derive(Serialize, Deserialize)]
pub struct Recording {
    pub rustc: String,
    /// The flags that choose the linker and features, and say where libraries are.
    pub flags: Vec<String>,
    /// The name and the file of each dependency.
    pub externs: Vec<(String, String)>,
    pub variables: Vec<(String, String)>,
}

impl Recording {
    pub fn library_folders(&self) -> impl Iterator<Item = PathBuf> {
        // Each is `-Lfolder` or `-Lkind=folder`.
        let searched = self.flags.iter().filter_map(|it| it.strip_prefix("-L"));
        searched.map(|it| it.split_once('=').map_or(it, |(_, folder)| folder).into())
    }
}

/// These flags belong to the one build that was recorded.
const NOT_KEPT: [&str; 4] = [
    "-Cmetadata",
    "-Cextra-filename",
    "-Cincremental",
    "-Ccodegen-units",
];

/// `build` is `cargo build` in `folder`, whose package must be due for compiling.
pub fn record(folder: &Path, mut build: Command) -> Result<Recording> {
    let source = include_str!("../../templates/recorder.rs");
    fs::write(folder.join("recorder.rs"), source)?;
    let mut rustc = Command::new("rustc");
    rustc.args(["recorder.rs", "--edition=2024"]);
    let output = rustc.current_dir(folder).output();
    let output = output.context("cannot run rustc")?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "rustc failed: {said}");

    let recorder = folder.join(format!("recorder{}", env::consts::EXE_SUFFIX));
    let built = cargo::build(build.env("RUSTC_WORKSPACE_WRAPPER", recorder))?;
    let command = fs::read_to_string(folder.join("command"))?;
    parse(&command, built.variables).context("Cargo did not say how it calls the compiler")
}

fn parse(command: &str, variables: Vec<(String, String)>) -> Option<Recording> {
    let mut words = command.lines().map(String::from);
    let (rustc, mut flags, mut externs) = (words.next()?, Vec::new(), Vec::new());
    while let Some(word) = words.next() {
        match word.as_str() {
            "--extern" => {
                let pair = words.next()?;
                let (name, file) = pair.split_once('=')?;
                externs.push((name.into(), file.into()));
            }
            "--target" | "--cfg" | "--check-cfg" => flags.push(word + "=" + &words.next()?),
            "-C" | "-L" | "-l" => flags.push(word + &words.next()?),
            _ if word.starts_with("-C") || word.starts_with("-L") => flags.push(word),
            _ => {}
        }
    }
    flags.retain(|flag| !NOT_KEPT.iter().any(|start| flag.starts_with(start)));
    Some(Recording {
        rustc,
        flags,
        externs,
        variables,
    })
}
