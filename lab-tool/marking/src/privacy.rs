//! Takes the paths of the marker's computer out of what a compiler or a game has said.

use anyhow::Result;
use regex_lite::{Regex, escape};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::env;
use std::path::{Path, PathBuf};

pub struct Privacy(Regex);

impl Privacy {
    pub fn new(course: &Path) -> Result<Privacy> {
        let homes = [
            "CARGO_TARGET_DIR",
            "CARGO_HOME",
            "RUSTUP_HOME",
            "HOME",
            "USERPROFILE",
        ];
        let mut folders =
            Vec::from_iter(homes.into_iter().filter_map(env::var_os).map(PathBuf::from));
        folders.push(course.into());
        // Cargo lies in the toolchain's `bin`.
        let cargo = PathBuf::from(env::var_os("CARGO").unwrap_or_default());
        folders.extend(cargo.ancestors().nth(2).map(Into::into));
        folders.extend(folders.clone().iter().flat_map(|it| it.canonicalize()));
        folders.retain(|it| it.is_absolute() && it.parent().is_some());
        folders.sort_by_key(|it| std::cmp::Reverse(it.as_os_str().len()));
        // `{:?}` doubles a backslash.
        let pattern = |it: &PathBuf| escape(&it.to_string_lossy()).replace(r"\\", r"[\\/]+");
        let folders = Vec::from_iter(folders.iter().map(pattern)).join("|");
        // The folders after it go too. Only the last name is left.
        Ok(Privacy(Regex::new(&format!(
            r#"({folders})([^\s"'`]*[\\/])?"#
        ))?))
    }

    /// Cleans every text in it.
    pub fn clean<T: Serialize + DeserializeOwned>(&self, anything: T) -> Result<T> {
        let mut value = serde_json::to_value(anything)?;
        self.visit(&mut value);
        Ok(serde_json::from_value(value)?)
    }

    fn visit(&self, value: &mut Value) {
        match value {
            Value::String(text) if text.contains(['/', '\\']) => {
                *text = self.0.replace_all(text, "…/").into()
            }
            Value::Array(items) => items.iter_mut().for_each(|it| self.visit(it)),
            Value::Object(fields) => fields.values_mut().for_each(|it| self.visit(it)),
            _ => {}
        }
    }
}
