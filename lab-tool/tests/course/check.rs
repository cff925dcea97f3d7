//! `cargo lab check`. The mistakes that it must catch are in planted.rs.

use crate::sandbox::{Sandbox, assert_says};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use walkdir::WalkDir;

#[test]
#[ignore = "slow"]
fn each_version_passes_its_own_check_and_fails_the_next() {
    let sandbox = Sandbox::new("versions");
    for (number, lesson) in (1..).zip(sandbox.course().lessons()) {
        sandbox.finish(number - 1);
        let page = format!("Reread: lab-notes/{}.md", lesson.name);
        assert_says(&sandbox.lab_fails(&format!("check {number}")), &[&page]);
        sandbox.finish(number);
        let before = sandbox.snapshot("my_pong");
        assert_says(
            &sandbox.lab(&format!("check {number}")),
            &["checks hold", "look:\n  - "],
        );
        assert!(
            sandbox.snapshot("my_pong") == before,
            "check wrote into my_pong"
        );
    }
}

#[test]
#[ignore = "slow"]
fn code_that_is_ahead_of_the_sheet_is_told_so() {
    let sandbox = Sandbox::new("ahead");
    for (finished, asked) in [(2, 1), (5, 4), (9, 3)] {
        sandbox.finish(finished);
        let said = sandbox.lab_fails(&format!("check {asked}"));
        assert_says(&said, &[&format!("try `cargo lab check {finished}`")]);
    }
}

#[test]
#[ignore = "slow"]
fn right_code_passes_however_it_is_written_and_saved() {
    let sandbox = Sandbox::new("own style");
    sandbox.finish(7);
    let rename = |file, old, new| sandbox.write(file, sandbox.read(file).replace(old, new));
    rename("my_pong/src/ball.rs", "speed_x", "across");
    rename("my_pong/src/game.rs", "lives_lost", "misses");
    rename("my_pong/src/game.rs", "Lives left", "Balls");
    sandbox.write(
        "my_pong/src/talk.rs",
        "pub fn say(text: &str) {\n    print!(\"{text}\\n\");\n}\n",
    );
    for (file, old, new) in [
        (
            "main",
            "mod ball;",
            "mod ball;\nmod talk;\nconst TOP: f32 = 0.0;",
        ),
        (
            "game",
            "println!(\"Game Over!\")",
            "crate::talk::say(\"Game Over!\")",
        ),
        (
            "ball",
            "self.y = random(0.0, HEIGHT);",
            "let across = 3.0 + random(0.0, 2.0);",
        ),
        (
            "ball",
            "self.across = random(3.0, 5.0);",
            "self.across = across;\nself.y = random(crate::TOP, HEIGHT);",
        ),
        ("ball", "-> Ball {", "-> Self {"),
        (
            "collision",
            "(ball.y() - paddle.y()).abs()",
            "nannou::prelude::vec2(0.0, ball.y() - paddle.y()).abs().y",
        ),
    ] {
        sandbox.edit(&format!("my_pong/src/{file}.rs"), old, new);
    }
    sandbox.save_as_on_windows("my_pong");
    sandbox.lab("check 7");
}

#[test]
#[ignore = "slow"]
fn a_compile_error_is_shown_as_the_compiler_wrote_it() {
    let sandbox = Sandbox::new("compile error");
    sandbox.finish(1);
    sandbox.edit(
        "my_pong/src/main.rs",
        "show(app, &draw, frame);\n}",
        "show(app, &draw, frame);",
    );
    let said = sandbox.lab_fails("check 1");
    assert_says(
        &said,
        &[
            "error: this file contains an unclosed delimiter",
            "main.rs:",
        ],
    );
    assert!(!said.contains("behaviour"), "{said}");
    sandbox.write("my_pong/Cargo.toml", "[package");
    assert_says(&sandbox.lab_fails("check 1"), &["Cargo.toml needs mending"]);
}

#[test]
#[ignore = "slow"]
fn hand_ins_get_a_row_each_and_a_broken_one_stops_nothing() {
    let sandbox = Sandbox::new("hand-ins");
    sandbox.finish(5);
    for name in ["wrong", "broken", "binary", "right"] {
        sandbox.lab(&format!("save {name}"));
    }
    sandbox.edit("my_pong_wrong/src/game.rs", "self.score = 0;", "");
    sandbox.edit(
        "my_pong_broken/src/game.rs",
        "self.score = 0;",
        "score = 0;",
    );
    sandbox.write("my_pong_binary/src/game.rs", b"\xff");
    let said = sandbox.lab_fails(
        "check 5 my_pong_wrong my_pong_broken my_pong_binary absent README.md challenges \
        my_pong_right v5_tournament",
    );
    let rows = [
        "sheet 5, step 2",
        "does not compile at src/game.rs:",
        "not UTF-8",
        "not a crate",
        "unpack it",
        "name one of them",
        "pass",
        "pass",
    ];
    for (row, wanted) in said.lines().zip(rows) {
        assert_says(row, &[wanted]);
    }
    assert_says(&said, &["error[E0425]", "2 of 8 passed"]);
}

#[test]
#[ignore = "slow"]
fn a_hand_in_is_found_inside_the_folders_that_unpacking_makes() {
    let sandbox = Sandbox::new("unpacked");
    sandbox.finish(5);
    let at = |path| sandbox.root.join(path);
    for folder in ["Zoë/files", "Zoë/__MACOSX/my_pong/src"] {
        fs::create_dir_all(at(folder)).unwrap();
    }
    sandbox.write("Zoë/__MACOSX/my_pong/Cargo.toml", b"\0");
    fs::rename(at("my_pong"), at("Zoë/files/my_pong")).unwrap();
    sandbox.lab("check 5 Zoë");
    assert_says(&sandbox.lab("diff 5 Zoë"), &["to Zoë: no difference"]);
}

#[test]
#[ignore = "slow"]
fn hand_ins_leave_no_builds_behind() {
    let sandbox = Sandbox::new("tidy");
    sandbox.finish(1);
    sandbox.lab("save broken");
    sandbox.edit("my_pong_broken/Cargo.toml", "0.19", "not a version");
    // This one tells us the name that it was built under.
    let tell =
        r#"assert!(self.diameter < 0.0, "<{}>", env!("CARGO_PKG_NAME")); self.diameter / 2.0"#;
    sandbox.edit("my_pong/src/ball.rs", "self.diameter / 2.0", tell);
    let said = sandbox.lab_fails("check 1 my_pong my_pong_broken");
    let name = said.split(['<', '>']).nth(1).unwrap();
    assert!(name.starts_with("lab_"), "{said}");
    let target = WalkDir::new(crate::course().root.join("target/debug")).max_depth(2);
    let mut builds = target.into_iter().flatten();
    let left = builds.find(|build| build.file_name().to_string_lossy().contains(name));
    assert!(left.is_none(), "{left:?}");
    assert!(sandbox.snapshot("target").is_empty());
}

#[test]
#[ignore = "slow"]
fn watch_checks_again_on_each_save() {
    let sandbox = Sandbox::new("watch");
    sandbox.finish(1);
    let mut watch = sandbox
        .command("my_pong", "check 1 --watch")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let mut round = || {
        lines
            .by_ref()
            .take_while(|line| !line.starts_with("Waiting"))
            .collect::<String>()
    };
    let first = round();
    sandbox.edit(
        "my_pong/src/ball.rs",
        "self.diameter / 2.0",
        "self.diameter",
    );
    let second = round();
    watch.kill().unwrap();
    watch.wait().unwrap();
    assert_says(&first, &["checks hold"]);
    assert_says(&second, &["Not yet"]);
}
