//! `cargo lab carry`.

use crate::sandbox::{Sandbox, assert_says};

fn clone(name: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    sandbox.commit();
    sandbox
}

fn changed_files(sandbox: &Sandbox) -> usize {
    sandbox.git("status --porcelain").lines().count()
}

/// An edit that fits whatever numbers the lesson is given.
const OLD: &str = "pub fn set_height";
const NEW: &str = "pub(crate) fn set_height";

#[test]
fn an_edit_reaches_every_later_version_and_its_sheet() {
    let sandbox = clone("carry");
    sandbox.refuses("carry 2", "no uncommitted edit");
    sandbox.edit("v2_paddle/src/paddle.rs", OLD, NEW);
    sandbox.save_as_on_windows("v2_paddle/src");
    assert_says(
        &sandbox.lab("carry 2"),
        &["changed lab-notes/v2_paddle.md", "still fit"],
    );
    for folder in [&sandbox.course().last().name, "challenges/c0_multiball"] {
        assert_says(&sandbox.read(&format!("{folder}/src/paddle.rs")), &[NEW]);
    }
    assert!(!sandbox.lab("carry 2").contains("changed "));

    sandbox.edit(
        "v2_paddle/src/paddle.rs",
        NEW,
        &format!("#[inline]\n    {NEW}"),
    );
    assert_says(
        &sandbox.lab("carry 2"),
        &["Now fix", "Step 7: Guard the height"],
    );
}

#[test]
fn a_new_number_of_lives_passes_its_changed_neighbours_and_its_sentences_are_named() {
    let sandbox = clone("carry lives");
    let old = format!("LIVES: u32 = {};", lab_tool::checks::rules::LIVES);
    sandbox.edit("v4_lives/src/game.rs", &old, "LIVES: u32 = 77;");
    let said = sandbox.lab("carry 4");
    assert_says(
        &said,
        &[
            "still fit",
            "changed lab-notes/answers/v4_lives.md",
            "lab-tool/src/checks/rules.rs:",
        ],
    );
    for lesson in &sandbox.course().versions[4..] {
        assert_says(
            &lesson.files().unwrap()["src/game.rs"],
            &["LIVES: u32 = 77;"],
        );
    }
}

#[test]
fn a_new_number_of_games_passes_the_lessons_that_make_it_public_and_drop_it() {
    let sandbox = clone("carry games");
    let mut old = lab_tool::checks::rules::GAMES;
    for new in [77, 78] {
        let [before, after] = [old, new].map(|it| format!("GAMES: usize = {it};"));
        sandbox.edit("v5_tournament/src/game.rs", &before, &after);
        assert_says(&sandbox.lab("carry 5"), &["still fit"]);
        assert_says(
            &sandbox.read("v7_statistics/src/game.rs"),
            &[&format!("pub const {after}")],
        );
        assert!(!sandbox.read("v8_dialogs/src/game.rs").contains(&after));
        old = new;
    }
}

#[test]
fn an_edit_to_the_starter_reaches_every_version() {
    let sandbox = clone("carry starter");
    sandbox.edit(
        "lab-notes/starter/src/main.rs",
        "Draws one frame",
        "Paints a frame",
    );
    assert_says(&sandbox.lab("carry starter"), &["still fit"]);
    assert_says(
        &sandbox.course().last().files().unwrap()["src/main.rs"],
        &["Paints a frame"],
    );
}

#[test]
fn a_carried_edit_can_be_adjusted_or_taken_back_and_other_edits_stay() {
    let sandbox = clone("carry twice");
    let (first, later) = ("v2_paddle/src/paddle.rs", "v6_player_array/src/paddle.rs");
    sandbox.edit(later, "\n", " // Not committed.\n");
    let mut old = OLD;
    for new in [NEW, "pub(super) fn set_height", OLD] {
        sandbox.edit(first, old, new);
        sandbox.lab("carry 2");
        assert_says(&sandbox.read("v9_advanced_collision/src/paddle.rs"), &[new]);
        assert_says(&sandbox.read(later), &[new, "// Not committed."]);
        old = new;
    }
    assert_eq!(changed_files(&sandbox), 1);
}

#[test]
fn an_edit_is_carried_again_after_git_has_restored_the_later_versions() {
    let sandbox = clone("carry restored");
    sandbox.edit("v8_dialogs/src/paddle.rs", OLD, NEW);
    for _ in 0..2 {
        sandbox.lab("carry 8");
        assert_says(&sandbox.read("v9_advanced_collision/src/paddle.rs"), &[NEW]);
        sandbox.git("restore v9_advanced_collision");
    }
}

#[test]
fn an_answer_that_no_longer_fits_is_named() {
    let sandbox = clone("carry answer");
    sandbox.edit(
        "v9_advanced_collision/src/ball.rs",
        "fn hit(",
        "fn send_back(",
    );
    assert_says(
        &sandbox.lab("carry 9"),
        &["answers/v9_advanced_collision.md, Exercise 3"],
    );
}

#[test]
fn the_stage_is_carried_to_the_starter_and_the_challenges_too() {
    let sandbox = clone("carry stage");
    sandbox.edit("v1_ball/src/stage.rs", "\n", " GOLD\n");
    sandbox.lab("carry 1");
    assert_eq!(
        changed_files(&sandbox),
        sandbox
            .snapshot("")
            .keys()
            .filter(|it| it.ends_with("src/stage.rs") && !it.to_string_lossy().contains("stand-in"))
            .count()
    );
    assert_says(
        &sandbox.read("challenges/c4_arcade/src/stage.rs"),
        &["GOLD"],
    );
}

#[test]
fn a_conflict_is_located_and_changes_nothing() {
    let sandbox = clone("conflict");
    sandbox.edit("v3_collision/src/ball.rs", "pub fn", "pub(crate) fn");
    sandbox.edit(
        "v3_collision/src/collision.rs",
        "distance_x <= ball",
        "distance_x < ball",
    );
    let said = sandbox.lab_fails("carry 3");
    assert_says(
        &said,
        &[
            "v9_advanced_collision",
            "collision.rs near line",
            "nothing was changed",
        ],
    );
    assert_eq!(changed_files(&sandbox), 2);
}
