//! The course as data: its versions, their sheets, and the proof that the two agree.

pub mod answers;
pub mod challenge;
pub mod draft;
pub mod history;
pub mod proof;
pub mod sheet;
pub mod step;

use crate::source::{self, Files};
use anyhow::{Context, Result};
use sheet::Sheet;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub struct Course {
    pub root: PathBuf,
    /// The starter, and then version N at place N.
    pub versions: Vec<Version>,
}

pub struct Version {
    pub number: usize,
    /// The package's name.
    pub name: String,
    pub folder: PathBuf,
}

impl Course {
    /// The course that the current folder is in.
    pub fn find() -> Result<Course> {
        let here = env::current_dir()?;
        let root = here
            .ancestors()
            .find(|folder| folder.join("lab-notes/starter").is_dir());
        Ok(Course::at(root.context(
            "this is not the course's folder; go to the one that holds v1_ball",
        )?))
    }

    pub fn at(root: &Path) -> Course {
        let folder = root.join("lab-notes").join("starter");
        let mut versions = vec![Version {
            number: 0,
            name: "starter".into(),
            folder,
        }];
        let folders = sketches_in(root, root);
        while let Some(name) = folders
            .iter()
            .find(|name| name.starts_with(&format!("v{}_", versions.len())))
        {
            let (number, name, folder) = (versions.len(), name.clone(), root.join(name));
            versions.push(Version {
                number,
                name,
                folder,
            });
        }
        Course {
            root: root.into(),
            versions,
        }
    }

    /// The versions that a sheet leads to: all but the starter.
    pub fn lessons(&self) -> &[Version] {
        &self.versions[1..]
    }

    /// A lesson or the starter, from `3`, `v3`, `v3_collision` or `v3_collision/`.
    pub fn version(&self, word: &str) -> Result<&Version> {
        pick(&self.versions, word)
    }

    pub fn lesson(&self, word: &str) -> Result<&Version> {
        pick(self.lessons(), word)
    }

    pub fn before(&self, lesson: &Version) -> &Version {
        &self.versions[lesson.number - 1]
    }

    pub fn last(&self) -> &Version {
        self.versions.last().unwrap()
    }

    /// Where the tool keeps files of its own.
    pub fn workshop(&self) -> PathBuf {
        self.root.join("target").join("lab")
    }

    /// Whether this folder is a part of the course, and so no student's.
    pub fn owns(&self, folder: &Path) -> bool {
        let sketches = self.versions.iter().map(|version| version.folder.clone());
        let mut ours = sketches.chain(self.challenges());
        ours.any(|ours| ours == folder) || folder.starts_with(self.root.join("lab-tool"))
    }

    pub fn sheet(&self, version: &Version) -> Result<Sheet> {
        let prefix = if version.number == 0 { "v0_" } else { "" };
        let page = format!("lab-notes/{prefix}{}.md", version.name);
        let text = source::read_text(&self.root.join(&page))?;
        Sheet::parse(&page, &text)
    }

    /// A string from `[workspace.package]`, such as the edition.
    pub fn setting(&self, key: &str) -> Result<String> {
        let manifest: toml_edit::DocumentMut =
            source::read_text(&self.root.join(source::MANIFEST))?.parse()?;
        let value = || {
            manifest
                .get("workspace")?
                .get("package")?
                .get(key)?
                .as_str()
        };
        Ok(value()
            .with_context(|| format!("Cargo.toml has no workspace.package.{key}"))?
            .into())
    }
}

impl Version {
    /// What its sheet is called: `3`, or `c0`.
    pub fn label(&self) -> String {
        match self.name.split_once('_') {
            Some((challenge, _)) if challenge.starts_with('c') => challenge.into(),
            _ => self.number.to_string(),
        }
    }

    pub fn files(&self) -> Result<Files> {
        source::read_crate(&self.folder)
    }
}

fn pick<'a>(versions: &'a [Version], word: &str) -> Result<&'a Version> {
    let name = word.trim().trim_matches(['.', '/', '\\']).to_lowercase();
    let number = name.strip_prefix('v').unwrap_or(&name).parse().ok();
    let found = versions
        .iter()
        .find(|version| version.name == name || Some(version.number) == number);
    found.with_context(|| {
        let last = versions.last().map_or(0, |version| version.number);
        format!("there is no version {word:?}; give a number from 1 to {last}, or a name such as v1_ball")
    })
}

/// The folders that have a page of their own, so that a stray copy is not taken for one.
fn sketches_in(root: &Path, parent: &Path) -> Vec<String> {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    let folders = entries.filter(|entry| entry.path().is_dir());
    let mut names: Vec<_> = folders
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(|name| root.join(format!("lab-notes/{name}.md")).is_file())
        .collect();
    names.sort();
    names
}
