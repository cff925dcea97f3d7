//! Keeps a hand-in from the marker's files, variables, network and processes.
//!
//! Each compiler or game starts as this program, which gives up its rights and then becomes it.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos")), path = "other.rs")]
mod system;

mod rules;
pub mod self_test;
#[cfg(target_os = "linux")]
mod system_calls;

use anyhow::{Context, Result, ensure};
use lab_tool::runner::launch::{self, Launch, Launcher};
pub(crate) use rules::{Role, Rules};
use serde::{Deserialize, Serialize};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

const CHOICES: &str = "hand-ins cannot be confined on this computer, so none was run.\n\
    Mark on Linux 6.2 or later; on Windows, WSL 2 has that. Or add --trust, which runs the \
    students' code with all your rights: use an account that holds nothing of value.\nThe reason";

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Confinement {
    own_program: PathBuf,
    toolchain: PathBuf,
}

impl Confinement {
    /// One that has passed its test, or `None` if the marker trusts the hand-ins.
    pub fn unless(is_trusted: bool, scratch: &Path) -> Result<Option<Confinement>> {
        if is_trusted {
            return Ok(None);
        }
        let confinement = Confinement {
            own_program: env::current_exe()?,
            toolchain: toolchain()?,
        };
        let outside = self_test::prepare(scratch)?;
        self_test::run(&outside, &|rules| confinement.command(rules)).context(CHOICES)?;
        Ok(Some(confinement))
    }

    pub fn command(&self, rules: &Rules) -> Command {
        let mut command = Command::new(&self.own_program);
        // A path that is not Unicode makes this empty, and then nothing is run.
        command.args([
            "confined",
            &serde_json::to_string(rules).unwrap_or_default(),
            "--",
        ]);
        command
            .env_clear()
            .env("PATH", "/usr/bin:/bin:/usr/local/bin");
        command
            .env("TMPDIR", &rules.writes)
            .env("HOME", &rules.writes);
        command
    }

    fn launch(&self, launch: Launch) -> Command {
        let mut rules = Rules {
            role: Role::Game,
            program: launch.program.into(),
            reads: launch.reads,
            writes: launch.writes.into(),
        };
        if launch.is_compiler {
            // The `rustc` on the path may be rustup's, which needs the marker's home folder.
            (rules.role, rules.program) = (Role::Compiler, self.toolchain.join("bin/rustc"));
            rules
                .reads
                .extend(["bin", "lib"].map(|it| self.toolchain.join(it)));
        }
        self.command(&rules)
    }
}

pub(crate) fn launcher(confinement: Option<Confinement>) -> Launcher {
    match confinement {
        Some(confinement) => Arc::new(move |launch| confinement.launch(launch)),
        None => launch::unconfined(),
    }
}

/// Returns only if it fails.
pub fn become_program(rules: &str, arguments: &[OsString]) -> Result<()> {
    system::become_program(&serde_json::from_str(rules)?, arguments)
}

fn toolchain() -> Result<PathBuf> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let output = rustc
        .arg("--print=sysroot")
        .output()
        .context("cannot run rustc")?;
    ensure!(output.status.success(), "rustc does not say where it is");
    Ok(String::from_utf8(output.stdout)?.trim().into())
}
