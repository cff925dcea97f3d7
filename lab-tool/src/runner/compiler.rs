//! Calls `rustc` on somebody's crate. Nothing is written into their folder.

use super::diagnostics::{self, Diagnostic};
use super::launch::{self, Launch, Launcher};
use super::libraries;
use super::recording::Recording;
use crate::code::Code;
use crate::course::Course;
use crate::error::Trouble;
use crate::source::{self, Files};
use anyhow::{Context, Result, anyhow};
use cargo_metadata::diagnostic::DiagnosticLevel;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs};
use tempfile::TempDir;

/// A build needs about a tenth of this.
const LEAST_FREE_MEGABYTES: u64 = 100;
/// The compiler's codes for a library that is damaged, or was built by another compiler.
const BAD_LIBRARY: [&str; 3] = ["E0460", "E0514", "E0786"];

/// Less to compile, for a program that only the tool runs. An overflow still panics.
const QUICK: [&str; 4] = [
    "--cap-lints=allow",
    "-Ccodegen-units=4",
    "-Cdebug-assertions=off",
    "-Coverflow-checks=on",
];

/// What it has built lasts as long as it does.
pub struct Compiler<'a> {
    pub code: &'a Code,
    pub(super) launcher: Launcher,
    recording: Recording,
    edition: String,
    scratch: TempDir,
    builds: AtomicUsize,
}

#[derive(Default)]
pub struct Messages {
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

impl<'a> Compiler<'a> {
    pub fn new(course: &Course, code: &'a Code) -> Result<Compiler<'a>> {
        Compiler::with_launcher(course, code, &course.workshop(), launch::unconfined())
    }

    /// It builds in a folder of its own in `workshop`.
    pub fn with_launcher(
        course: &Course,
        code: &'a Code,
        workshop: &Path,
        launcher: Launcher,
    ) -> Result<Compiler<'a>> {
        expect_room(workshop).context(Trouble)?;
        let edition = match code.manifest.get("package.edition").map(|it| it.as_str()) {
            Some(Some(edition)) => edition.into(),
            Some(None) => course.setting("edition")?,
            // What Cargo takes a package with no edition to mean.
            None => "2015".into(),
        };
        Ok(Compiler {
            code,
            launcher,
            recording: libraries::of(course, code)?,
            edition,
            scratch: TempDir::with_prefix_in("build_", workshop).context(Trouble)?,
            builds: AtomicUsize::new(0),
        })
    }

    /// What `cargo check` would say.
    pub fn type_check(&self) -> Result<Messages> {
        Ok(self.as_written("metadata").context(Trouble)?.0)
    }

    /// What `cargo build` would say, and the program.
    pub fn build(&self) -> Result<(Messages, PathBuf)> {
        self.as_written("link").context(Trouble)
    }

    /// Builds a copy that has these files, with the stand-in for nannou.
    pub(super) fn stand_in(&self, files: &Files, as_tests: bool) -> Result<(Messages, PathBuf)> {
        let folder = self.new_folder()?;
        let copy = folder.join("copy");
        source::write(&copy, files)?;
        for file in source::list_files(&self.code.folder)? {
            let to = copy.join(&file);
            if !to.exists() {
                fs::create_dir_all(to.parent().unwrap())?;
                fs::copy(self.code.folder.join(file), to)?;
            }
        }
        let program = folder.join(format!("pong{}", env::consts::EXE_SUFFIX));
        let mut flags = vec![
            self.code.manifest.main_file().into(),
            "--crate-name=pong".into(),
        ];
        flags.extend(
            QUICK
                .into_iter()
                .chain(as_tests.then_some("--test"))
                .map(Into::into),
        );
        flags.extend(
            self.externs("nannou")
                .map(|it| it.replacen("=stand_in=", "=nannou=", 1)),
        );
        Ok((self.rustc(&copy, &program, flags)?, program))
    }

