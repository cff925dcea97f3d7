//! Changes to a copy of somebody's code.

use super::outline::Bytes;
use crate::source::Files;

#[derive(Clone)]
pub struct Edit {
    pub file: String,
    pub bytes: Bytes,
    pub text: String,
    /// If the text may not compile: its name, and what to write in its place then.
    pub fallback: Option<(String, String)>,
}

impl Edit {
    pub fn replace(file: &str, bytes: &Bytes, text: impl Into<String>) -> Edit {
        Edit {
            file: file.into(),
            bytes: bytes.clone(),
            text: text.into(),
            fallback: None,
        }
    }

    pub fn insert(file: &str, byte: usize, text: impl Into<String>) -> Edit {
        Edit::replace(file, &(byte..byte), text)
    }

    pub fn or_else(self, name: &str, text: impl Into<String>) -> Edit {
        let fallback = Some((name.into(), text.into()));
        Edit { fallback, ..self }
    }
}

/// The edited files, and where in its file each edit's text now is. Texts that are inserted at
/// one place keep their order. An edit that overlaps an earlier one is left out.
pub fn apply(files: &Files, edits: &[Edit]) -> (Files, Vec<Bytes>) {
    let (mut edited, mut places) = (Files::new(), vec![0..0; edits.len()]);
    for (file, old) in files {
        let mut here = Vec::from_iter(edits.iter().enumerate().filter(|(_, it)| it.file == *file));
        here.sort_by_key(|(_, edit)| (edit.bytes.start, edit.bytes.end));
        let (mut new, mut copied) = (String::new(), 0);
        for (index, edit) in here {
            if let Some(before) = old.get(copied..edit.bytes.start) {
                new += before;
                places[index] = new.len()..new.len() + edit.text.len();
                new += &edit.text;
                copied = edit.bytes.end;
            }
        }
        edited.insert(file.clone(), new + &old[copied..]);
    }
    (edited, places)
}
