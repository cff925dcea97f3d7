//! A copy of the course that a test may change, at a path with spaces and an accent.

use lab_tool::course::Course;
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
        let wanted = |path: &Path| {
            let name = path.file_name().unwrap().to_string_lossy();
            let skipped = name.starts_with("my_pong")
                || ["target", ".git", ".cargo", "pictures"].contains(&&*name);
            path == real || !skipped
        };
        for entry in WalkDir::new(&real)
            .into_iter()
            .filter_entry(|entry| wanted(entry.path()))
        {
            let from = entry.unwrap().into_path();
            let to = root.join(from.strip_prefix(&real).unwrap());
            match from.is_dir() {
                true => fs::create_dir_all(to).unwrap(),
                false => fs::write(to, fs::read(from).unwrap()).unwrap(),
            }
        }
        Sandbox { root }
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
        let course = self.course();
        let files = course.versions[number].files().unwrap();
        let files = lab_tool::student::standalone(&course, "my_pong", files).unwrap();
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

    pub fn snapshot(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let paths = WalkDir::new(self.root.join(folder))
            .into_iter()
            .map(|entry| entry.unwrap().into_path());
        paths
            .filter(|path| path.is_file())
            .map(|path| (path.clone(), fs::read(path).unwrap()))
            .collect()
    }
}

/// Runs a command that must succeed or must fail, and gives all that it prints.
#[track_caller]
pub fn expect(success: bool, command: &mut Command) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.success(), success, "{command:?}:\n{said}");
    said
}

#[track_caller]
pub fn assert_says(said: &str, parts: &[&str]) {
    for part in parts {
        assert!(said.contains(part), "{part:?} is not in:\n{said}");
    }
}
