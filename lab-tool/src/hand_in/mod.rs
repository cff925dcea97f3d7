//! Finds a student's crate in whatever they handed in.

pub mod class;
mod entry;

use crate::course::Course;
use crate::source::{self, DIALOGS, Files, MANIFEST, STAGE};
use crate::student;
use anyhow::{Context, Result, bail, ensure};
use entry::Entry;
use std::fs::{self, File};
use std::path::Path;
use tempfile::TempDir;

/// More crates than a term's saved copies.
const MOST_CRATES: usize = 200;
const MOST_INCLUDED_BYTES: u64 = 20_000_000;

pub struct HandIn {
    pub files: Files,
    /// Which crate was taken, and what was passed over.
    pub taken: String,
    pub folder: TempDir,
}

/// Where a `main.rs` is: the crate's path, ending in `/` unless it is empty, and its sources'.
struct Found {
    top: String,
    sources: String,
}

pub fn read(course: &Course, path: &Path) -> Result<HandIn> {
    open(course, entry::list(path)?).with_context(|| path.display().to_string())
}

pub fn open(course: &Course, entries: Vec<Entry>) -> Result<HandIn> {
    fs::create_dir_all(course.workshop())?;
    let entries = entry::open_archives(entries, &course.workshop())?;
    let mut crates = crates_in(course, &entries)?;
    let count = crates.len();
    // Each of these narrows the choice, unless it would leave none.
    let preferences: [&dyn Fn(&str) -> bool; 3] = [
        &|name| {
            !name.starts_with("my_pong_before_") && !name.starts_with("my_c") && !is_exercise(name)
        },
        &|name| course.versions.iter().all(|version| version.name != name),
        &|name| name == student::NAME,
    ];
    for is_preferred in preferences {
        if crates.iter().any(|found| is_preferred(found.name())) {
            crates.retain(|found| is_preferred(found.name()));
        }
    }
    let mut files = crates[0].read(&entries)?;
    for other in &crates[1..] {
        let rust = |files: &Files| {
            Vec::from_iter(
                files
                    .clone()
                    .into_iter()
                    .filter(|(file, _)| source::is_typed_rust(file)),
            )
        };
        ensure!(
            rust(&other.read(&entries)?) == rust(&files),
            "{} and {} have different code, and neither is {} alone; ask which is meant",
            crates[0].shown(),
            other.shown(),
            student::NAME
        );
    }

    // Loose files come without the ones that were given.
    let has_dialogs = files.values().any(|text| text.contains("mod dialogs"));
    let base = if has_dialogs {
        course.last()
    } else {
        &course.versions[0]
    };
    for (file, text) in base
        .files()?
        .into_iter()
        .filter(|(file, _)| [MANIFEST, STAGE, DIALOGS].contains(&file.as_str()))
    {
        files.entry(file).or_insert(text);
    }
    let folder = TempDir::with_prefix_in("hand_in_", course.workshop())?;
    crates[0].unpack_named_files(&entries, &files, folder.path())?;
    let taken = match count - 1 {
        0 => crates[0].shown(),
        others => format!("{}, of {} crates", crates[0].shown(), others + 1),
    };
    source::write(folder.path(), &files)?;
    Ok(HandIn {
        files,
        taken,
        folder,
    })
}

fn is_exercise(name: &str) -> bool {
    let rest = name.strip_prefix("my_pong_ex");
    rest.is_some_and(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit()))
}

