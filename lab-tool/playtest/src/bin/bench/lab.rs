//! Each `cargo lab` command, Cargo's own start included, once the game is built.

use crate::sketches::until_shown;
use crate::{cargo, edit, median, seconds};
use lab_tool::course::Course;
use lab_tool::course::history::History;
use lab_tool::{source, student};
use playtest::{STYLES, Screen, model_written};
use std::path::Path;
use std::process::Command;

/// Every third hand-in has one of these: a file, some text in it, and what replaces that.
const FAULTS: [[&str; 3]; 5] = [
    ["src/game.rs", "Tournament Over!", "Done"],
    ["src/main.rs", "WHITE", "RED"],
    ["src/game.rs", "Game Over!", "Over"],
    ["src/game.rs", ": usize = 5", ": usize = 4"],
    ["src/game.rs", "Starting a new game...", "again"],
];

/// Writes 100 model-written hand-ins for sheet 5, and returns their folders' names.
fn class(root: &Path) -> Vec<String> {
    let course = Course::at(root);
    let place = History::read(&course).unwrap().end_of(&course.versions[5]);
    let styles = STYLES.map(|style| model_written(&course, style).swap_remove(place));
    let hand_in = |number: usize| {
        let (name, mut files) = (
            format!("my_pong_h{number}"),
            styles[number % styles.len()].clone(),
        );
        if number % 3 == 2 {
            let [file, old, new] = FAULTS[number / 3 % FAULTS.len()];
            assert!(files[file].contains(old), "{old}");
            files.insert(file.into(), files[file].replacen(old, new, 1));
        }
        // No two hand-ins have a file in common, but for the given ones.
        for (_, text) in files
            .iter_mut()
            .filter(|(file, _)| source::is_typed_rust(file))
        {
            *text += &format!("#[allow(dead_code)]\nconst OWN_{number}: u8 = 0;\n");
        }
        let files = student::standalone(&course, &name, files).unwrap();
        source::write(&root.join(&name), &files).unwrap();
        name
    };
    (0..100).map(hand_in).collect()
}

pub fn every_command(root: &Path) {
    let mine = root.join("my_pong");
    let lab = |words: &str| seconds(&mut cargo(root, &format!("lab {words}")));
    let row = |name: &str, time: f64| println!("| {name} | {time:.2} |");
    lab("start 9 --catch-up");
    seconds(&mut cargo(&mine, "build"));
    println!("| Command | seconds |\n|---|---|");

    row(
        "`start 9 --catch-up`",
        median(|_| lab("start 9 --catch-up")),
    );
    row("`save`", median(|round| lab(&format!("save {round}"))));
    row("`diff 5`", median(|_| lab("diff 5")));
    row(
        "`diff 1 9 --html`",
        median(|_| lab("diff 1 9 --html page.html")),
    );
    for sheet in [1, 8] {
        lab(&format!("start {} --catch-up", sheet + 1));
        let after_edit = |words: &str| {
            median(|_| {
                edit(&mine);
                seconds(&mut cargo(&mine, words))
            })
        };
        row(
            &format!("`cargo build` of an edit, sheet {sheet}"),
            after_edit("build"),
        );
        row(
            &format!("`check {sheet}` of an edit"),
            after_edit(&format!("lab check {sheet}")),
        );
    }

    let hand_ins = class(root);
    // This builds the marking program.
    lab("check 5 v5_tournament");
    // The machine's speed drifts, so time the small class on both sides of the large one.
    for (first, count) in [(0, 10), (0, 100), (90, 10)] {
        row(
            &format!("`check 5` of {count} hand-ins"),
            lab(&format!(
                "check 5 {} --report marks_{first}_{count}",
                hand_ins[first..][..count].join(" ")
            )),
        );
    }

    let play = median(|round| {
        let screen = Screen::open();
        let mut cargo = screen.command("cargo");
        cargo.args(["lab", "play", &hand_ins[round as usize]]);
        until_shown(
            &screen,
            cargo.current_dir(root).env_remove("CARGO_TARGET_DIR"),
        )
    });
    row("`play`, to the first picture", play);

    seconds(
        Command::new("git")
            .args(["checkout", "."])
            .current_dir(root),
    );
    edit(&root.join("v1_ball"));
    row("`carry 1`", lab("carry 1"));
    let screen = Screen::open();
    let mut doctor = screen.command("cargo");
    doctor
        .args(["lab", "doctor"])
        .current_dir(root)
        .env_remove("CARGO_TARGET_DIR");
    row(
        "`doctor`, which shows its window for 4 s",
        seconds(&mut doctor),
    );
}
