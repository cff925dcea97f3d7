//! The student's own crate: which one is meant, and what a new one holds.

pub mod copy;
pub mod editor;
pub mod given;

pub use given::standalone;

use crate::course::Course;
use crate::source::MANIFEST;
use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{Path, PathBuf};

pub const NAME: &str = "my_pong";
/// The key in a crate's metadata that names the challenge it was started for.
pub const CHALLENGE: &str = "challenge";

/// The crate that the current folder is in, however broken. In the course's own, `my_pong`.
pub fn folder(course: &Course) -> Result<PathBuf> {
    let here = env::current_dir()?;
    if here == course.root {
        let folder = here.join(NAME);
        ensure!(
            folder.is_dir(),
            "there is no {NAME} here; go into your crate's folder, or make one with `cargo lab start 1`"
        );
        return Ok(folder);
    }
    let mut inside = here.ancestors().take_while(|path| *path != course.root);
    let found = inside.find(|path| path.join(MANIFEST).exists() || path.join("src").is_dir());
    Ok(found
        .with_context(|| format!("{} is not a crate; go into yours first", name(&here)))?
        .into())
}

/// The same, for a command that must not change or copy a part of the course.
pub fn own_folder(course: &Course) -> Result<PathBuf> {
    let folder = folder(course)?;
    ensure!(
        !course.owns(&folder),
        "{} is a part of the course; go into your own crate first",
        name(&folder)
    );
    Ok(folder)
}

pub fn name(folder: &Path) -> String {
    let name = folder.file_name().unwrap_or_default();
    name.to_string_lossy().into()
}

/// How to name a folder of the course's root in a `cd` from the current folder.
pub fn way_to(course: &Course, name: &str) -> String {
    let here = env::current_dir().unwrap_or_default();
    let depth = here
        .strip_prefix(&course.root)
        .map_or(0, |path| path.iter().count());
    "../".repeat(depth) + name
}
