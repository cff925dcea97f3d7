//! Splits a learning platform's download, or a folder of hand-ins, into students.

mod labelled;
mod student;
mod time;

pub use student::Student;

use crate::entry::{Entry, Maker};
use crate::names;
use crate::platform::Platform;
use crate::problem::Problem;
use anyhow::Result;
use lab_tool::student::NAME;
use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::path::{self, Path, PathBuf};

/// How many folders and ZIPs may be wrapped around a class.
const MOST_WRAPPERS: usize = 5;
/// Among other students' folders, one of these is a student who handed in the wrong thing.
const DOCUMENTS: &[&str] = &["doc", "docx", "odt", "pages", "pdf", "rtf"];

/// Every file is in exactly one student, or is unclaimed.
#[derive(Default)]
pub struct Download {
    /// In order of name.
    pub students: Vec<Student>,
    /// Paths in the download. One that ends with `/` stands for a whole folder.
    pub unclaimed: Vec<String>,
}

/// Several paths are a student each. One alone may be a whole class.
pub fn read(paths: &[PathBuf]) -> Result<Download> {
    let class = match paths {
        [path] => class_in(&contents(&Entry::at(path)?)?, MOST_WRAPPERS)?,
        _ => None,
    };
    let mut download = class.map_or_else(|| one_each(paths), Ok)?;
    tell_namesakes_apart(&mut download.students);
    download
        .students
        .sort_by_cached_key(|student| student.name.to_lowercase());
    Ok(download)
}

fn contents(entry: &Entry) -> Result<Vec<Entry>, Problem> {
    match entry.ends_in(&["zip"]) {
        true => entry.unzip(Maker::Platform, &env::temp_dir()),
        false => Ok(entry.children()?),
    }
}

/// `None` if this is one student's work.
fn class_in(entries: &[Entry], wrappers_left: usize) -> Result<Option<Download>> {
    let is_bundle =
        |entry: &Entry| !entry.is_ignored() && (entry.is_folder() || entry.is_archive());
    let is_work = |entry: &Entry| is_bundle(entry) || names::is_main(&entry.name);

    // A screenshot in a crate can have a name like Canvas's, so that label alone is not enough.
    let (students, rest) = labelled::students(entries.to_vec());
    let is_sure = |student: &Student| {
        student.platform != Platform::Canvas || student.files.iter().any(is_work)
    };
    if students.iter().any(is_sure) || (!students.is_empty() && !rest.iter().any(is_work)) {
        return Ok(Some(with_rows_for(students, rest, is_bundle)));
    }

    let bundles = Vec::from_iter(entries.iter().filter(|entry| is_bundle(entry)));
    let mut crates = Vec::new();
    for bundle in bundles.iter().filter(|bundle| !is_src(bundle)) {
        crates.extend(may_hold_a_crate(bundle)?.then_some(*bundle));
    }
    let is_the_course = bundles.iter().any(|bundle| bundle.name == "lab-notes");
    let is_a_crate = entries
        .iter()
        .any(|entry| is_src(entry) || names::is_main(&entry.name));
    let are_own_crates = !crates.is_empty() && crates.iter().all(|entry| is_own_crate(entry));
    if is_the_course || are_own_crates || (is_a_crate && crates.len() < 2) {
        return Ok(None);
    }

    if let ([wrapper], 1..) = (&bundles[..], wrappers_left) {
        let inside = match contents(wrapper) {
            Err(Problem::Unreadable(_)) => Vec::new(), // Its row will say why.
            inside => inside?,
        };
        if let Some(mut class) = class_in(&inside, wrappers_left - 1)? {
            for path in &mut class.unclaimed {
                *path = format!("{}/{path}", wrapper.name);
            }
            let beside = entries.iter().filter(|entry| !is_bundle(entry));
            class.unclaimed.extend(beside.map(shown));
            return Ok(Some(class));
        }
    }

    let is_student =
        |entry: &Entry| is_bundle(entry) || (!entry.is_ignored() && entry.ends_in(DOCUMENTS));
    let mut class = with_rows_for(Vec::new(), entries.to_vec(), is_student);
    let mut is_unclear = crates.len() < 2;
    is_unclear |= bundles
        .iter()
        .any(|bundle| is_src(bundle) || is_own_crate(bundle));
    for student in class.students.iter_mut().filter(|_| is_unclear) {
        student.doubt =
            Some("it is not clear whether these rows are one student or several".into());
    }
    Ok((class.students.len() > 1).then_some(class))
}

