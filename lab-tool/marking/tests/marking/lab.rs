//! Runs the program on made-up hand-ins, and reads its report.

use crate::files::{Tree, on_disk, one, under, zipped};
use lab_tool::course::Course;
use lab_tool::course::draft::Draft;
use lab_tool::course::history::History;
use lab_tool::source::Files;
use lab_tool::student;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub fn course() -> Course {
    Course::at(playtest::root())
}

/// The place after the step with this id.
pub fn place(step: &str) -> usize {
    History::read(&course()).unwrap().place_of(step)
}

/// The course's own code after this step.
pub fn after(step: &str) -> Files {
    Draft::at(&course(), place(step)).unwrap().files()
}

pub fn version(number: usize) -> Files {
    course().versions[number].files().unwrap()
}

/// Each edit is a module, some text in it, and what replaces that.
#[track_caller]
pub fn edited(mut files: Files, edits: &[[&str; 3]]) -> Files {
    for [module, old, new] in edits {
        let text = files.get_mut(&format!("src/{module}.rs")).unwrap();
        assert!(text.contains(old), "{old}");
        *text = text.replacen(old, new, 1);
    }
    files
}

/// As a student's crate.
pub fn tree(files: &Files) -> Tree {
    let mut files = files.clone();
    if !files["Cargo.toml"].contains("[workspace]") {
        files = student::standalone(&course(), "my_pong", files).unwrap();
    }
    files.remove("Cargo.lock");
    Vec::from_iter(
        files
            .into_iter()
            .map(|(path, text)| (format!("my_pong/{path}"), text.into())),
    )
}

/// A folder with a Moodle download in it. The IDs count from 100.
pub fn moodle(students: &[(&str, Files)]) -> TempDir {
    let each = (100..).zip(students).flat_map(|(id, (name, files))| {
        under(&format!("{name}_{id}_assignsubmission_file/"), &tree(files))
    });
    on_disk(&one("download.zip", zipped(&each.collect())))
}

/// A word that starts with `@` is a path in the folder.
pub fn lab(folder: &Path, words: &str) -> Command {
    let mut lab = Command::new(env!("CARGO_BIN_EXE_lab-marking"));
    let argument = |word: &str| {
        word.strip_prefix('@')
            .map_or(word.into(), |it| folder.join(it))
    };
    lab.args(words.split(' ').map(argument))
        .current_dir(playtest::root());
    lab
}

/// All that it prints, if it ends with this status.
#[track_caller]
pub fn expect(status: i32, command: &mut Command) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{said}");
    said
}

#[track_caller]
pub fn assert_says(said: &str, parts: &[&str]) {
    for part in parts {
        assert!(said.contains(part), "{part:?} is not in:\n{said}");
    }
}

pub type Line = BTreeMap<String, String>;

pub fn read_csv(file: &Path) -> Vec<Line> {
    let mut csv = csv::Reader::from_path(file).unwrap();
    csv.deserialize().map(Result::unwrap).collect()
}

pub struct Marks {
    pub report: PathBuf,
    rows: Vec<Line>,
    _folder: TempDir,
}

impl Marks {
    pub fn of(task: &str, students: &[(&str, Files)]) -> Marks {
        let folder = moodle(students);
        let mut lab = lab(
            folder.path(),
            &format!("check {task} @download.zip --report @marks"),
        );
        expect(0, lab.env("PRIVATE", "the marker's variable"));
        let report = folder.path().join("marks");
        let rows = read_csv(&report.join("marks.csv"));
        assert_eq!(rows.len(), students.len());
        Marks {
            report,
            rows,
            _folder: folder,
        }
    }

    pub fn cell(&self, name: &str, column: &str) -> &str {
        &self
            .rows
            .iter()
            .find(|row| row["name"] == name)
            .expect(name)[column]
    }

    pub fn page(&self, name: &str) -> String {
        fs::read_to_string(self.report.join(self.cell(name, "page"))).unwrap()
    }

    /// Each is a name, a mark, and some words of the reason for a look. Empty means none.
    #[track_caller]
    pub fn assert_are(&self, expected: &[[&str; 3]]) {
        let is_wrong = |[name, mark, reason]: &&[&str; 3]| {
            let look = self.cell(name, "needs a look");
            self.cell(name, "mark") != *mark
                || !look.contains(reason)
                || look.is_empty() != reason.is_empty()
        };
        let wrong = Vec::from_iter(
            expected
                .iter()
                .filter(is_wrong)
                .map(|it| (it, self.rows.iter().find(|row| row["name"] == it[0]))),
        );
        assert!(wrong.is_empty(), "{wrong:#?}");
    }
}