    fn as_written(&self, emit: &str) -> Result<(Messages, PathBuf)> {
        let (folder, manifest) = (self.new_folder()?, &self.code.manifest);
        let program = folder.join(format!("pong{}", env::consts::EXE_SUFFIX));
        let mut common = Vec::from_iter(self.externs("stand_in"));
        common.push(format!("--emit={emit}"));
        let mut messages = Messages::default();
        if self.code.has_library() {
            let name = manifest.library_name();
            let ending = if emit == "link" { "rlib" } else { "rmeta" };
            let library = folder.join(format!("lib{name}.{ending}"));
            let mut flags = vec![manifest.library_file().into(), "--crate-type=lib".into()];
            flags.push(format!("--crate-name={name}"));
            flags.extend(common.clone());
            messages = self.rustc(&self.code.folder, &library, flags)?;
            common.push(format!("--extern={name}={}", library.display()));
        }
        if messages.errors.is_empty() {
            common.extend([manifest.main_file().into(), "--crate-name=program".into()]);
            let more = self.rustc(&self.code.folder, &program, common)?;
            messages.errors = more.errors;
            messages.warnings.extend(more.warnings);
        }
        Ok((messages, program))
    }

    fn externs(&self, left_out: &'static str) -> impl Iterator<Item = String> {
        let externs = self.recording.externs.iter();
        let wanted = externs.filter(move |(name, _)| name != left_out);
        wanted.map(|(name, file)| format!("--extern={name}={file}"))
    }

    fn new_folder(&self) -> Result<PathBuf> {
        let number = self.builds.fetch_add(1, Ordering::Relaxed);
        let folder = self.scratch.path().join(number.to_string());
        fs::create_dir(&folder)?;
        Ok(folder)
    }

    /// An `Err` is a failure for which the compiler blames no line of the code.
    fn rustc(&self, package: &Path, output: &Path, mut flags: Vec<String>) -> Result<Messages> {
        flags.extend(self.recording.flags.iter().cloned());
        flags.push(format!("--edition={}", self.edition));
        flags.extend(["--error-format=json", "--json=diagnostic-rendered-ansi"].map(Into::into));
        // The whole command can be too long for Windows.
        let arguments = output.with_extension("arguments");
        fs::write(&arguments, flags.join("\n"))?;
        let mut rustc = (self.launcher)(Launch {
            program: self.recording.rustc.as_ref(),
            is_compiler: true,
            reads: self
                .recording
                .library_folders()
                .chain([package.into()])
                .collect(),
            writes: output.parent().unwrap(),
        });
        rustc
            .arg(format!("@{}", arguments.display()))
            .arg("-o")
            .arg(output);
        rustc
            .current_dir(package)
            .env("CARGO_MANIFEST_DIR", package);
        for key in ["name", "version", "description", "authors"] {
            let value = self.code.manifest.text(&format!("package.{key}"));
            rustc.env(
                format!("CARGO_PKG_{}", key.to_uppercase()),
                value.unwrap_or_default(),
            );
        }
        rustc.envs(self.recording.variables.iter().cloned());
        let output = rustc.output().context("cannot run rustc")?;

        let said = String::from_utf8_lossy(&output.stderr);
        let (mut messages, mut other) = (Messages::default(), String::new());
        for line in said.lines() {
            match serde_json::from_str::<Diagnostic>(line) {
                Ok(it) if it.spans.is_empty() || BAD_LIBRARY.contains(&diagnostics::code(&it)) => {
                    other += &diagnostics::plain(&it)
                }
                Ok(it) if it.level == DiagnosticLevel::Error => messages.errors.push(it),
                Ok(it) => messages.warnings.push(it),
                Err(_) => other += line,
            }
        }
        if output.status.success() || !messages.errors.is_empty() {
            return Ok(messages);
        }
        expect_room(self.scratch.path())?;
        let advice = "the compiler or the linker failed; try again, and then `cargo lab doctor`";
        Err(anyhow!("{}\n{}", output.status, other.trim()).context(advice))
    }
}

fn expect_room(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    anyhow::ensure!(
        fs4::available_space(folder)? >= LEAST_FREE_MEGABYTES << 20,
        "the disk is nearly full; free at least {LEAST_FREE_MEGABYTES} MB, and try again"
    );
    Ok(())
}
