//! Times what users wait for: `cargo run -p playtest --bin bench [builds|sketches|lab|mutants|briefs|memory]…`.
//!
//! It works in a clone of the last commit, with a build of its own, and prints Markdown.

mod briefs;
mod builds;
mod lab;
mod mutants;
mod sketches;

use std::path::Path;
use std::process::{self, Command};
use std::time::Instant;
use std::{env, fs};

const ROUNDS: u32 = 5;

fn main() {
    let parts = [
        ("builds", builds::first_builds as fn(&Path)),
        ("sketches", sketches::every_sketch),
        ("lab", lab::every_command),
        ("mutants", mutants::trace),
        ("briefs", briefs::count),
        ("memory", sketches::memory),
    ];
    let asked: Vec<_> = env::args().skip(1).collect();
    if !asked
        .iter()
        .all(|word| parts.iter().any(|(name, _)| name == word))
    {
        eprintln!(
            "Name any of builds, sketches, lab, mutants, briefs and memory, or none for all."
        );
        process::exit(2);
    }
    let folder = env::temp_dir().join(format!("pong-bench-{}", process::id()));
    let course = folder.join("course");
    seconds(
        Command::new("git")
            .args(["clone", "-q"])
            .arg(playtest::root())
            .arg(&course),
    );
    seconds(&mut cargo(&course, "fetch"));
    for (name, part) in parts {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            part(&course);
            println!();
        }
    }
    fs::remove_dir_all(folder).unwrap();
}

/// Cargo as a user types it, in this folder.
fn cargo(folder: &Path, words: &str) -> Command {
    let mut cargo = Command::new("cargo");
    cargo
        .args(words.split(' '))
        .current_dir(folder)
        .env_remove("CARGO_TARGET_DIR");
    cargo
}

/// How long a command takes. It must succeed.
fn seconds(command: &mut Command) -> f64 {
    let start = Instant::now();
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
    start.elapsed().as_secs_f64()
}

fn median(measure: impl FnMut(u32) -> f64) -> f64 {
    let mut figures: Vec<_> = (0..ROUNDS).map(measure).collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Adds a line of code that no earlier edit has, as a small change of the student's would.
fn edit(crate_folder: &Path) {
    let file = crate_folder.join("src/ball.rs");
    let text = fs::read_to_string(&file).unwrap();
    let line = format!("#[used]\nstatic EDIT_{}: u8 = 0;\n", text.len());
    fs::write(file, text + &line).unwrap();
}
