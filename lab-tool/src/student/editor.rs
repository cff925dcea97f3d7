//! Settings for rust-analyzer in Visual Studio Code. They are written once, and are then the student's.

use super::NAME;

pub const FILE: &str = ".vscode/settings.json";

/// Cargo locks a build folder, so `cargo run` would wait for an editor that shared it.
const OWN_BUILD: &str = r#""rust-analyzer.cargo.targetDir": true"#;

pub fn for_a_crate() -> String {
    format!("{{\n  {OWN_BUILD}\n}}\n")
}

/// The student's crate is no part of the course's workspace, so it must be named.
pub fn for_the_course() -> String {
    let link = format!(r#""rust-analyzer.linkedProjects": ["{NAME}/Cargo.toml"]"#);
    format!("{{\n  {link},\n  {OWN_BUILD}\n}}\n")
}
