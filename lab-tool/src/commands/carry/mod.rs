//! `cargo lab carry N`

mod merge;
mod pages;

use crate::course::{Course, Version, proof};
use crate::source::{self, Files, MANIFEST, STAGE};
use crate::transaction::Transaction;
use anstream::{print, println};
use anyhow::{Context, Result, anyhow, ensure};
use merge::Conflict;
use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn run(course: &Course, lesson: &Version) -> Result<()> {
    let (committed, edited) = (committed(&lesson.folder)?, lesson.files()?);
    // What was carried before is remembered, so that a second edit can replace the first.
    let commit = git(&lesson.folder, &["rev-parse", "HEAD"])?;
    let record = course.workshop().join("carried").join(commit.trim());
    let record = record.join(&lesson.name);
    let carried = source::read_crate(&record).unwrap_or_else(|_| committed.clone());
    let edits = [&committed, &carried].map(|old| source::changes(old, &edited));
    let files: BTreeSet<_> = edits.iter().flatten().map(|[file, ..]| *file).collect();
    ensure!(
        !files.is_empty(),
        "{} has no uncommitted edit; make one first",
        lesson.name
    );

    let mut changes = Transaction::begin(&course.root)?;
    let (mut changed, mut swaps) = (String::new(), Vec::new());
    for file in files {
        let text = |files: &Files| files.get(file).cloned().unwrap_or_default();
        let edit = Edit {
            committed: text(&committed),
            carried: text(&carried),
            new: text(&edited),
        };
        swaps.extend(
            [&edit.committed, &edit.carried]
                .iter()
                .flat_map(|old| pages::swaps(file, old, &edit.new)),
        );
        let mut edits = HashMap::from([(lesson.folder.clone(), edit)]);
        for (folder, leader) in followers(course, lesson, file)? {
            let edit = edits[&leader].clone();
            let path = folder.join(file);
            let name = path.strip_prefix(&course.root)?.display().to_string();
            let theirs = match path.exists() {
                true => source::read_text(&path)?,
                false => String::new(),
            };
            let merged = edit
                .merge_into(&theirs)
                .map_err(|Conflict { line, theirs, ours }| {
                    anyhow!(
                        "the edit conflicts with {name} near line {line}, so nothing was changed.\n\
                    That version has:\n{theirs}Your edit has:\n{ours}\
                    Make the edit by hand in each version up to that one, then carry from there."
                    )
                })?;
            if merged == theirs {
                edits.insert(folder, edit);
                continue;
            }
            match merged.is_empty() {
                true => changes.remove(&path)?,
                false => changes.write(&path, &merged)?,
            }
            changed += &format!("changed {name}\n");
            // Each version is merged from its neighbour, which it differs from least.
            let edit = Edit {
                committed: theirs.clone(),
                carried: theirs,
                new: merged,
            };
            edits.insert(folder, edit);
        }
    }
    for (page, text) in pages::with_swaps(course, lesson, &swaps)? {
        changes.write(&course.root.join(&page), &text)?;
        changed += &format!("changed {page}\n");
    }
    changes.commit()?;
    print!("{changed}");
    let _ = fs::remove_dir_all(&record);
    source::write(&record, &edited).context("the edit was carried, but not remembered")?;

    let problems = proof::all_disagreements(course)?;
    match problems.is_empty() {
        true => println!("\nThe sheets' code and the answers still fit."),
        false => println!("\nNow fix these:\n  {}", problems.join("\n  ")),
    }
    let sentences = pages::stale_sentences(course, lesson, &swaps)?;
    if !sentences.is_empty() {
        println!(
            "\nThese may still give the old number:\n  {}",
            sentences.join("\n  ")
        );
    }
    println!("\nNothing proves the sheets' sentences, so read those around the edit too.");
    Ok(())
}

/// One file of a version: as git has it, as it was last carried, and as it is now.
#[derive(Clone)]
struct Edit {
    committed: String,
    carried: String,
    new: String,
}

impl Edit {
    /// The edit in a later version's text.
    fn merge_into(&self, theirs: &str) -> Result<String, Conflict> {
        let merge = |old, new| merge::merge(old, theirs, new);
        let was_carried =
            merge(&self.committed, &self.carried).is_ok_and(|merged| merged == theirs);
        match was_carried {
            true => merge(&self.carried, &self.new),
            false => merge(&self.committed, &self.new),
        }
    }
}

/// The crates that take an edit to this file, each with the one that it takes it from.
fn followers(course: &Course, lesson: &Version, file: &str) -> Result<Vec<(PathBuf, PathBuf)>> {
    // The stage is the same in every sketch.
    if file == STAGE {
        let all = course
            .versions
            .iter()
            .map(|version| version.folder.clone())
            .chain(course.challenges());
        let others = all.filter(|folder| *folder != lesson.folder && folder.join(STAGE).exists());
        return Ok(others
            .map(|folder| (folder, lesson.folder.clone()))
            .collect());
    }
    let guided = course.guided()?;
    let pairs = course.versions.windows(2).chain(
        guided
            .iter()
            .filter(|way| !way.starts_empty())
            .filter_map(|way| way.versions.windows(2).next_back()),
    );
    let later = pairs.filter(|pair| pair[0].number >= lesson.number);
    Ok(later
        .map(|pair| (pair[1].folder.clone(), pair[0].folder.clone()))
        .collect())
}

/// The crate as git's last commit has it.
fn committed(folder: &Path) -> Result<Files> {
    let names = git(
        folder,
        &[
            "ls-tree",
            "-r",
            "-z",
            "--name-only",
            "HEAD",
            "src",
            MANIFEST,
        ],
    )?;
    let names = names
        .split('\0')
        .filter(|name| name.ends_with(".rs") || *name == MANIFEST);
    let read = |name: &str| {
        Ok((
            name.into(),
            source::tidy(&git(folder, &["show", &format!("HEAD:./{name}")])?),
        ))
    };
    names.map(read).collect()
}

fn git(folder: &Path, arguments: &[&str]) -> Result<String> {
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
}
