//! Makes the folders and ZIPs that the tests read.

use lab_marking::download::{self, Download};
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use tempfile::TempDir;
use zip::write::{SimpleFileOptions, ZipWriter};

/// Each file's path and bytes. A path that ends with `/` is an empty folder.
pub type Tree = Vec<(String, Vec<u8>)>;

pub fn one(path: &str, bytes: impl Into<Vec<u8>>) -> Tree {
    vec![(path.into(), bytes.into())]
}

pub fn under(start: &str, tree: &Tree) -> Tree {
    let each = tree
        .iter()
        .map(|(path, bytes)| (format!("{start}{path}"), bytes.clone()));
    each.collect()
}

pub fn zipped(tree: &Tree) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in tree {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn on_disk(tree: &Tree) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (path, bytes) in tree {
        let (parent, name) = path.rsplit_once('/').unwrap_or(("", path));
        fs::create_dir_all(folder.path().join(parent)).unwrap();
        if !name.is_empty() {
            fs::write(folder.path().join(path), bytes).unwrap();
        }
    }
    folder
}

pub fn read(path: &Path) -> Download {
    download::read(&[path.into()]).unwrap()
}
