//! The challenges. Each starts from a version or from an empty project, and some have a sheet of steps.

use super::sheet::Sheet;
use super::{Course, Version, sketches_in};
use crate::source::{self, MANIFEST, STAGE};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use toml_edit::DocumentMut;

/// The challenges whose pages have steps, and are proved and checked like the nine.
pub const GUIDED: [&str; 3] = ["c0", "c5", "c6"];
/// What a challenge starts from if it starts from no version.
const EMPTY: &str = "cargo new";

impl Course {
    pub fn challenges(&self) -> Vec<PathBuf> {
        let parent = self.root.join("challenges");
        let names = sketches_in(&self.root, &parent);
        names.iter().map(|name| parent.join(name)).collect()
    }

    /// From `c1` or `c1_heading`: the course that leads straight to it, and ends with it.
    pub fn way_to_challenge(&self, word: &str) -> Result<Option<Course>> {
        let word = word.trim().to_lowercase();
        for folder in self.challenges() {
            let name = folder.file_name().unwrap().to_string_lossy().into_owned();
            if word == name || name.split('_').next() == Some(&word) {
                let base = metadata(&folder, "starts-from");
                let base =
                    base.with_context(|| format!("{name}/{MANIFEST} has no metadata.starts-from"))?;
                let mut course = Course::at(&self.root);
                let number = if base == EMPTY {
                    course.versions[0].folder = self.root.join("lab-tool/templates/cargo_new");
                    1
                } else {
                    course.version(&base)?.number + 1
                };
                course.versions.truncate(number);
                course.versions.push(Version {
                    number,
                    name,
                    folder,
                });
                return Ok(Some(course));
            }
        }
        Ok(None)
    }

    /// The way to each guided challenge.
    pub fn guided(&self) -> Result<Vec<Course>> {
        let way = |label| {
            self.way_to_challenge(label)?
                .with_context(|| format!("{label} is missing"))
        };
        GUIDED.into_iter().map(way).collect()
    }

    /// Whether this way through the course starts with `cargo new`, and not with the starter.
    pub fn starts_empty(&self) -> bool {
        !self.versions[0].folder.join(STAGE).exists()
    }

    /// The sheets that are on other ways through the course.
    pub fn other_sheets(&self) -> Result<Vec<Sheet>> {
        let (main, guided) = (Course::at(&self.root), self.guided()?);
        let all = main.versions.iter().chain(guided.iter().map(Course::last));
        let others = all.filter(|other| self.versions.iter().all(|it| it.name != other.name));
        others.map(|version| self.sheet(version)).collect()
    }
}

/// A text from a crate's `[package.metadata]`.
pub fn metadata(folder: &Path, key: &str) -> Option<String> {
    let manifest: DocumentMut = source::read_text(&folder.join(MANIFEST))
        .ok()?
        .parse()
        .ok()?;
    Some(
        manifest
            .get("package")?
            .get("metadata")?
            .get(key)?
            .as_str()?
            .into(),
    )
}
