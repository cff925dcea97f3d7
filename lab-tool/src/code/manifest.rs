//! What a crate's `Cargo.toml` says about how it is built.

use crate::source::{self, MAIN, MANIFEST};
use anyhow::{Context, Result};
use std::path::Path;
use toml_edit::{DocumentMut, Item};

pub struct Manifest(pub DocumentMut);

impl Manifest {
    pub fn read(folder: &Path) -> Result<Manifest> {
        let document = source::read_text(&folder.join(MANIFEST))?.parse();
        Ok(Manifest(document.context("Cargo.toml has a mistake")?))
    }

    /// The item at a path such as `package.name`.
    pub fn get(&self, path: &str) -> Option<&Item> {
        path.split('.').try_fold(self.0.as_item(), Item::get)
    }

    pub fn text(&self, path: &str) -> Option<&str> {
        self.get(path)?.as_str()
    }

    /// The file that has the game's `main`.
    pub fn main_file(&self) -> &str {
        let programs = self.get("bin").and_then(Item::as_array_of_tables);
        let wanted = self.text("package.default-run");
        let mut programs = programs.into_iter().flatten();
        let program = programs.find(|it| wanted.is_none() || it["name"].as_str() == wanted);
        program
            .and_then(|it| it.get("path")?.as_str())
            .unwrap_or(MAIN)
    }

    pub fn library_file(&self) -> &str {
        self.text("lib.path").unwrap_or("src/lib.rs")
    }

    /// The name by which `main.rs` uses the crate's library.
    pub fn library_name(&self) -> String {
        let name = self.text("lib.name").or(self.text("package.name"));
        name.unwrap_or("pong").replace('-', "_")
    }
}
