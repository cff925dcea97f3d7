//! Somebody's crate, as it is on the disk.

use super::manifest::Manifest;
use super::outline::Outline;
use super::parse::parse;
use crate::source::{self, Files};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

pub struct Code {
    pub folder: PathBuf,
    pub manifest: Manifest,
    /// The Rust files that the compiler reads.
    pub files: Files,
    /// A library's items are listed as if it were a module of the program, with its name.
    pub outline: Outline,
}

impl Code {
    pub fn read(folder: &Path) -> Result<Code> {
        source::expect_crate(folder)?;
        let manifest = Manifest::read(folder)?;
        let main = manifest.main_file();
        ensure!(
            folder.join(main).exists(),
            "there is no {main}; put it back"
        );
        let library = format!("crate::{}", manifest.library_name());
        let roots = [(main, "crate"), (manifest.library_file(), &library)];
        let read = |file: &str| {
            // A build works on a copy of the folder, and must not write outside it.
            let is_inside = !file.contains("..") && Path::new(file).is_relative();
            let path = folder.join(file);
            let text = (is_inside && path.exists()).then(|| source::read_text(&path));
            text.transpose()
        };
        let (outline, files) = parse(&roots, &read)?;
        Ok(Code {
            folder: std::path::absolute(folder)?,
            manifest,
            files,
            outline,
        })
    }

    pub fn has_library(&self) -> bool {
        self.files.contains_key(self.manifest.library_file())
    }

    /// The Rust files in `src` that no `mod` line names.
    pub fn ignored_files(&self) -> Result<Vec<String>> {
        let mut files = source::list_files(&self.folder)?;
        files.retain(|file| {
            let is_read = self.files.keys().any(|it| it.eq_ignore_ascii_case(file));
            let is_module = file.starts_with("src/") && !file.starts_with("src/bin/");
            is_module && file.ends_with(".rs") && !file.contains("/.") && !is_read
        });
        Ok(files)
    }
}
