//! Every file in one hand-in, through its folders and ZIPs.

use crate::entry::{Entry, MOST_FILES, Maker};
use crate::problem::{Problem, unreadable};
use std::collections::VecDeque;
use std::path::Path;

const MOST_ZIPS: usize = 50;
const MOST_NESTING: usize = 3;
/// For all the ZIPs together.
const MOST_MEGABYTES: u64 = 2000;

#[derive(Default)]
pub struct Contents {
    /// Each file, after its folder's path, which ends in `/` unless it is empty.
    /// A ZIP counts as a folder of its name.
    pub files: Vec<(String, Entry)>,
    /// Why each archive that could not be opened was left out.
    pub left_out: Vec<String>,
}

pub fn list(entries: &[Entry], scratch: &Path) -> Result<Contents, Problem> {
    let (mut contents, mut seen, mut zips, mut bytes) = (Contents::default(), 0, 0, 0_u64);
    let mut waiting = VecDeque::from_iter(
        entries
            .iter()
            .map(|entry| (String::new(), 0, entry.clone())),
    );
    while let Some((folder, mut nesting, entry)) = waiting.pop_front() {
        let children = if entry.is_folder() {
            entry.children()?
        } else if entry.is_archive() {
            (nesting, zips, bytes) = (nesting + 1, zips + 1, bytes.saturating_add(entry.size));
            if nesting > MOST_NESTING {
                return unreadable(format!(
                    "it has ZIPs inside ZIPs more than {MOST_NESTING} deep"
                ));
            } else if zips > MOST_ZIPS {
                return unreadable(format!("it has over {MOST_ZIPS} ZIPs"));
            } else if bytes > MOST_MEGABYTES << 20 {
                return unreadable(format!("its ZIPs come to over {MOST_MEGABYTES} MB"));
            }
            match entry.unzip(Maker::Student, scratch) {
                Err(Problem::Unreadable(reason)) => {
                    contents.left_out.push(reason);
                    continue;
                }
                children => children?,
            }
        } else {
            contents.files.push((folder, entry));
            continue;
        };
        seen += children.len();
        if seen > MOST_FILES {
            return unreadable(format!("it has over {MOST_FILES} files"));
        }
        let inside = match entry.name.as_str() {
            "" => folder,
            name => format!("{folder}{name}/"),
        };
        let wanted = children.into_iter().filter(|child| !child.is_ignored());
        waiting.extend(wanted.map(|child| (inside.clone(), nesting, child)));
    }
    Ok(contents)
}
