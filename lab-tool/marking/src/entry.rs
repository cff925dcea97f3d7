//! A file or a folder, on disk or in a ZIP. Nothing is read until it is asked for.

use crate::problem::{Problem, is_from_system, unreadable};
use anyhow::{Context, anyhow};
use std::collections::BTreeMap;
use std::fs::{self, File, Metadata};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use zip::{ZipArchive, result::ZipError};

/// In one ZIP, one folder or one hand-in.
pub(crate) const MOST_FILES: usize = 500_000;
/// A ZIP is packed already. One that shrinks this much more is made to fill the disk.
const MOST_SHRINKING: u64 = 100;
/// In a ZIP, what lies deeper is taken as one long name.
const MOST_DEPTH: usize = 50;
/// What students hand in for a ZIP, and nothing here can open.
const OTHER_ARCHIVES: &[&str] = &["7z", "bz2", "gz", "rar", "tar", "tgz", "xz", "zipx", "zst"];

#[derive(Clone)]
pub struct Entry {
    /// Empty for a folder that a platform made, which is no part of the student's paths.
    pub name: String,
    pub size: u64,
    source: Source,
}

#[derive(Clone)]
enum Source {
    File(PathBuf),
    Folder(PathBuf),
    ZippedFile(Arc<Archive>, usize),
    ZippedFolder(Arc<[Entry]>),
    /// Never followed: it could lead to the marker's own files.
    Link,
}

struct Archive {
    zip: Mutex<ZipArchive<BufReader<File>>>,
    maker: Maker,
}

/// Who made a ZIP, and so whose fault its damage is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Maker {
    Platform,
    Student,
}

impl Entry {
    /// A path that the marker named, which may be a link.
    pub fn at(path: &Path) -> anyhow::Result<Entry> {
        let metadata = fs::metadata(path).with_context(|| cannot_read(path))?;
        let named = match path.file_name() {
            Some(_) => path.into(),
            None => path.canonicalize()?,
        };
        Ok(Entry::on_disk(named, &metadata))
    }

    fn on_disk(path: PathBuf, metadata: &Metadata) -> Entry {
        let name = lab_tool::student::name(&path);
        let source = match (metadata.is_file(), metadata.is_dir()) {
            (true, _) => Source::File(path),
            (_, true) => Source::Folder(path),
            _ => Source::Link,
        };
        let size = metadata.len();
        Entry { name, size, source }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.source, Source::Folder(_) | Source::ZippedFolder(_))
    }

    pub(crate) fn is_link(&self) -> bool {
        matches!(self.source, Source::Link)
    }

    /// Links, builds, and what is hidden, which `..` is too.
    pub(crate) fn is_ignored(&self) -> bool {
        self.is_link() || self.name.starts_with('.') || self.name == "target"
    }

    /// Whether this is a file with one of these endings, in capitals or not.
    pub(crate) fn ends_in(&self, endings: &[&str]) -> bool {
        let (_, ending) = self.name.rsplit_once('.').unwrap_or_default();
        !self.is_folder() && endings.contains(&ending.to_lowercase().as_str())
    }

    pub(crate) fn is_archive(&self) -> bool {
        self.ends_in(&["zip"]) || self.ends_in(OTHER_ARCHIVES)
    }

    /// What is directly in a folder, in order of name.
    pub fn children(&self) -> anyhow::Result<Vec<Entry>> {
        let path = match &self.source {
            Source::Folder(path) => path,
            Source::ZippedFolder(children) => return Ok(children.to_vec()),
            _ => return Ok(Vec::new()),
        };
        let list = || -> io::Result<Vec<Entry>> {
            let each = fs::read_dir(path)?
                .map(|found| found.and_then(|it| Ok(Entry::on_disk(it.path(), &it.metadata()?))));
            each.collect()
        };
        let mut children = list().with_context(|| cannot_read(path))?;
        children.retain(|child| !is_from_macos(&child.name));
        children.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(children)
    }

    /// What is directly in a ZIP. One that is inside another is first copied to `scratch`.
    pub(crate) fn unzip(&self, maker: Maker, scratch: &Path) -> Result<Vec<Entry>, Problem> {
        let name = &self.name;
        if !self.ends_in(&["zip"]) {
            return unreadable(format!("{name} cannot be opened; only a ZIP can"));
        }
        let damaged = |error| blame(error, name, Maker::Student);
        let zip = ZipArchive::new(BufReader::new(self.as_file(scratch)?)).map_err(damaged)?;
        if zip.len() > MOST_FILES {
            return unreadable(format!("{name} has over {MOST_FILES} files"));
        }
        let zip = Mutex::new(zip);
        let archive = Arc::new(Archive { zip, maker });
        let (mut zip, mut top) = (archive.zip.lock().unwrap(), Tree::default());
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(damaged)?;
            // macOS writes names in UTF-8 without saying so, and PowerShell writes `\` for `/`.
            let path = std::str::from_utf8(file.name_raw()).unwrap_or(file.name());
            let source = match file.is_symlink() {
                true => Source::Link,
                false => Source::ZippedFile(archive.clone(), index),
            };
            top.add(&path.replace('\\', "/"), file.size(), source);
        }
        Ok(top.into_entries())
    }

    fn as_file(&self, scratch: &Path) -> Result<File, Problem> {
        if let Source::File(path) = &self.source {
            return Ok(File::open(path).with_context(|| cannot_read(path))?);
        }
        if let Source::ZippedFile(archive, index) = &self.source {
            let mut zip = archive.zip.lock().unwrap();
            let file = zip.by_index_raw(*index);
            if file.is_ok_and(|file| self.size / MOST_SHRINKING > file.compressed_size()) {
                let name = &self.name;
                return unreadable(format!(
                    "{name} unpacks to over {MOST_SHRINKING} times its size"
                ));
            }
        }
        // This file has no name, so it is gone however the program ends.
        let mut file = tempfile::tempfile_in(scratch)
            .with_context(|| format!("cannot write in {}", scratch.display()))?;
        self.copy_to(&mut file)?;
        Ok(file)
    }

    /// Copies a file. No more is read than its `size`, so a limit on that is enough.
    pub fn copy_to(&self, to: &mut impl Write) -> Result<(), Problem> {
        match &self.source {
            Source::File(path) => {
                let copied =
                    File::open(path).and_then(|file| io::copy(&mut file.take(self.size), to));
                copied.with_context(|| cannot_read(path))?;
            }
            Source::ZippedFile(archive, index) => {
                let damaged = |error| blame(error, &self.name, archive.maker);
                let mut zip = archive.zip.lock().unwrap();
                let file = zip.by_index(*index).map_err(damaged)?;
                // The checksum is tested only on reading past the end.
                let copied = io::copy(&mut file.take(self.size.saturating_add(1)), to);
                if copied.map_err(|error| damaged(error.into()))? != self.size {
                    return Err(damaged(ZipError::InvalidArchive("wrong size".into())));
                }
            }
            Source::Folder(_) | Source::ZippedFolder(_) | Source::Link => {}
        }
        Ok(())
    }
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

