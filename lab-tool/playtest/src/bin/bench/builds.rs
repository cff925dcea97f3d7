//! First builds, from an empty `target`, with every crate already downloaded.

use crate::{cargo, seconds};
use lab_tool::course::Course;
use lab_tool::{source, student};
use std::fs;
use std::path::Path;
use std::process::Command;

pub fn first_builds(course: &Path) {
    // The same sketch, outside the course: none of its settings, and the newest of every crate.
    let (stock, ours) = (course.with_file_name("stock"), Course::at(course));
    let mut files = student::standalone(&ours, "stock", ours.versions[5].files().unwrap()).unwrap();
    files.remove("Cargo.lock");
    source::write(&stock, &files).unwrap();
    seconds(&mut cargo(&stock, "fetch"));

    println!("| First build | seconds | `target`, MB |\n|---|---|---|");
    let row = |name: &str, folder: &Path, words: &str| {
        let time = seconds(&mut cargo(folder, words));
        let du = Command::new("du")
            .args(["-sm", "target"])
            .current_dir(folder)
            .output()
            .unwrap();
        let size = String::from_utf8(du.stdout).unwrap().replace("target", "");
        println!("| {name} | {time:.1} | {} |", size.trim());
    };
    row("`cargo lab` alone", course, "lab --help");
    fs::remove_dir_all(course.join("target")).unwrap();
    row("v5 with Cargo's own settings", &stock, "build");
    row("v5", course, "build -p v5_tournament");
    row("then v9", course, "build -p v9_advanced_collision");
    row("then `cargo lab`", course, "lab --help");
    row("then `cargo test --workspace`", course, "test --workspace");
    row("and those tests again", course, "test --workspace");
}
