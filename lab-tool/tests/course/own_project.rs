//! The way out of the course: a project from `cargo new`, and a crate that is taken away.

use crate::sandbox::{Sandbox, assert_says, expect};
use lab_tool::source;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

fn cargo(folder: &Path, words: &str) -> String {
    expect(
        true,
        Command::new(env!("CARGO"))
            .args(words.split(' '))
            .current_dir(folder),
    )
}

/// Each crate that building this package needs, with its version.
fn crates(folder: &Path, package: &str) -> BTreeSet<String> {
    let tree = cargo(
        folder,
        &format!("tree -q --prefix none --no-dedupe -p {package}"),
    );
    tree.lines().skip(1).map(Into::into).collect()
}

#[test]
#[ignore = "slow"]
fn snakes_own_commands_give_the_courses_versions_and_the_game_is_checked_where_it_is() {
    let (sandbox, outside) = (Sandbox::new("snake"), tempfile::tempdir().unwrap());
    let (root, snake) = (crate::course().root, outside.path().join("snake"));
    assert_says(
        &sandbox.read("lab-notes/c6_snake.md"),
        &["cp ../pong/Cargo.lock .\ncargo add nannou@0.19\n"],
    );
    cargo(outside.path(), "new snake");
    assert_says(&cargo(&snake, "run"), &["Hello, world!"]);
    let check = |passes| expect(passes, sandbox.command("", "check c6 --mine").arg(&snake));
    assert_says(&check(false), &["Next is step 4"]);
    fs::copy(root.join("Cargo.lock"), snake.join("Cargo.lock")).unwrap();
    cargo(&snake, "add nannou@0.19");
    assert_eq!(crates(&snake, "snake"), crates(&root, "c6_snake"));

    let mut files = source::read_crate(&root.join("challenges/c6_snake")).unwrap();
    files.remove(source::MANIFEST);
    source::write(&snake, &files).unwrap();
    let said = check(true);
    assert!(
        said.contains("finished sheet c6") && !said.contains("update"),
        "{said}"
    );
    sandbox.refuses("start c6", "starts from an empty folder");
}

#[test]
#[ignore = "slow"]
fn a_crate_that_is_taken_out_of_the_course_keeps_its_versions() {
    let (sandbox, outside) = (Sandbox::new("taken out"), tempfile::tempdir().unwrap());
    sandbox.lab("start 9");
    for file in source::list_files(&sandbox.root.join("my_pong")).unwrap() {
        if file != "build.rs" && !file.starts_with(".cargo") {
            let text = sandbox.read(&format!("my_pong/{file}"));
            source::write(outside.path(), &[(file, text)].into()).unwrap();
        }
    }
    assert_eq!(
        crates(outside.path(), "my_pong"),
        crates(&crate::course().root, "v8_dialogs")
    );
}

/// The challenge, the file, the right code, a mistake, and what the check must then say.
#[rustfmt::skip]
const MISTAKES: &[[&str; 5]] = &[
    ["c5", "score_file", "split_once", "rsplit_once", "for the line \"12,A,B\""],
    ["c5", "score_file", "index + 1", "entries.len() + 1", "names line 3"],
    ["c5", "game", "Dialog::tell(&report)", "Dialog::tell(&self.finish())", "after a tournament by"],
    ["c5", "game", "print!(\"{}\", self.finish())", "print!(\"{}\", self.results())", "calls `leave`"],
    ["c5", "high_scores", "(Reverse(row.best), row.name)", "(Reverse(row.best), Reverse(row.name))", "under \"High scores\""],
    ["c5", "high_scores", "{}: {}", "{} {}", "under \"High scores\""],
    ["c6", "main", "game.food().paint(&draw);", "draw.rect().xy(game.food().cell().centre()).w_h(28.0, 28.0).color(RED);", "`Food::colour` returns BLUE"],
    ["c6", "game", "time.min(LONGEST_FRAME)", "time", "a frame of five seconds"],
    ["c6", "snake", "!= self.body[1]", "!= self.body[0]", "after the keys [Down]"],
    ["c6", "food", "!taken.contains(&cell)", "!taken.is_empty()", "on the snake"],
    ["c6", "snake", " || self.body[1..].contains(&head)", "", "ran into itself"],
    ["c6", "cell", "(0..CELLS).contains(&self.row)", "(0..=CELLS).contains(&self.row)", "did not say"],
];

#[test]
#[ignore = "slow"]
fn a_mistake_in_high_scores_or_snake_is_caught() {
    let sandbox = Sandbox::new("guided mistakes");
    for [challenge, file, right, mistake, wanted] in MISTAKES {
        let way = sandbox
            .course()
            .way_to_challenge(challenge)
            .unwrap()
            .unwrap();
        sandbox.make_mine(way.last().files().unwrap());
        sandbox.edit(&format!("my_pong/src/{file}.rs"), right, mistake);
        assert_says(&sandbox.lab_fails(&format!("check {challenge}")), &[wanted]);
    }
}
