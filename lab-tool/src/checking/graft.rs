//! Joins the checks to a copy of somebody's code, leaving each of its lines where it was.

use crate::course::{Course, Version};
use crate::source::{self, DIALOGS, Files, MAIN, STAGE};
use anyhow::{Context, Result};

/// Built as a library, `main.rs` is type-checked but never turned into a program,
/// which saves linking nannou. Built as a test, it runs the checks.
pub const TARGET: &str = "autobins = false\n\n[lib]\npath = \"src/main.rs\"\n";

/// Keeps `main` in use, so that the compiler says what nothing calls.
const ROOT: &str = r#"
#[inline]
pub fn lab_entry() { main(); }
#[cfg(test)]
#[path = "../checks/rig/mod.rs"]
mod rig;
#[cfg(test)]
#[path = "../checks/behaviour"]
"#;

const CONSOLE: &str = "\n#[cfg(test)]\nuse crate::{print, println};\n";

pub fn graft(course: &Course, lesson: &Version, code: &Files) -> Result<Files> {
    let checks = source::read_folder(&course.root.join("lab-tool/checks"), &["rs", "csv"])?;
    let root = checks.get(&format!("v{}.rs", lesson.number));
    let behaviour = root.and_then(|root| Some(&root[root.find("mod behaviour")?..]));
    let behaviour = behaviour.context("lab-tool/checks has nothing for this version")?;

    let mut files = Files::new();
    for (name, text) in code {
        let text = match name.as_str() {
            MAIN => format!("{text}{ROOT}{behaviour}"),
            STAGE => stand_in(&mut files, "stage", text, "random"),
            DIALOGS => stand_in(&mut files, "dialogs", text, "Answer, Dialog"),
            _ if name.ends_with(".rs") => format!("{text}{CONSOLE}"),
            _ => text.clone(),
        };
        files.insert(name.clone(), text);
    }
    files.extend(
        checks
            .into_iter()
            .map(|(name, text)| (format!("checks/{name}"), text)),
    );
    Ok(files)
}

/// Moves a given file aside, for a module that is the same but for the rig's `items`.
fn stand_in(files: &mut Files, module: &str, text: &str, items: &str) -> String {
    files.insert(format!("src/{module}/given.rs"), text.into());
    format!(
        "mod given;\npub use given::*;\n#[cfg(test)]\npub use crate::rig::{module}::{{{items}}};\n"
    )
}
