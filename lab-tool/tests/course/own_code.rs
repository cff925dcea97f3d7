//! A student's habits with folders and git never run the wrong code, or lose any.

use crate::sandbox::{Sandbox, assert_says, expect};
use std::fs::{self, File};
use std::time::SystemTime;

/// Gives a crate a program that prints this word, in a file as old as an unpacked one.
fn write_program(sandbox: &Sandbox, folder: &str, word: &str) {
    let file = format!("{folder}/src/main.rs");
    sandbox.write(&file, format!("fn main() {{ println!(\"<{word}>\") }}"));
    let file = File::options().write(true).open(sandbox.root.join(file));
    file.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
}

#[test]
#[ignore = "slow"]
fn cargo_run_runs_the_code_of_the_folder_that_it_is_typed_in() {
    let sandbox = Sandbox::new("own code");
    let runs = |folder, word| {
        let said = expect(true, &mut sandbox.cargo(folder, "run"));
        assert_says(&said, &[&format!("<{word}>")]);
    };
    sandbox.lab("start 1");
    // No other test, and no crate of the maintainer's own, has this name.
    sandbox.edit("my_pong/Cargo.toml", "my_pong", "own_code");
    write_program(&sandbox, "my_pong", "first");
    runs("my_pong", "first");

    sandbox.copy("my_pong", "my_pong - Copy");
    write_program(&sandbox, "my_pong - Copy", "copy");
    runs("my_pong - Copy", "copy");
    runs("my_pong", "first");

    sandbox.rename("my_pong", "my_pong_week1");
    sandbox.rename("my_pong - Copy", "my_pong");
    runs("my_pong", "copy");
    runs("my_pong_week1/src", "first");
}

#[test]
fn every_command_works_on_the_crate_that_it_is_typed_in() {
    let sandbox = Sandbox::new("which crate");
    sandbox.lab("start 2");
    sandbox.rename("my_pong", "pong-ada");
    sandbox.refuses("save one", "go into your crate's folder");
    sandbox.lab("start 2");
    let untouched = sandbox.snapshot("my_pong");
    sandbox.edit("pong-ada/src/main.rs", "WHITE", "ORANGE");
    sandbox.write("pong-ada/src/stage.rs", "");
    for (words, wanted) in [
        ("diff 1 mine", "ORANGE"),
        ("save one", "pong-ada is saved as my_pong_one"),
        ("update", "renewed pong-ada/src/stage.rs"),
        ("start 3 --catch-up", "pong-ada is ready for sheet 3"),
    ] {
        let said = expect(true, &mut sandbox.command("pong-ada/src", words));
        assert_says(&said, &[wanted]);
    }
    assert_says(&sandbox.read("my_pong_one/src/main.rs"), &["ORANGE"]);
    assert!(sandbox.snapshot("my_pong") == untouched);

    let before = sandbox.snapshot("");
    for (folder, words, reason) in [
        ("lab-notes", "save two", "not a crate"),
        ("lab-notes", "check 1", "not a crate"),
        ("v3_collision", "save two", "a part of the course"),
        ("v3_collision", "update", "a part of the course"),
        ("v3_collision", "start 2 --catch-up", "a part of the course"),
    ] {
        let said = expect(false, &mut sandbox.command(folder, words));
        assert_says(&said, &[reason]);
    }
    assert!(sandbox.snapshot("") == before);
}

#[test]
#[ignore = "slow"]
fn check_in_a_version_checks_that_version() {
    let sandbox = Sandbox::new("in a version");
    sandbox.finish(8);
    sandbox.edit("v8_dialogs/src/ball.rs", "self.x +=", "self.x -=");
    let said = expect(false, &mut sandbox.command("v8_dialogs", "check 8"));
    assert_says(&said, &["v8_dialogs", "Move the ball"]);
}

#[test]
fn git_keeps_the_work_and_the_course_can_still_be_pulled() {
    let sandbox = Sandbox::new("git");
    sandbox.commit();
    let home = "-C target/home";
    sandbox.git("clone -q . target/home");
    let lab = |words| expect(true, &mut sandbox.command("target/home", words));
    lab("start 3");
    sandbox.write("target/home/my_pong/notes.txt", "mine");
    lab("save first");
    sandbox.git(&format!("{home} add -A"));
    sandbox.git(&format!("{home} commit -q -m work"));

    for file in ["v1_ball/src/stage.rs", "Cargo.lock", "Cargo.toml"] {
        sandbox.write(file, sandbox.read(file) + "\n");
    }
    sandbox.git("commit -q -a -m fixed");
    sandbox.git(&format!("{home} pull -q --no-rebase --no-edit"));
    sandbox.git("clone -q target/home target/college");
    for folder in ["my_pong", "my_pong_first"] {
        let [home, college] =
            ["home", "college"].map(|place| sandbox.snapshot(&format!("target/{place}/{folder}")));
        assert!(home.len() > 5 && home.values().eq(college.values()));
    }
}

#[test]
fn a_stray_folder_or_a_copy_of_a_sketch_breaks_nothing() {
    let sandbox = Sandbox::new("strays");
    let (packages, lesson) = ("metadata --no-deps --format-version 1", "diff 4");
    let look = || {
        let packages = sandbox.cargo("", packages).output().unwrap().stdout;
        (packages, sandbox.lab(lesson), sandbox.course().challenges())
    };
    let before = look();
    for folder in ["v3_notes", "challenges/notes"] {
        fs::create_dir(sandbox.root.join(folder)).unwrap();
    }
    sandbox.copy("v3_collision", "v3_backup");
    sandbox.copy("challenges/c1_heading", "challenges/c1_heading - Copy");
    assert!(!before.0.is_empty() && look() == before);
}

#[test]
#[ignore = "slow"]
fn a_plain_cargo_run_in_the_course_says_what_to_type() {
    let said = expect(true, &mut Sandbox::new("plain run").cargo("", "run"));
    assert_says(&said, &["cargo run -p v5_tournament", "cd my_pong"]);
}
