//! Reads one crate's files, under the names that the compiler will look for.

use crate::entry::Entry;
use crate::names::without_copy_number;
use crate::problem::{Problem, unreadable};
use lab_tool::source::{self, MANIFEST, MOST_FILES};
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

/// For all the other files that the code names.
const MOST_DATA_MEGABYTES: u64 = 20;
const LONGEST_PATH: usize = 200;
/// These would change how the crate is built, or by what program.
const SETTINGS: [&str; 4] = [
    "build.rs",
    "cargo.lock",
    "rust-toolchain",
    "rust-toolchain.toml",
];

#[derive(Default)]
pub struct Code {
    /// By path in the crate.
    pub files: BTreeMap<String, Vec<u8>>,
    pub doubts: Vec<String>,
}

impl Code {
    /// Reads the manifest and the Rust files. Each entry comes after its folder in the crate.
    pub fn read(files: &[(String, &Entry)]) -> Result<Code, Problem> {
        let mut sources = Vec::new();
        for (folder, file) in files
            .iter()
            .filter(|(folder, file)| is_source(folder, file))
        {
            let path = format!("{folder}{}", file.name);
            if sources.len() > MOST_FILES {
                return unreadable(format!("it has over {MOST_FILES} source files"));
            }
            source::check_size(&path, file.size).or_else(|error| unreadable(error.to_string()))?;
            sources.push((path, bytes(file)?));
        }
        let modules = modules(sources.iter().map(|(_, bytes)| bytes));
        // A file that has the right name already is the one that Cargo would build.
        sources.sort_by_cached_key(|(path, _)| *path != proper(path, &modules));

        let (mut code, mut first_names) = (Code::default(), BTreeMap::new());
        for (path, bytes) in sources {
            let proper = proper(&path, &modules);
            let first = first_names.entry(proper.clone()).or_insert(path.clone());
            let kept = code.files.entry(proper.clone()).or_insert(bytes.clone());
            if text(kept) == text(&bytes) {
                continue;
            } else if *first != proper || path == proper {
                return unreadable(format!("{first} and {path} differ; ask which is meant"));
            }
            code.doubts
                .push(format!("{path} differs from {proper}, and was left out"));
        }
        code.files.retain(|path, _| is_safe(path));
        Ok(code)
    }

    /// The Rust that the student typed, the same however an editor saved it.
    pub fn typed(&self) -> BTreeMap<&str, String> {
        let typed = self
            .files
            .iter()
            .filter(|(path, _)| source::is_typed_rust(path));
        typed
            .map(|(path, bytes)| (path.as_str(), text(bytes)))
            .collect()
    }

    /// Adds each file that the code may include or open: it has its name, or its folder's.
    pub fn add_data(&mut self, files: &[(String, &Entry)]) -> Result<(), Problem> {
        let code: String = self.typed().into_values().collect();
        let (mut count, mut size) = (0, 0_u64);
        for (folder, file) in files
            .iter()
            .filter(|(folder, file)| !is_source(folder, file))
        {
            let names = [file.name.clone(), without_copy_number(&file.name)];
            let named = names
                .iter()
                .find(|name| code.contains(&format!("{name}\"")));
            let is_in_named_folder =
                !["", "src/"].contains(&folder.as_str()) && code.contains(&format!("\"{folder}"));
            let path = format!("{folder}{}", named.unwrap_or(&file.name));
            let is_setting = SETTINGS.contains(&path.to_lowercase().as_str());
            if (named.is_none() && !is_in_named_folder) || is_setting || !is_safe(&path) {
                continue;
            }
            (count, size) = (count + 1, size.saturating_add(file.size));
            if count > MOST_FILES || size > MOST_DATA_MEGABYTES * 1_000_000 {
                return unreadable(format!(
                    "its code names over {MOST_FILES} other files, or over {MOST_DATA_MEGABYTES} MB"
                ));
            }
            if path.ends_with(&file.name) || !self.files.contains_key(&path) {
                self.files.insert(path, bytes(file)?);
            }
        }
        Ok(())
    }
}

fn is_source(folder: &str, file: &Entry) -> bool {
    match folder {
        "" => without_copy_number(&file.name).eq_ignore_ascii_case(MANIFEST),
        _ => folder.starts_with("src/") && file.ends_in(&["rs"]),
    }
}

fn bytes(file: &Entry) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    file.copy_to(&mut bytes)?;
    Ok(bytes)
}

fn text(bytes: &[u8]) -> String {
    source::tidy(String::from_utf8_lossy(bytes).trim_end())
}

/// The names that the compiler will look for: each `mod ball;`, and its own.
fn modules<'a>(sources: impl Iterator<Item = &'a Vec<u8>>) -> BTreeSet<String> {
    static MODULE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"mod\s+(\w+)\s*;").unwrap());
    let mut names = BTreeSet::from(["main", "lib", "mod"].map(String::from));
    for source in sources.map(|bytes| text(bytes)) {
        let lines = source.lines().filter(|line| line.contains("mod"));
        names.extend(
            lines
                .flat_map(|line| MODULE.captures_iter(line))
                .map(|found| found[1].into()),
        );
    }
    names
}

/// `src/ball.rs` for `src/Ball (1).rs`, if there is a `mod ball;`. Windows ignores capitals.
fn proper(path: &str, modules: &BTreeSet<String>) -> String {
    let Some((folder, file)) = path.rsplit_once('/') else {
        return MANIFEST.into();
    };
    let module = |name: &str| {
        let in_any_case = || {
            modules
                .iter()
                .find(|module| module.eq_ignore_ascii_case(name))
        };
        modules.get(name).or_else(in_any_case).map(String::as_str)
    };
    let folders = Vec::from_iter(folder.split('/').map(|name| module(name).unwrap_or(name)));
    let plain = without_copy_number(file);
    match module(&plain[..plain.len() - ".rs".len()]) {
        Some(module) => format!("{}/{module}.rs", folders.join("/")),
        None => format!("{}/{file}", folders.join("/")),
    }
}

/// Whether this can be written on any system, is not hidden, and stays in its folder.
fn is_safe(path: &str) -> bool {
    static UNSAFE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"[\x00-\x1f<>:"|?*\\]|(^|/)[./]|[. ](/|$)"#).unwrap());
    static DEVICE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?i)(^|/)(con|prn|aux|nul|com\d|lpt\d)([./]|$)").unwrap());
    path.len() <= LONGEST_PATH
        && !UNSAFE.is_match(path)
        && !(cfg!(windows) && DEVICE.is_match(path))
}
