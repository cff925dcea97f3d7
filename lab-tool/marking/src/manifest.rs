//! A hand-in is built with a `Cargo.toml` of ours. Its own could have Cargo run or read anything.

use anyhow::{Context, Result};
use lab_tool::code::manifest::Manifest;
use lab_tool::source::MANIFEST;
use lab_tool::student::NAME;
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::{DocumentMut, Item, Table, value};

const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];

pub struct Libraries(DocumentMut);

impl Libraries {
    /// Those of these crates of the course's, and each `NAME@VERSION` that the marker allows.
    pub fn new(crates: &[PathBuf], allowed: &[String]) -> Result<Libraries> {
        let mut all = DocumentMut::new();
        all["dependencies"] = Table::new().into();
        for folder in crates {
            let ours = Manifest::read(folder)?;
            for (name, item) in dependencies(&ours) {
                all["dependencies"][name] = item.clone();
            }
            if let Some(for_each_system) = ours.get("target") {
                all["target"] = for_each_system.clone();
            }
        }
        for library in allowed {
            let parts = library.split_once('@');
            let (name, version) =
                parts.with_context(|| format!("give a version too, as in --allow {library}@1"))?;
            all["dependencies"][name] = value(version);
        }
        Ok(Libraries(all))
    }

    /// Replaces the manifest in this folder, and keeps only its edition and its name.
    /// Returns the libraries that it asked for and does not get.
    pub fn impose(&self, folder: &Path) -> Result<Vec<String>> {
        let theirs = Manifest::read(folder).unwrap_or(Manifest(DocumentMut::new()));
        let edition = theirs
            .text("package.edition")
            .filter(|it| EDITIONS.contains(it));
        let name = theirs.library_name();
        let is_a_word = name.len() < 100
            && name.starts_with(|it: char| it.is_ascii_alphabetic())
            && name
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || it == '_');

        let mut ours = self.0.clone();
        ours["package"] = Table::new().into();
        ours["package"]["name"] = value(if is_a_word { &name } else { NAME });
        match edition {
            Some(edition) => ours["package"]["edition"] = value(edition),
            None => ours["package"]["edition"]["workspace"] = value(true),
        }
        fs::write(folder.join(MANIFEST), ours.to_string())?;

        let is_refused = |(name, item): &(&str, &Item)| {
            self.0["dependencies"]
                .get(name)
                .is_none_or(|ours| series(ours) != series(item))
        };
        let shown = |(name, item): (&str, &Item)| format!("{name} {}", series(item)).trim().into();
        Ok(dependencies(&theirs)
            .filter(is_refused)
            .map(shown)
            .collect())
    }
}

fn dependencies(manifest: &Manifest) -> impl Iterator<Item = (&str, &Item)> {
    let table = manifest.get("dependencies").and_then(Item::as_table_like);
    table.into_iter().flat_map(|table| table.iter())
}

/// The part of a version that Cargo does not change: `0.8` of `0.8.5`, and `4` of `4.5`.
fn series(dependency: &Item) -> String {
    let version = dependency.get("version").unwrap_or(dependency).as_str();
    let version = version
        .unwrap_or_default()
        .trim_start_matches(['=', '^', '~']);
    let numbers = if version.starts_with("0.") { 2 } else { 1 };
    Vec::from_iter(version.split('.').take(numbers)).join(".")
}
