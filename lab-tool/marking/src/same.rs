//! The column `same as`: code that equals other code, apart from comments and spacing.

use crate::row::Row;
use crate::task::Task;
use anyhow::Result;
use lab_tool::code::tokens::tokens;
use lab_tool::source::{self, Files};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

const MOST_NAMES: usize = 5;

pub fn fingerprint(files: &Files) -> u64 {
    let mut hasher = DefaultHasher::new();
    for (_, text) in files.iter().filter(|(file, _)| source::is_typed_rust(file)) {
        tokens(text).iter().for_each(|it| it.text.hash(&mut hasher));
    }
    hasher.finish()
}

/// Those who have a published version need not have it from each other, so only it is named.
pub fn fill_in(task: &Task, rows: &mut [Row]) -> Result<()> {
    let answer = task
        .answer()?
        .map(|it| (fingerprint(&it), "the worked answer"));
    let mut published = BTreeMap::from_iter(answer);
    for version in &task.course.versions {
        published.insert(fingerprint(&version.files()?), &version.name);
    }
    let mut owners = BTreeMap::<_, Vec<String>>::new();
    for row in rows.iter() {
        owners
            .entry(row.fingerprint)
            .or_default()
            .push(row.name.clone());
    }
    for row in rows {
        let Some(fingerprint) = row.fingerprint else {
            continue;
        };
        let all = &owners[&row.fingerprint];
        let others = all.iter().filter(|name| **name != row.name);
        let mut names = Vec::from_iter(others.take(MOST_NAMES).cloned());
        if let more @ 1.. = all.len() - 1 - names.len() {
            names.push(format!("and {more} more"));
        }
        row.same_as = published
            .get(&fingerprint)
            .map_or(names.join(", "), |name| name.to_string());
    }
    Ok(())
}