/// The notes that macOS keeps beside other files. They are nobody's work.
fn is_from_macos(name: &str) -> bool {
    name.starts_with("._") || ["__MACOSX", ".DS_Store"].contains(&name)
}

fn blame(error: ZipError, name: &str, maker: Maker) -> Problem {
    let reason = match error {
        ZipError::Io(error) if is_from_system(&error) => {
            return Problem::Computer(anyhow!(error).context(format!("cannot unpack {name}")));
        }
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => "needs a password",
        ZipError::UnsupportedArchive(_) => "is packed in an unusual way; make an ordinary ZIP",
        _ if name.to_lowercase().ends_with(".zip") => "is damaged, or is not a ZIP",
        _ => "is damaged",
    };
    match maker {
        Maker::Student => Problem::Unreadable(format!("{name} {reason}")),
        Maker::Platform => Problem::Computer(anyhow!("in the download, {name} {reason}")),
    }
}

/// Turns a ZIP's list of paths into folders.
#[derive(Default)]
struct Tree {
    folders: BTreeMap<String, Tree>,
    files: Vec<Entry>,
}

impl Tree {
    fn add(&mut self, path: &str, size: u64, source: Source) {
        if path.split('/').any(is_from_macos) {
            return;
        }
        let mut parts = Vec::from_iter(path.splitn(MOST_DEPTH, '/'));
        let name = parts.pop().unwrap_or_default().to_string();
        let mut tree = self;
        for part in parts.into_iter().filter(|part| !["", "."].contains(part)) {
            tree = tree.folders.entry(part.into()).or_default();
        }
        if !name.is_empty() {
            tree.files.push(Entry { name, size, source });
        }
    }

    fn into_entries(mut self) -> Vec<Entry> {
        self.files
            .extend(self.folders.into_iter().map(|(name, tree)| Entry {
                name,
                size: 0,
                source: Source::ZippedFolder(tree.into_entries().into()),
            }));
        self.files.sort_by(|a, b| a.name.cmp(&b.name));
        self.files
    }
}
