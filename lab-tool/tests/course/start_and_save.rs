//! `cargo lab start` and `cargo lab save`.

use crate::sandbox::{Sandbox, assert_says, expect};

#[test]
fn start_gives_the_version_before_and_changes_nothing_of_the_course() {
    let sandbox = Sandbox::new("start");
    sandbox.commit();
    assert_says(
        &sandbox.lab("start 1"),
        &["lab-notes/v1_ball.md", "cd my_pong", "cargo run"],
    );
    assert_says(&sandbox.lab("diff starter mine"), &["no difference"]);
    for number in 2..=9 {
        sandbox.lab(&format!("start {number} --catch-up"));
        assert_says(
            &sandbox.lab(&format!("diff {} mine", number - 1)),
            &["no difference"],
        );
    }
    sandbox.lab("start 2 --catch-up");
    assert_says(&sandbox.lab("diff 1 mine"), &["no difference"]);
    assert_eq!(sandbox.git("status --porcelain --untracked-files=no"), "");
}

#[test]
fn no_work_is_ever_lost_however_broken_it_is() {
    let sandbox = Sandbox::new("no loss");
    sandbox.lab("start 3");
    sandbox.write("my_pong/src/ball.rs", b"\xff not even text");
    sandbox.write("my_pong/Cargo.toml", "[broken");
    sandbox.write("my_pong/notes.txt", "mine");
    let work = sandbox.snapshot("my_pong");
    assert_says(
        &sandbox.lab_fails("start 4"),
        &["nothing was changed", "start 4 --catch-up"],
    );
    assert!(sandbox.snapshot("my_pong") == work);

    sandbox.lab("save first");
    sandbox.refuses("save first", "choose another name");
    sandbox.lab("start 4 --catch-up");
    sandbox.lab("start 4 --catch-up");
    for copy in ["my_pong_first", "my_pong_before_4"] {
        assert!(sandbox.snapshot(copy).values().eq(work.values()), "{copy}");
    }
    assert_eq!(sandbox.read("my_pong/notes.txt"), "mine");
    assert_says(
        &sandbox.read("my_pong_before_4_2/Cargo.toml"),
        &["name = \"my_pong_before_4_2\""],
    );
}

#[test]
fn in_a_saved_copy_mine_means_that_copy() {
    let sandbox = Sandbox::new("copy");
    sandbox.lab("start 2");
    let said = expect(true, &mut sandbox.command("my_pong", "save ex1"));
    assert_says(&said, &["cd ../my_pong_ex1"]);
    sandbox.edit("my_pong_ex1/src/main.rs", "WHITE", "ORANGE");
    assert_says(
        &expect(true, &mut sandbox.command("my_pong_ex1/src", "diff 1 mine")),
        &["ORANGE"],
    );
    assert_says(&sandbox.lab("diff 1 mine"), &["no difference"]);
}

#[test]
fn bad_input_gets_one_line_and_changes_nothing() {
    let sandbox = Sandbox::new("bad input");
    for words in [
        "start 0",
        "start 98",
        "check ten",
        "diff 3 v4_paddle",
        "carry 99",
    ] {
        sandbox.refuses(words, "give a number from 1 to ");
    }
    for words in ["save x", "check 1", "diff 1 mine"] {
        sandbox.refuses(words, "cargo lab start 1");
    }
    sandbox.lab("start 2");
    for words in ["save ../x", "save a/b", "save ."] {
        sandbox.refuses(words, "cannot name a copy");
    }
    for (bytes, reason) in [
        (b"\xff\xfe".to_vec(), "not UTF-8"),
        (b"f\0n\0".to_vec(), "not UTF-8"),
        (vec![b'x'; 250_001], "over 250000 bytes"),
    ] {
        sandbox.write("my_pong/src/ball.rs", bytes);
        sandbox.refuses("check 1", reason);
        sandbox.refuses("diff 1 mine", reason);
    }
}

#[test]
fn a_challenge_gets_a_crate_of_its_own_and_the_game_stays() {
    let sandbox = Sandbox::new("challenge");
    sandbox.lab("start 9");
    let game = sandbox.snapshot("my_pong");
    for (challenge, base) in [("c0", 3), ("c1", 2), ("c4", 4)] {
        let said = expect(
            true,
            &mut sandbox.command("my_pong", &format!("start {challenge}")),
        );
        assert_says(&said, &[&format!("cd ../my_{challenge}")]);
        assert_says(
            &sandbox.lab(&format!("diff {base} my_{challenge}")),
            &["no difference"],
        );
        sandbox.refuses(&format!("start {challenge}"), "is there already");
    }
    assert!(sandbox.snapshot("my_pong") == game);

    sandbox.refuses("check 3-4", "sheet 3 has no exercise 4");
}

#[test]
fn a_step_gives_the_code_from_just_before_it() {
    let sandbox = Sandbox::new("start step");
    assert_says(&sandbox.lab("start 8.5"), &["ready for step 5 of sheet 8"]);
    assert_says(&sandbox.lab("diff 8.4 mine"), &["no difference"]);
    assert!(sandbox.read("my_pong/Cargo.toml").contains("dialog = "));
    let lines = |said: String| {
        said.lines()
            .skip(1)
            .filter(|it| !it.contains("/src/"))
            .collect::<String>()
    };
    assert_eq!(
        lines(sandbox.lab("diff 8.5")),
        lines(sandbox.lab("diff mine 8.5"))
    );
    assert_says(
        &sandbox.lab("diff 8.5"),
        &["before_8.5 to after_8.5\n  src/game.rs"],
    );
    assert_says(
        &sandbox.lab("start 4.1 --catch-up"),
        &["my_pong_before_4_1"],
    );
    assert_says(&sandbox.lab("diff 3 mine"), &["no difference"]);
    for command in ["start 8.0", "play 8.99", "diff 7 8.99"] {
        sandbox.refuses(command, "sheet 8 has no step");
    }
    sandbox.refuses("check 3.1", "with a dash");
}

#[test]
fn the_editor_is_told_of_the_crate_and_a_students_own_settings_stay() {
    let (sandbox, file) = (Sandbox::new("editor"), ".vscode/settings.json");
    sandbox.lab("start 1");
    assert_says(&sandbox.read(file), &["my_pong/Cargo.toml", "targetDir"]);
    for file in [file.into(), format!("my_pong/{file}")] {
        assert_says(&sandbox.read(&file), &["targetDir"]);
        sandbox.write(&file, "{}");
        sandbox.lab("start 2 --catch-up");
        assert_eq!(sandbox.read(&file), "{}");
    }
}