fn crates_in(course: &Course, entries: &[Entry]) -> Result<Vec<Found>> {
    let mains = entries
        .iter()
        .filter(|entry| entry.name().eq_ignore_ascii_case("main.rs"));
    let mut crates = Vec::from_iter(mains.map(|main| {
        let sources = &main.path[..main.path.len() - main.name().len()];
        let top = sources
            .strip_suffix("src/")
            .filter(|top| top.is_empty() || top.ends_with('/'));
        Found {
            top: top.unwrap_or(sources).into(),
            sources: sources.into(),
        }
    }));
    ensure!(
        crates.len() <= MOST_CRATES,
        "it has over {MOST_CRATES} crates"
    );
    if crates.is_empty() {
        let names = Vec::from_iter(entries.iter().take(5).map(Entry::name));
        ensure!(!names.is_empty(), "it is empty");
        bail!(
            "it is not a crate, for it has no main.rs; it has {}",
            names.join(", ")
        );
    }
    let courses = Vec::from_iter(crates.iter().filter_map(|found| {
        found
            .top
            .strip_suffix("lab-notes/starter/")
            .map(String::from)
    }));
    let is_the_courses = |found: &Found| {
        let inside = courses
            .iter()
            .filter_map(|course| found.top.strip_prefix(course));
        inside
            .into_iter()
            .any(|path| course.owns(&course.root.join(path)) || path.starts_with("challenges/"))
    };
    crates.retain(|found| !is_the_courses(found));
    ensure!(
        !crates.is_empty(),
        "it has the course, but no crate of the student's; was my_pong committed?"
    );
    Ok(crates)
}

impl Found {
    fn name(&self) -> &str {
        self.top.rsplit('/').nth(1).unwrap_or_default()
    }

    fn shown(&self) -> String {
        match self.top.strip_suffix('/') {
            Some(path) => path.into(),
            None => "the files at the top".into(),
        }
    }

    /// Each of its files, by its path in a crate.
    fn files<'a>(&self, entries: &'a [Entry]) -> impl Iterator<Item = (String, &'a Entry)> {
        entries.iter().filter_map(|entry| {
            let inside = entry.path.strip_prefix(&self.top)?;
            let path = match entry.path.strip_prefix(&self.sources) {
                Some(source) if source.eq_ignore_ascii_case("main.rs") => source::MAIN.into(),
                Some(source) if inside != MANIFEST => format!("src/{source}"),
                _ => inside.into(),
            };
            Some((path, entry))
        })
    }

    fn read(&self, entries: &[Entry]) -> Result<Files> {
        let mut files = Files::new();
        let is_source =
            |path: &str| path == MANIFEST || (path.starts_with("src/") && path.ends_with(".rs"));
        for (path, entry) in self.files(entries).filter(|(path, _)| is_source(path)) {
            ensure!(
                files.len() <= source::MOST_FILES,
                "it has over {} source files",
                source::MOST_FILES
            );
            let mut bytes = Vec::new();
            source::check_size(&path, entry.size)?;
            entry
                .copy_to(&mut bytes)
                .with_context(|| format!("cannot read {path}"))?;
            files.insert(
                path.clone(),
                source::tidy(source::decode(&path, bytes)?.trim_end()),
            );
        }
        Ok(files)
    }

    /// Any other file that the code names may be one that it includes or opens.
    fn unpack_named_files(&self, entries: &[Entry], files: &Files, to: &Path) -> Result<()> {
        let typed = files.iter().filter(|(file, _)| source::is_typed_rust(file));
        let code: String = typed.map(|(_, text)| text.as_str()).collect();
        let is_named = |(path, entry): &(String, &Entry)| {
            !files.contains_key(path) && code.contains(&format!("{}\"", entry.name()))
        };
        let mut bytes = 0;
        for (path, entry) in self
            .files(entries)
            .filter(is_named)
            .take(source::MOST_FILES)
        {
            bytes = entry.size.saturating_add(bytes);
            ensure!(
                bytes <= MOST_INCLUDED_BYTES,
                "the files that its code names come to over {MOST_INCLUDED_BYTES} bytes"
            );
            let file = to.join(&path);
            fs::create_dir_all(file.parent().unwrap())?;
            entry
                .copy_to(&mut File::create(file)?)
                .with_context(|| format!("cannot read {path}"))?;
        }
        Ok(())
    }
}
