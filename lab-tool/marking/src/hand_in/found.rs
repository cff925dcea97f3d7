//! Finds the student's own crates among their files.

use super::contents::Contents;
use crate::entry::Entry;
use crate::problem::{Problem, unreadable};
use crate::{names, platform};
use lab_tool::course::Course;
use std::collections::BTreeSet;

/// More than a term's saved copies.
const MOST_CRATES: usize = 200;

/// Where a `main.rs` is. Each path ends in `/` unless it is empty.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Found {
    top: String,
    /// The same as `top` for loose files.
    sources: String,
}

/// There is at least one.
pub fn crates(course: &Course, contents: &Contents) -> Result<Vec<Found>, Problem> {
    let mains = contents
        .files
        .iter()
        .filter(|(_, file)| names::is_main(&file.name));
    let all = BTreeSet::from_iter(mains.map(|(folder, _)| Found::at(folder)));
    if all.len() > MOST_CRATES {
        return unreadable(format!("it has over {MOST_CRATES} crates"));
    }
    let courses = all
        .iter()
        .filter_map(|found| found.top.strip_suffix("lab-notes/starter/"));
    let courses = Vec::from_iter(courses);
    let is_the_courses = |found: &Found| {
        let mut paths = courses.iter().filter_map(|top| found.top.strip_prefix(top));
        paths.any(|path| course.owns(&course.root.join(path)) || path.starts_with("challenges/"))
    };
    let own = all.iter().filter(|found| !is_the_courses(found));
    let own = own.filter(|found| !all.iter().any(|other| found.is_part_of(other)));
    let own = Vec::from_iter(own.cloned());

    let labels = own
        .iter()
        .filter_map(|found| found.top.split('/').find_map(platform::label));
    let owners = BTreeSet::from_iter(labels.map(|label| label.owner)).len();
    let names = Vec::from_iter(
        contents
            .files
            .iter()
            .take(5)
            .map(|(_, file)| file.name.as_str()),
    );
    if owners > 1 {
        unreadable(format!(
            "it is a download of {owners} students; mark it by itself"
        ))
    } else if !own.is_empty() {
        Ok(own)
    } else if !contents.left_out.is_empty() {
        unreadable(contents.left_out.join("; "))
    } else if !courses.is_empty() {
        unreadable("it has the course, but no crate of the student's; was my_pong committed?")
    } else if names.is_empty() {
        unreadable("it is empty")
    } else {
        unreadable(format!("it has no main.rs; it has {}", names.join(", ")))
    }
}

impl Found {
    fn at(sources: &str) -> Found {
        let last = sources.rsplit('/').nth(1).unwrap_or_default();
        let top = match last.eq_ignore_ascii_case("src") {
            true => &sources[..sources.len() - "src/".len()],
            false => sources,
        };
        Found {
            top: top.into(),
            sources: sources.into(),
        }
    }

    /// Such as `src/bin/other/main.rs`, or a `main.rs` left beside `src`.
    fn is_part_of(&self, other: &Found) -> bool {
        let is_beside = self.sources == other.top;
        other.top != other.sources && (is_beside || self.top.starts_with(&other.sources))
    }

    /// Its folder's or its ZIP's name, in small letters.
    pub fn name(&self) -> String {
        let name = self.top.rsplit('/').nth(1).unwrap_or_default();
        name.to_lowercase().trim_end_matches(".zip").into()
    }

    pub fn shown(&self) -> &str {
        self.top.strip_suffix('/').unwrap_or("the files at the top")
    }

    /// Each of its files, after the path of its folder in a crate. Other crates are left out.
    pub fn files<'a>(&self, contents: &'a Contents, all: &[Found]) -> Vec<(String, &'a Entry)> {
        let inner = all.iter().filter(|other| other.top.len() > self.top.len());
        let inner = Vec::from_iter(inner);
        let place = |(folder, file): &'a (String, Entry)| {
            let inside = folder.strip_prefix(&self.top)?;
            let place = match folder.strip_prefix(&self.sources) {
                _ if inner.iter().any(|other| folder.starts_with(&other.top)) => return None,
                _ if inside.is_empty() && file.ends_in(&["toml"]) => String::new(),
                Some(source) => format!("src/{source}"),
                None => inside.into(),
            };
            Some((place, file))
        };
        contents.files.iter().filter_map(place).collect()
    }
}
