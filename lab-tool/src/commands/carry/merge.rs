//! A three-way merge in which changes to neighbouring lines do not conflict, as they do in git's.

use crate::source;
use similar::DiffTag;
use std::ops::Range;

/// These lines of the old text become those lines.
#[derive(PartialEq)]
pub struct Change<'a> {
    pub old: Range<usize>,
    pub new: Vec<&'a str>,
}

/// Where the two sides change the same lines of the old text.
pub struct Conflict {
    pub line: usize,
    pub theirs: String,
    pub ours: String,
}

pub fn changes<'a>(old: &'a str, new: &'a str) -> Vec<Change<'a>> {
    let diff = source::compare(old, new);
    let (mut changes, mut at, mut lines) = (Vec::new(), 0, new.split_inclusive('\n'));
    for op in diff.ops() {
        let (old, new) = (
            at..at + op.old_range().len(),
            Vec::from_iter(lines.by_ref().take(op.new_range().len())),
        );
        at = old.end;
        match op.tag() {
            DiffTag::Equal => {}
            _ if old.len() == new.len() => changes.extend(old.zip(new).map(|(at, line)| Change {
                old: at..at + 1,
                new: vec![line],
            })),
            _ => changes.push(Change { old, new }),
        }
    }
    changes
}

/// The name and the value, if this line defines a constant.
fn constant(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.split_once("const ")?.1.split_once(':')?;
    Some((name, rest.split_once(" = ")?.1.trim_end()))
}

/// If `old` to `new` gives a constant another value, and `line` defines it with the old one,
/// however it is declared: that line with the new value.
pub fn with_new_value(line: &str, old: &str, new: &str) -> Option<String> {
    let (old, new) = (constant(old)?, constant(new)?);
    (old.0 == new.0 && old.1 != new.1 && constant(line)? == old)
        .then(|| line.replace(&format!(" = {}", old.1), &format!(" = {}", new.1)))
}

pub fn merge(old: &str, theirs: &str, ours: &str) -> Result<String, Conflict> {
    let mut lines = Vec::from_iter(old.split_inclusive('\n'));
    let (mut all, mut ours) = (changes(old, theirs), changes(old, ours));
    ours.retain(|change| !all.contains(change));
    let (mut clear, mut new_values) = (Vec::new(), Vec::new());
    for our in ours {
        let overlaps = |their: &&Change| {
            their.old == our.old || (their.old.start < our.old.end && our.old.start < their.old.end)
        };
        let Some(their) = all.iter().find(overlaps) else {
            clear.push(our);
            continue;
        };
        match (&lines[our.old.clone()], &our.new[..]) {
            (&[old], &[new]) if takes_new_value(theirs, old, new) => new_values.push((old, new)),
            _ => {
                return Err(Conflict {
                    line: our.old.start + 1,
                    theirs: their.new.concat(),
                    ours: our.new.concat(),
                });
            }
        }
    }
    all.extend(clear);
    all.sort_by_key(|change| (change.old.start, change.old.end));
    for change in all.into_iter().rev() {
        lines.splice(change.old, change.new);
    }
    let updated = |line: &str| {
        let mut values = new_values.iter();
        values
            .find_map(|(old, new)| with_new_value(line, old, new))
            .unwrap_or(line.into())
    };
    Ok(lines.into_iter().map(updated).collect())
}

/// A later lesson may make a constant public, or drop it. Only a value of its own is a conflict.
fn takes_new_value(theirs: &str, old: &str, new: &str) -> bool {
    let Some((name, value)) = constant(old) else {
        return false;
    };
    let mut same_name = theirs
        .lines()
        .filter_map(constant)
        .filter(|it| it.0 == name);
    with_new_value(old, old, new).as_deref() == Some(new)
        && same_name.all(|it| it.1 == value || Some(it) == constant(new))
}
