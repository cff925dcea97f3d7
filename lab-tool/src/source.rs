//! A crate's text, read the same however an editor saved it.

use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs;
use std::path::Path;
use walkdir::{DirEntry, WalkDir};

pub const MANIFEST: &str = "Cargo.toml";
pub const MAIN: &str = "src/main.rs";
pub const STAGE: &str = "src/stage.rs";
pub const DIALOGS: &str = "src/dialogs.rs";

/// Limits far beyond any Pong: its largest file is under 10 kB.
const MOST_BYTES: u64 = 250_000;
pub const MOST_FILES: usize = 200;
const MOST_DATA_FILES: usize = 10_000;
const MOST_DATA_MEGABYTES: u64 = 500;

/// Text by its path in the crate, written with `/`.
pub type Files = BTreeMap<String, String>;

/// No byte-order mark, and a bare `\n` after every line's last word.
pub fn tidy(text: &str) -> String {
    let lines = text.trim_start_matches('\u{feff}').lines();
    lines.flat_map(|line| [line.trim_end(), "\n"]).collect()
}

pub fn read_text(file: &Path) -> Result<String> {
    let name = file.display();
    let cannot_read = || format!("cannot read {name}");
    let metadata = fs::metadata(file).with_context(cannot_read)?;
    ensure!(metadata.is_file(), "{name} should be a file; move it away");
    check_size(&name, metadata.len())?;
    decode(&name, fs::read(file).with_context(cannot_read)?)
}

pub fn check_size(name: &impl Display, bytes: u64) -> Result<()> {
    ensure!(
        bytes <= MOST_BYTES,
        "{name} is over {MOST_BYTES} bytes; shorten it or move it away"
    );
    Ok(())
}

pub fn decode(name: &impl Display, bytes: Vec<u8>) -> Result<String> {
    let text = String::from_utf8(bytes)
        .ok()
        .filter(|text| !text.contains('\0'));
    let text =
        text.with_context(|| format!("{name} is not UTF-8 text; save it as UTF-8 in your editor"))?;
    Ok(tidy(&text))
}

/// The files under `folder` with one of these endings. Hidden ones are editors' litter.
pub fn read_folder(folder: &Path, endings: &[&str]) -> Result<Files> {
    let mut files = Files::new();
    let walk = WalkDir::new(folder).min_depth(1).into_iter();
    for entry in walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
    {
        let path = entry?.into_path();
        if endings
            .iter()
            .any(|ending| path.extension() == Some(ending.as_ref()))
        {
            ensure!(
                files.len() < MOST_FILES,
                "{} has over {MOST_FILES} source files; move some away",
                folder.display()
            );
            let name = path
                .strip_prefix(folder)?
                .to_string_lossy()
                .replace('\\', "/");
            files.insert(name, read_text(&path)?);
        }
    }
    Ok(files)
}

/// Every file of a crate but its build and its repository, by its path with `/`.
pub fn list_files(folder: &Path) -> Result<Vec<String>> {
    let (mut files, mut bytes) = (Vec::new(), 0);
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let is_wanted = |entry: &DirEntry| {
        entry.depth() == 0 || !["target", ".git"].iter().any(|it| entry.file_name() == *it)
    };
    for entry in walk.into_iter().filter_entry(is_wanted).flatten() {
        if entry.file_type().is_file() {
            bytes += entry.metadata()?.len();
            ensure!(
                files.len() < MOST_DATA_FILES && bytes <= MOST_DATA_MEGABYTES << 20,
                "the crate has over {MOST_DATA_FILES} files or {MOST_DATA_MEGABYTES} MB; move some away"
            );
            let path = entry.path().strip_prefix(folder)?;
            files.push(path.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(files)
}

pub fn expect_crate(folder: &Path) -> Result<()> {
    ensure!(
        folder.join(MANIFEST).exists() && folder.join("src").is_dir(),
        "{} is not a crate; it should be a folder that holds Cargo.toml and src",
        folder.display()
    );
    Ok(())
}

/// A crate's manifest, and its Rust files less any blank lines at their ends.
pub fn read_crate(folder: &Path) -> Result<Files> {
    expect_crate(folder)?;
    let sources = read_folder(&folder.join("src"), &["rs"])?.into_iter();
    let mut files: Files = sources
        .map(|(name, text)| (format!("src/{name}"), tidy(text.trim_end())))
        .collect();
    files.insert(MANIFEST.into(), read_text(&folder.join(MANIFEST))?);
    Ok(files)
}

/// Cuts the manifest down to its dependencies, the only part that a lesson changes.
pub fn lesson_part(mut files: Files) -> Files {
    if let Some(manifest) = files.get_mut(MANIFEST) {
        let mut wanted = false;
        let lines = manifest.split_inclusive('\n').filter(|line| {
            if line.starts_with('[') {
                wanted = line.contains("dependencies");
            }
            wanted
        });
        *manifest = tidy(lines.collect::<String>().trim_end());
    }
    files
}

/// Writes the files that differ, so that Cargo rebuilds no more than it must.
pub fn write(folder: &Path, files: &Files) -> Result<()> {
    for (name, text) in files {
        let file = folder.join(name);
        if fs::read(&file).ok().as_deref() != Some(text.as_bytes()) {
            fs::create_dir_all(file.parent().unwrap())
                .and_then(|()| fs::write(&file, text))
                .with_context(|| format!("cannot write {}", file.display()))?;
        }
    }
    Ok(())
}

/// Each file that differs, with both its texts. A missing file is empty.
pub fn changes<'a>(old: &'a Files, new: &'a Files) -> Vec<[&'a str; 3]> {
    let mut names: Vec<_> = old.keys().chain(new.keys()).collect();
    names.sort();
    names.dedup();
    let text = |files: &'a Files, name| files.get(name).map_or("", String::as_str);
    let all = names
        .into_iter()
        .map(|name| [name.as_str(), text(old, name), text(new, name)]);
    let mut changes: Vec<_> = all.filter(|[_, old, new]| old != new).collect();
    // The given files are no part of a lesson, so they come last.
    changes.sort_by_key(|[file, ..]| is_given(file));
    changes
}

/// The line-by-line difference. Past the time limit it is still right, only longer.
pub fn compare<'a>(old: &'a str, new: &'a str) -> similar::TextDiff<'a, 'a, 'a, str> {
    similar::TextDiff::configure()
        .algorithm(similar::Algorithm::Patience)
        .timeout(std::time::Duration::from_secs(1))
        .diff_lines(old, new)
}

/// Whether this is Rust that a student writes, and is not given.
pub fn is_typed_rust(file: &str) -> bool {
    file.ends_with(".rs") && !is_given(file)
}

pub fn is_given(file: &str) -> bool {
    [STAGE, DIALOGS].contains(&file)
}

/// All that a diff says of a given file.
pub fn fate(old: &str, new: &str) -> &'static str {
    match (old, new) {
        ("", _) => "is added",
        (_, "") => "is not there",
        _ => "differs",
    }
}
