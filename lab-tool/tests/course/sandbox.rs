//! A copy of the course that a test may change, at a path with spaces and an accent.

use lab_tool::course::Course;
use lab_tool::source::Files;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;

pub struct Sandbox {
    pub root: PathBuf,
}

impl Sandbox {
    /// It lies under the real course, and so shares its Cargo settings and its build.
    pub fn new(name: &str) -> Sandbox {
        let real = crate::course().root;
        let root = real.join("target/tmp").join(format!("Zoë's {name}"));
        let _ = fs::remove_dir_all(&root);
        // A student may run the tests, with crates and folders of their own in the course.
        let course = crate::course();
        let is_wanted = |path: &Path| match path.file_name().unwrap().to_str().unwrap_or_default() {
            "target" | "pictures" | ".git" => false,
            "lab-notes" | "challenges" => true,
            _ => path.parent() != Some(&real) || path.is_file() || course.owns(path),
        };
        copy_folder(&real, &root, is_wanted);
        Sandbox { root }
    }

    pub fn copy(&self, from: &str, to: &str) {
        copy_folder(&self.root.join(from), &self.root.join(to), |_| true);
    }

    pub fn rename(&self, from: &str, to: &str) {
        fs::rename(self.root.join(from), self.root.join(to)).unwrap();
    }

    /// Cargo with these words, in this folder of the sandbox.
    pub fn cargo(&self, folder: &str, words: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(words.split(' '));
        cargo.current_dir(self.root.join(folder));
        cargo
    }

    pub fn course(&self) -> Course {
        Course::at(&self.root)
    }

    /// `cargo lab` with these words, in this folder of the sandbox.
    pub fn command(&self, folder: &str, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lab"));
        command
            .args(words.split(' '))
            .current_dir(self.root.join(folder));
        command.env_remove("CLICOLOR_FORCE");
        command
    }

    /// What a command that must succeed prints.
    #[track_caller]
    pub fn lab(&self, words: &str) -> String {
        expect(true, &mut self.command("", words))
    }

    /// What a command that must fail prints.
    #[track_caller]
    pub fn lab_fails(&self, words: &str) -> String {
        expect(false, &mut self.command("", words))
    }

    /// Checks that a command says one line with `reason` in it, and changes nothing.
    #[track_caller]
    pub fn refuses(&self, words: &str, reason: &str) {
        let before = self.snapshot("");
        let said = self.lab_fails(words);
        assert!(
            said.contains(reason) && said.lines().count() == 1,
            "{words}: {said}"
        );
        assert!(self.snapshot("") == before, "{words} changed something");
    }

    pub fn git(&self, words: &str) -> String {
        let mut git = Command::new("git");
        git.args([
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.com",
            "-c",
            "commit.gpgsign=false",
            "-c",
            "gc.auto=0",
            "-c",
            "maintenance.auto=false",
        ]);
        expect(true, git.args(words.split(' ')).current_dir(&self.root))
    }

    pub fn commit(&self) {
        for words in ["init -q", "add -A", "commit -q -m course"] {
            self.git(words);
        }
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root.join(file))
            .unwrap()
            .replace("\r\n", "\n")
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.root.join(file), bytes).unwrap();
    }

    /// Replaces the first `old` in a file.
    #[track_caller]
    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert!(text.contains(old), "{file} has no {old:?}");
        self.write(file, text.replacen(old, new, 1));
    }

    /// Makes `my_pong` a copy of a finished version.
    pub fn finish(&self, number: usize) {
        self.make_mine(self.course().versions[number].files().unwrap());
    }

    /// What `check` with these words says, and whether it passes.
    pub fn check(&self, words: &str) -> (String, bool) {
        let output = self
            .command("", format!("check {words}").trim())
            .output()
            .unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (said, output.status.success())
    }

    pub fn make_mine(&self, files: Files) {
        let files = lab_tool::student::standalone(&self.course(), "my_pong", files).unwrap();
        let _ = fs::remove_dir_all(self.root.join("my_pong"));
        lab_tool::source::write(&self.root.join("my_pong"), &files).unwrap();
    }

    /// Saves every text in a folder again as Windows Notepad can.
    pub fn save_as_on_windows(&self, folder: &str) {
        for (file, bytes) in self.snapshot(folder) {
            if ["rs", "md", "toml", "patch", "csv"]
                .iter()
                .any(|end| file.extension() == Some(end.as_ref()))
            {
                let text = String::from_utf8(bytes).unwrap().replace("\r\n", "\n");
                fs::write(file, format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
            }
        }
    }

    #[track_caller]
    pub fn assert_no_builds_are_left(&self) {
        for entry in fs::read_dir(self.root.join("target/lab")).unwrap() {
            let name = entry.unwrap().file_name();
            assert!(name.to_str().unwrap().starts_with("libraries_"), "{name:?}");
        }
    }

    pub fn snapshot(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let is_litter = |path: &Path| {
            path.starts_with(self.root.join("target/lab"))
                || path.to_string_lossy().contains(".lab-unfinished")
        };
        let paths = WalkDir::new(self.root.join(folder))
            .into_iter()
            .map(|entry| entry.unwrap().into_path());
        paths
            .filter(|path| path.is_file() && !is_litter(path))
            .map(|path| (path.clone(), fs::read(path).unwrap()))
            .collect()
    }
}

fn copy_folder(from: &Path, to: &Path, is_wanted: impl Fn(&Path) -> bool) {
    let walk = WalkDir::new(from).into_iter();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || is_wanted(entry.path())) {
        let path = entry.unwrap().into_path();
        let copy = to.join(path.strip_prefix(from).unwrap());
        match path.is_dir() {
            true => fs::create_dir_all(copy).unwrap(),
            false => fs::write(copy, fs::read(path).unwrap()).unwrap(),
        }
    }
}

/// Runs a command that must succeed or must fail, and gives all that it prints.
#[track_caller]
pub fn expect(success: bool, command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| {
        panic!(
            "this test needs {:?}; is it installed? ({error})",
            command.get_program()
        )
    });
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.success(), success, "{command:?}:\n{said}");
    said
}

/// Windows writes a path with backslashes, so either kind of slash will do.
#[track_caller]
pub fn assert_says(said: &str, parts: &[&str]) {
    let plain = |text: &str| text.replace('\\', "/");
    for part in parts {
        assert!(
            plain(said).contains(&plain(part)),
            "{part:?} is not in:\n{said}"
        );
    }
}
