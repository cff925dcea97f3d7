//! The student's own crate, and its saved copies.

use crate::course::Course;
use crate::source::{Files, MANIFEST, lesson_part};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::{env, fs};
use walkdir::WalkDir;

pub const NAME: &str = "my_pong";

const CARGO_CONFIG: &str = r#"# Lets `cargo lab` work from this folder too.
[alias]
lab = "run --manifest-path ../lab-tool/Cargo.toml --"

[future-incompat-report]
frequency = "never"
"#;

/// The saved copy that the current folder is in, or else `my_pong`.
pub fn folder(course: &Course) -> Result<PathBuf> {
    let here = env::current_dir()?;
    let top = here
        .strip_prefix(&course.root)
        .ok()
        .and_then(|path| path.iter().next());
    let copy = top.filter(|name| name.to_string_lossy().starts_with(NAME));
    let folder = course.root.join(copy.unwrap_or(NAME.as_ref()));
    ensure!(
        folder.is_dir(),
        "there is no {NAME} yet; make it with `cargo lab start 1`"
    );
    Ok(folder)
}

/// How to name a folder of the course's root in a `cd` from the current folder.
pub fn way_to(course: &Course, name: &str) -> String {
    let here = env::current_dir().unwrap_or_default();
    let depth = here
        .strip_prefix(&course.root)
        .map_or(0, |path| path.iter().count());
    "../".repeat(depth) + name
}

/// A version's files as a crate that stands alone, and shares the course's build.
///
/// Crates that share a build folder need different names, or Cargo takes one for the other.
pub fn standalone(course: &Course, name: &str, files: Files) -> Result<Files> {
    let mut files = lesson_part(files);
    let manifest = format!(
        "[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"{}\"\nrust-version = \"{}\"\n\n\
        # This crate stands alone: it is no part of the course's workspace.\n[workspace]\n\n{}",
        course.setting("edition")?,
        course.setting("rust-version")?,
        files[MANIFEST],
    );
    files.insert(MANIFEST.into(), manifest);
    files.insert(
        "Cargo.lock".into(),
        fs::read_to_string(course.root.join("Cargo.lock"))?,
    );
    files.insert(".cargo/config.toml".into(), CARGO_CONFIG.into());
    Ok(files)
}

/// Copies a crate, however broken, to a new folder whose name becomes the package's.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir(to).with_context(|| format!("cannot make {}", to.display()))?;
    copy_contents(from, to).inspect_err(|_| drop(fs::remove_dir_all(to)))
}

fn copy_contents(from: &Path, to: &Path) -> Result<()> {
    let walk = WalkDir::new(from)
        .min_depth(1)
        .follow_links(true)
        .into_iter();
    for entry in walk.filter_entry(|entry| entry.path() != from.join("target")) {
        let entry = match entry {
            // A link to nothing, as some editors leave, holds no work.
            Err(error) if error.path().is_some_and(|path| !path.exists()) => continue,
            entry => entry?,
        };
        let copy = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() {
            fs::create_dir(&copy)?;
        } else if entry.file_type().is_file() {
            // Not `fs::copy`: where that keeps the file's date, Cargo may run an old build.
            let mut file = fs::File::open(entry.path())?;
            std::io::copy(&mut file, &mut fs::File::create(&copy)?)?;
        }
    }
    if let Ok(manifest) = fs::read_to_string(to.join(MANIFEST)) {
        let is_name = |line: &&str| line.split('=').next().unwrap().trim() == "name";
        if let Some(line) = manifest.lines().find(is_name) {
            let name = format!("name = \"{}\"", to.file_name().unwrap().to_string_lossy());
            fs::write(to.join(MANIFEST), manifest.replacen(line, &name, 1))?;
        }
    }
    Ok(())
}
