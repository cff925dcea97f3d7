//! `cargo lab carry N`

use crate::course::{Course, Version};
use crate::proof;
use crate::source::{self, Files, MANIFEST, STAGE};
use anstream::println;
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn run(course: &Course, lesson: &Version) -> Result<()> {
    let (old, new) = (committed(&lesson.folder)?, lesson.files()?);
    let edits = source::changes(&old, &new);
    ensure!(
        !edits.is_empty(),
        "{} has no uncommitted edit; make one first",
        lesson.name
    );

    // Work everything out before writing anything, so that a conflict changes nothing.
    let mut writes = Vec::new();
    for [file, old, new] in edits {
        let (mut old, mut new) = (old.to_string(), new.to_string());
        let followers = followers(course, lesson, file);
        let name_in = |folder: &PathBuf| {
            let folder = folder.strip_prefix(&course.root).unwrap();
            folder.join(file).display().to_string()
        };
        for folder in &followers {
            let (path, name) = (folder.join(file), name_in(folder));
            let theirs = if path.exists() {
                source::read_text(&path)?
            } else {
                String::new()
            };
            let merged = match diffy::merge(&old, &theirs, &new) {
                Ok(merged) => merged,
                Err(marked) if committed(folder)?.get(file) != Some(&theirs) => bail!(
                    "{}\nThat file has an uncommitted edit too. If it is only an earlier carry, \
                    undo that and carry again:\n    git restore {}",
                    conflict(&name, &marked),
                    followers.iter().map(name_in).collect::<Vec<_>>().join(" ")
                ),
                Err(marked) => bail!(
                    "{}\nMake the edit by hand in each version up to that one, then carry from there.",
                    conflict(&name, &marked)
                ),
            };
            // Each version is merged from its neighbour, which it differs from least.
            if merged != theirs {
                writes.push((name, path, merged.clone()));
                (old, new) = (theirs, merged);
            }
        }
    }
    for (name, path, text) in writes {
        if text.is_empty() {
            fs::remove_file(path)?;
        } else {
            source::write(&course.root, &Files::from([(name.clone(), text)]))?;
        }
        println!("changed {name}");
    }

    let mut problems = Vec::new();
    for version in &course.versions {
        problems.extend(proof::disagreements(course, version)?);
    }
    match problems.is_empty() {
        true => println!("\nThe sheets' code and the solutions still fit."),
        false => println!("\nNow mend these:\n  {}", problems.join("\n  ")),
    }
    println!("Nothing checks the sheets' sentences, so read those too.");
    Ok(())
}

/// The crates that take an edit to this file. The stage is the same in every sketch.
fn followers(course: &Course, lesson: &Version, file: &str) -> Vec<PathBuf> {
    let follows = |version: &&Version| match file {
        STAGE => version.number != lesson.number,
        _ => version.number > lesson.number,
    };
    let versions = course
        .versions
        .iter()
        .filter(follows)
        .map(|version| version.folder.clone());
    versions
        .chain(course.challenges().into_iter().filter(|_| file == STAGE))
        .collect()
}

fn conflict(name: &str, marked: &str) -> String {
    let before = marked
        .lines()
        .take_while(|line| !line.starts_with("<<<<<<<"))
        .count();
    let clash = marked
        .lines()
        .skip(before)
        .take_while(|line| !line.starts_with(">>>>>>>"));
    format!(
        "the edit conflicts with {name} near line {}, so nothing was changed.\n{}\n>>>>>>> your edit",
        before + 1,
        clash
            .collect::<Vec<_>>()
            .join("\n")
            .replacen("ours", name, 1)
    )
}

/// The crate as git's last commit has it.
fn committed(folder: &Path) -> Result<Files> {
    let git = |arguments: &[&str]| {
        let output = Command::new("git")
            .args(arguments)
            .current_dir(folder)
            .output();
        let output = output.context("carry needs git, to see what you changed")?;
        ensure!(
            output.status.success(),
            "carry needs a git clone: {}",
            String::from_utf8_lossy(&output.stderr).trim()
        );
        Ok(String::from_utf8(output.stdout)?)
    };
    let names = git(&[
        "ls-tree",
        "-r",
        "-z",
        "--name-only",
        "HEAD",
        "src",
        MANIFEST,
    ])?;
    let names = names
        .split('\0')
        .filter(|name| name.ends_with(".rs") || *name == MANIFEST);
    let read = |name: &str| {
        Ok((
            name.into(),
            source::tidy(&git(&["show", &format!("HEAD:./{name}")])?),
        ))
    };
    names.map(read).collect()
}
