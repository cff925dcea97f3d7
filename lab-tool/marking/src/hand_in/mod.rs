//! Picks the crate to mark from whatever a student handed in, and unpacks it.

mod code;
mod contents;
mod found;

use crate::entry::Entry;
use crate::names;
use crate::problem::{Problem, unreadable};
use anyhow::Context;
use code::Code;
use found::Found;
use lab_tool::course::Course;
use lab_tool::source::{DIALOGS, MANIFEST, STAGE};
use lab_tool::student::{self, NAME};
use std::path::Path;
use std::{fmt, fs};

/// Every sheet is done in the same crate, so any of them picks it.
pub(crate) const ANY_SHEET: &str = "1";

#[derive(Debug)]
pub struct HandIn {
    /// Which crate was taken, as a path in the hand-in, and of how many.
    pub taken: String,
    /// Reasons to think that other work was meant, for the marker to look at.
    pub doubts: Vec<String>,
}

impl fmt::Display for HandIn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let doubts = String::from_iter(self.doubts.iter().map(|it| format!("; {it}")));
        f.write_str(&format!("Taking {}{doubts}.", self.taken).replace(char::is_control, " "))
    }
}

/// Unpacks the crate for `wanted`, such as `5`, `5-2`, `c1` or `A`, in the empty folder `into`.
pub fn open(
    course: &Course,
    files: &[Entry],
    wanted: &str,
    into: &Path,
) -> Result<HandIn, Problem> {
    let contents = contents::list(files, into)?;
    let all = found::crates(course, &contents)?;
    let read = |found: &Found| Code::read(&found.files(&contents, &all));

    let meant = names::meant_for(wanted);
    let likely = likely_crates(course, &all, &meant);
    let mut best = likely.clone();
    prefer(&mut best, |name| name == NAME);
    let (chosen, mut code) = (best[0], read(best[0])?);
    let (shown, mut doubts) = (chosen.shown(), contents.left_out.clone());
    for other in likely.into_iter().filter(|other| *other != chosen) {
        let differs = match read(other) {
            Err(Problem::Unreadable(_)) => true,
            other => other?.typed() != code.typed(),
        };
        let both = format!("{shown} and {} have different code", other.shown());
        if differs && best.contains(&other) {
            return unreadable(format!("{both}; ask which is meant"));
        }
        doubts.extend(differs.then(|| format!("{both}; the first was marked")));
    }
    let name = chosen.name();
    if name != meant
        && (names::is_side_crate(&name) || (name == NAME && names::is_side_crate(&meant)))
    {
        doubts.push(format!("it has no {meant}, so {shown} was marked"));
    }

    code.add_data(&chosen.files(&contents, &all))?;
    add_given_files(course, &mut code)?;
    write(&code, into)?;
    doubts.append(&mut code.doubts);
    let taken = match all.len() {
        1 => shown.into(),
        count => format!("{shown}, of {count} crates"),
    };
    Ok(HandIn { taken, doubts })
}

/// Those that are named for what is being marked, or else are not named for something else.
fn likely_crates<'a>(course: &Course, all: &'a [Found], meant: &str) -> Vec<&'a Found> {
    let mut crates = Vec::from_iter(all);
    if meant != NAME {
        prefer(&mut crates, |name| name == meant);
        prefer(&mut crates, |name| {
            name.strip_prefix(meant)
                .is_some_and(|rest| rest.starts_with(['_', '-', ' ']))
        });
    }
    prefer(&mut crates, |name| !names::is_side_crate(name));
    prefer(&mut crates, |name| {
        course.versions.iter().all(|version| version.name != name)
    });
    crates
}

/// Narrows the choice, unless that would leave none.
fn prefer(crates: &mut Vec<&Found>, is_preferred: impl Fn(&str) -> bool) {
    if crates.iter().any(|found| is_preferred(&found.name())) {
        crates.retain(|found| is_preferred(&found.name()));
    }
}

/// Loose files come without these. A copy of a version has a manifest that cannot stand alone.
fn add_given_files(course: &Course, code: &mut Code) -> anyhow::Result<()> {
    let has_dialogs = code
        .typed()
        .values()
        .any(|text| text.contains("mod dialogs"));
    let base = if has_dialogs {
        course.last()
    } else {
        &course.versions[0]
    };
    let mut given = base.files()?;
    let manifest = code
        .files
        .get(MANIFEST)
        .map(|bytes| String::from_utf8_lossy(bytes));
    if let Some(text) = manifest.filter(|text| text.contains("edition.workspace")) {
        given.insert(MANIFEST.into(), text.into());
        code.files.remove(MANIFEST);
    }
    if !code.files.contains_key(MANIFEST) {
        given = student::standalone(course, NAME, given)?;
    }
    given.retain(|path, _| [MANIFEST, STAGE, DIALOGS].contains(&path.as_str()));
    for (path, text) in given {
        code.files.entry(path).or_insert(text.into());
    }
    Ok(())
}

fn write(code: &Code, into: &Path) -> Result<(), Problem> {
    // A ZIP allows this and no disk does. Found by writing, it would stop the whole marking.
    let paths = Vec::from_iter(code.files.keys().map(|path| path.to_lowercase()));
    for path in &paths {
        if paths
            .iter()
            .any(|other| other != path && Path::new(other).starts_with(path))
        {
            return unreadable(format!("{path} is both a file and a folder"));
        }
    }
    for (path, bytes) in &code.files {
        let file = into.join(path);
        fs::create_dir_all(file.parent().unwrap_or(into))
            .and_then(|()| fs::write(&file, bytes))
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}
