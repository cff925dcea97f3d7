//! Building and running the workspace's programs.

use crate::wait_for;
use lab_tool::course::{Course, draft::Draft, history::History};
use lab_tool::{runner::cargo, source, student};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::{env, fs};

pub fn root() -> &'static Path {
    let playtest = Path::new(env!("CARGO_MANIFEST_DIR"));
    playtest.ancestors().nth(2).unwrap()
}

/// Cargo's build folder.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// The nine packages' names, in order.
pub fn versions() -> Vec<String> {
    let versions = Course::at(root()).versions.into_iter().skip(1);
    versions.map(|version| version.name).collect()
}

/// Cargo with these words, in the repository's root.
pub fn cargo(words: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(words.split(' ')).current_dir(root());
    cargo
}

/// Builds a package, and gives its program.
pub fn built(package: &str) -> PathBuf {
    assert!(
        cargo(&format!("build -q -p {package}"))
            .status()
            .unwrap()
            .success()
    );
    target().join("debug").join(package)
}

/// The program that a student has at the end of this step of this sheet.
pub fn built_at(sheet: usize, step: usize) -> PathBuf {
    let course = Course::at(root());
    let history = History::read(&course).unwrap();
    let place = history.end_of(&course.versions[sheet - 1]) + step;
    let files = Draft::at(&course, place).unwrap().files();
    built_from(&format!("sheet_{sheet}_step_{step}"), files)
}

/// The program of a student's crate with this name and these files.
pub fn built_from(name: &str, files: source::Files) -> PathBuf {
    let course = Course::at(root());
    let folder = course.workshop().join(name);
    source::write(&folder, &student::standalone(&course, name, files).unwrap()).unwrap();
    cargo::build(&mut cargo::command(&folder)).unwrap().program
}

/// A started program, which is ended when this is dropped.
pub struct Running {
    pub(crate) child: Child,
    pub(crate) log: PathBuf,
}

impl Running {
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    /// Waits for the program to end, and gives its status.
    pub fn status(&mut self) -> Option<i32> {
        wait_for("the program to end", || self.child.try_wait().unwrap()).code()
    }

    /// Standard output so far.
    pub fn console(&self) -> String {
        fs::read_to_string(self.log.with_extension("out")).unwrap()
    }

    /// Standard error so far.
    pub fn errors(&self) -> String {
        fs::read_to_string(self.log.with_extension("err")).unwrap()
    }

    pub fn wait_to_print(&self, text: &str) {
        wait_for(text, || self.console().find(text));
    }

    /// Sends a signal, such as STOP or CONT.
    pub fn signal(&self, name: &str) {
        let kill = Command::new("kill")
            .args(["-s", name, &self.id().to_string()])
            .status();
        assert!(kill.unwrap().success());
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
