//! One row of a class, before it is marked.

use crate::entry::Entry;
use crate::platform::Platform;

#[derive(Clone, Default)]
pub struct Student {
    /// No two in a download have the same.
    pub name: String,
    /// The platform's ID, or empty.
    pub id: String,
    pub platform: Platform,
    /// Only Canvas's download says so.
    pub late: bool,
    /// What is to be marked.
    pub files: Vec<Entry>,
    /// The files of each attempt before the last. They are not marked.
    pub earlier_attempts: Vec<Vec<Entry>>,
    /// What could not be told from the download, for the marker to look at.
    pub doubt: Option<String>,
}

impl Student {
    /// A student who is known only by the name of one folder or file.
    pub(super) fn plain(entry: Entry) -> Student {
        let name = match entry.name.rsplit_once('.') {
            Some((stem, _)) if !entry.is_folder() => stem.trim_end_matches(".tar"),
            _ => &entry.name,
        };
        Student {
            name: name.into(),
            files: vec![entry],
            ..Student::default()
        }
    }
}
