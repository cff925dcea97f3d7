//! `cargo lab check`: the versions, what it shows, and `--watch`.

use crate::sandbox::{Sandbox, assert_says};
use lab_tool::checks::rules::RADIUS;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

#[test]
fn each_version_passes_every_check_with_no_warning() {
    let sandbox = Sandbox::new("versions");
    for lesson in sandbox.course().lessons() {
        sandbox.finish(lesson.number);
        let before = sandbox.snapshot("my_pong");
        let (said, passes) = sandbox.check(&lesson.label());
        assert!(
            passes,
            "{}: if its lesson changes this rule, give the check `.until`:\n{said}",
            lesson.name
        );
        assert_says(
            &said,
            &[&format!("You have finished sheet {}.", lesson.number)],
        );
        for word in ["warning", "fails", "update`."] {
            assert!(!said.contains(word), "{}: {said}", lesson.name);
        }
        assert!(
            sandbox.snapshot("my_pong") == before,
            "check wrote into my_pong"
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_student_is_shown_their_own_warnings_tests_printing_and_a_picture() {
    let sandbox = Sandbox::new("own things");
    sandbox.finish(7);
    sandbox.edit("my_pong/src/player.rs", "Some(1.5)", "Some(9.0)");
    sandbox.edit(
        "my_pong/src/ball.rs",
        "self.x = 0.0;",
        "self.x = 0.0; let spare = 1;",
    );
    let said = sandbox.lab_fails("check 7");
    sandbox.assert_no_builds_are_left();
    assert_says(
        &said,
        &[
            "unused variable: `spare`",
            "the_average_keeps_its_fraction",
            "right: Some(9.0)",
        ],
    );

    sandbox.edit(
        "my_pong/src/ball.rs",
        "self.y = radius;",
        "dbg!(self.y); self.y = HEIGHT;",
    );
    let said = sandbox.lab_fails("check");
    assert_says(
        &said,
        &[
            "] self.y = ",
            "Bounce off the walls",
            "target/lab/my_pong.svg",
        ],
    );
    let picture = sandbox.read("target/lab/my_pong.svg");
    assert_says(
        &picture,
        &[
            "Your game",
            "cy=\"600.0\"",
            "What was expected",
            &format!("cy=\"{RADIUS:.1}\""),
        ],
    );
}

#[test]
#[ignore = "slow"]
fn a_hint_gives_the_line_and_without_a_trial_names_only_what_the_check_depends_on() {
    let sandbox = Sandbox::new("hints");
    sandbox.finish(5);
    let game = "my_pong/src/game.rs";
    sandbox.edit(
        game,
        "if self.lives_lost == LIVES {",
        "if self.lives_lost != LIVES {",
    );
    let line = 1 + sandbox
        .read(game)
        .lines()
        .position(|it| it.contains("!= LIVES"))
        .unwrap();
    let said = sandbox.lab_fails("check 5");
    assert_says(
        &said,
        &[
            "step 4: End the game",
            &format!("Look at: src/game.rs:{line} (`tick`)"),
        ],
    );

    // No one function of ours fixes two mistakes that each stop the ball.
    sandbox.finish(5);
    sandbox.edit(game, "self.ball.update()", "false");
    sandbox.edit("my_pong/src/ball.rs", "self.x += self.speed_x;", "");
    let said = sandbox.lab_fails("check 5");
    assert_says(&said, &["That check depends on", "Move the ball"]);
    assert!(!said.contains("Reread"), "{said}");
}

#[test]
#[ignore = "slow"]
fn code_that_cannot_be_judged_gets_one_message_and_a_status_of_its_own() {
    let sandbox = Sandbox::new("cannot judge");
    let cases = [
        (
            "ball",
            "random(0.0, HEIGHT)",
            "rand::random::<f32>() * HEIGHT",
            "do not come from the stage",
        ),
        (
            "ball",
            "random({down})",
            "random(0.0, 2.0) * if rand::random() { 1.0 } else { -1.0 }",
            "do not come from the stage",
        ),
        (
            "ball",
            "random({down})",
            "random(-1.0, 1.0).signum() * random(0.0, 2.0)",
            "several random numbers",
        ),
        (
            "ball",
            "random({down})",
            "random(0.0, 2.0) * if random(0.0, 1.0) < 0.5 { 1.0 } else { -1.0 }",
            "several random numbers",
        ),
        (
            "main",
            "let mouse =",
            "app.wgpu_adapters(); let mouse =",
            "of src/main.rs uses something",
        ),
    ];
    for (file, old, new, reason) in cases {
        sandbox.finish(5);
        sandbox.edit(
            &format!("my_pong/src/{file}.rs"),
            &crate::with_speeds(old),
            new,
        );
        for words in ["check", "check 5"] {
            let output = sandbox.command("", words).output().unwrap();
            assert_says(
                &String::from_utf8_lossy(&output.stderr),
                &["cannot tell", reason],
            );
            assert_eq!(
                (output.status.code(), output.stdout.len()),
                (Some(4), 0),
                "{new}"
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn watch_follows_each_save_even_after_the_folder_is_replaced() {
    let sandbox = Sandbox::new("watch");
    sandbox.finish(1);
    let mut watch = sandbox.command("my_pong", "check --watch");
    watch.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
    // Windows cannot replace a folder that a program is in.
    let mut watch = watch
        .current_dir(&sandbox.root)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    // A save that is caught half done, or a folder that is away, gives a round with no verdict.
    let mut verdict = || loop {
        let round: String = lines
            .by_ref()
            .take_while(|line| !line.starts_with("Waiting"))
            .collect();
        if round.is_empty() || round.contains("  ok") || round.contains("ok\x1b") {
            break round;
        }
    };
    let first = verdict();
    sandbox.edit("my_pong/src/main.rs", "WHITE", "BLACK");
    let second = verdict();
    sandbox.copy("my_pong", "copy");
    fs::remove_dir_all(sandbox.root.join("my_pong")).unwrap();
    sandbox.rename("copy", "my_pong");
    sandbox.edit("my_pong/src/main.rs", "BLACK", "WHITE");
    let third = std::iter::repeat_with(verdict).find(|round| !round.contains("Not yet"));
    watch.kill().unwrap();
    watch.wait().unwrap();
    assert_says(&first, &["You have finished sheet 1."]);
    assert_says(&second, &["\x1b[2J", "Not yet"]);
    assert_says(&third.unwrap(), &["You have finished sheet 1."]);
}
