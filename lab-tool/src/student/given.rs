//! The parts of a student's crate that the course supplies, and whether they are up to date.

use crate::course::Course;
use crate::source::{self, DIALOGS, Files, MANIFEST, STAGE, lesson_part};
use anyhow::Result;
use semver::{Version, VersionReq};
use std::fs;
use std::path::Path;
use toml_edit::DocumentMut;

const SCRIPT: &str = "build.rs";
const CONFIG: &str = ".cargo/config.toml";
const LOCK: &str = "Cargo.lock";

/// A version's files as a crate that stands alone, and shares the course's build.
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
    files.extend(settings(course)?);
    Ok(files)
}

/// The files that say how a student's crate is built.
pub fn settings(course: &Course) -> Result<Files> {
    let script = source::tidy(include_str!("../../templates/build.rs"));
    let config = source::tidy(include_str!("../../templates/config.toml"));
    let lock = source::tidy(&fs::read_to_string(course.root.join(LOCK))?);
    let files = [(SCRIPT, script), (CONFIG, config), (LOCK, lock)];
    Ok(files.map(|(name, text)| (name.into(), text)).into())
}

/// The given files and settings that this crate should have, and does not.
pub fn due(course: &Course, folder: &Path) -> Result<Files> {
    let mut ours = settings(course)?;
    let last = &course.last().folder;
    for file in [STAGE, DIALOGS] {
        // The student copies `dialogs.rs` in, when its sheet says so.
        if file == STAGE || folder.join(file).exists() {
            ours.insert(file.into(), source::read_text(&last.join(file))?);
        }
    }
    let renewals = ours.into_iter().filter_map(|(name, ours)| {
        let theirs = source::tidy(&fs::read_to_string(folder.join(&name)).unwrap_or_default());
        let new = match name.as_str() {
            CONFIG => with_our_keys(&theirs, &ours),
            LOCK if shares_our_build(&theirs, &ours) => return None,
            _ => ours,
        };
        (new.trim_end() != theirs.trim_end()).then_some((name, new))
    });
    Ok(renewals.collect())
}

/// What to tell the owner of a crate that is due an update.
pub fn reminder(course: &Course, folder: &Path) -> Result<Option<String>> {
    // Such a crate is a project of its own, with no given files.
    if folder.parent() != Some(&course.root) || course.starts_empty() {
        return Ok(None);
    }
    let files: Vec<_> = due(course, folder)?.into_keys().collect();
    Ok((!files.is_empty() && !course.owns(folder)).then(|| {
        format!(
            "{} does not have the course's newest {}. Run `cargo lab update` in it.",
            super::name(folder),
            files.join(", ")
        )
    }))
}

/// Their Cargo settings, with each of ours set in them.
fn with_our_keys(theirs: &str, ours: &str) -> String {
    let mut settings: DocumentMut = theirs.parse().unwrap_or_default();
    for (name, table) in ours.parse::<DocumentMut>().unwrap().iter() {
        let Some(their_table) = settings.get_mut(name).filter(|item| item.is_table_like()) else {
            settings[name] = table.clone();
            continue;
        };
        for (key, value) in table.as_table().unwrap() {
            if their_table[key].as_str() != value.as_str() {
                their_table[key] = value.clone();
            }
        }
    }
    settings.to_string()
}

/// Cargo prunes a student's lock file, and adds their own crates to it. Only another release
/// of a crate of ours matters, because that makes Cargo build nannou again.
fn shares_our_build(theirs: &str, ours: &str) -> bool {
    let (theirs, ours) = (locked(theirs), locked(ours));
    let stands_in = |(name, version): &(String, Version)| {
        let series = |version| VersionReq::parse(&format!("^{version}")).unwrap();
        let mut same_name = ours.iter().filter(|(other, _)| other == name);
        same_name.any(|(_, our)| {
            our != version && (series(our).matches(version) || series(version).matches(our))
        })
    };
    !theirs.is_empty() && !theirs.iter().any(stands_in)
}

fn locked(lock: &str) -> Vec<(String, Version)> {
    let lock: DocumentMut = lock.parse().unwrap_or_default();
    let packages = lock.get("package").and_then(|all| all.as_array_of_tables());
    let read = |package: &toml_edit::Table| {
        let text = |key| package.get(key)?.as_str();
        text("source")?;
        Some((text("name")?.into(), text("version")?.parse().ok()?))
    };
    packages.into_iter().flatten().filter_map(read).collect()
}