/// Gives each of the other entries a row, or lists it as unclaimed.
fn with_rows_for(
    mut students: Vec<Student>,
    others: Vec<Entry>,
    is_student: impl Fn(&Entry) -> bool,
) -> Download {
    let (plain, unclaimed): (Vec<_>, Vec<_>) = others.into_iter().partition(is_student);
    students.extend(plain.into_iter().map(Student::plain));
    let unclaimed = unclaimed.iter().map(shown).collect();
    Download {
        students,
        unclaimed,
    }
}

fn shown(entry: &Entry) -> String {
    entry.name.clone() + if entry.is_folder() { "/" } else { "" }
}

fn is_src(entry: &Entry) -> bool {
    entry.is_folder() && entry.name.eq_ignore_ascii_case("src")
}

/// Whether this has a name that every student uses, and so tells no two apart.
fn is_own_crate(entry: &Entry) -> bool {
    entry.name == NAME || names::is_side_crate(&entry.name)
}

fn may_hold_a_crate(entry: &Entry) -> Result<bool> {
    let mut waiting = vec![entry.clone()];
    while let Some(entry) = waiting.pop() {
        if entry.is_archive() || names::is_main(&entry.name) {
            return Ok(true);
        }
        waiting.extend(
            entry
                .children()?
                .into_iter()
                .filter(|child| !child.is_ignored()),
        );
    }
    Ok(false)
}

/// A platform's labels still count, since `download/*` names each of its files.
fn one_each(paths: &[PathBuf]) -> Result<Download> {
    let entries = paths.iter().map(|path| Entry::at(path));
    let entries = entries.collect::<Result<Vec<_>>>()?;
    let (mut students, rest) = labelled::students(entries.clone());
    let full = paths
        .iter()
        .map(path::absolute)
        .collect::<Result<Vec<_>, _>>()?;
    let mut above = full
        .iter()
        .take(1)
        .flat_map(|path| path.ancestors().skip(1));
    let shared = above.find(|folder| full.iter().all(|path| path.starts_with(folder)));
    for (path, entry) in full.iter().zip(entries) {
        if rest.iter().any(|other| other.name == entry.name) {
            // `ada/my_pong` and `bo/my_pong` keep the part that tells them apart.
            let inside = shared.and_then(|shared| path.parent()?.strip_prefix(shared).ok());
            let mut student = Student::plain(entry);
            let name = inside.unwrap_or(Path::new("")).join(&student.name);
            student.name = name.to_string_lossy().replace('\\', "/");
            students.push(student);
        }
    }
    Ok(Download {
        students,
        unclaimed: Vec::new(),
    })
}

/// Adds the ID, or the file's ending, or at last a number.
fn tell_namesakes_apart(students: &mut [Student]) {
    let mut counts = BTreeMap::<String, usize>::new();
    for student in students.iter() {
        *counts.entry(student.name.clone()).or_default() += 1;
    }
    let mut taken = BTreeSet::new();
    for student in students {
        if counts[&student.name] > 1 && !student.id.is_empty() {
            student.name += &format!(" ({})", student.id);
        } else if counts[&student.name] > 1 && student.platform == Platform::Plain {
            let stem = student.name.rsplit('/').next().unwrap_or_default();
            let ending = student.files[0].name.strip_prefix(stem).unwrap_or_default();
            student.name += ending;
        }
        let (name, mut number) = (student.name.clone(), 1);
        while !taken.insert(student.name.clone()) {
            number += 1;
            student.name = format!("{name} #{number}");
        }
    }
}
