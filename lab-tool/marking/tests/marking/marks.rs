//! What earns which mark.

use crate::lab::{Marks, after, assert_says, course, edited, expect, lab, place, version};
use lab_marking::mark::{self, Part};
use playtest::model_written;

#[test]
fn a_mark_is_the_share_earned_and_waits_for_every_part() {
    let part = |worth, earned| Part {
        title: String::new(),
        worth,
        earned,
        failure: String::new(),
    };
    assert_eq!(mark::of(&[part(1, Some(1)), part(2, Some(0))]), Some(33));
    assert_eq!(mark::of(&[part(1, Some(0)), part(2, Some(2))]), Some(67));
    assert_eq!(mark::of(&[part(60, Some(60)), part(40, None)]), None);
    assert_eq!(mark::of(&[]), None);
}

#[test]
#[ignore = "slow"]
fn the_version_before_is_0_on_every_sheet() {
    for before in &course().versions[..9] {
        let words = format!("check {} @.", before.number + 1);
        let said = expect(1, &mut lab(&before.folder, &words));
        assert_says(&said, &["    0  ", "Marked: 1 of 1. Needing a look: 0."]);
    }
}

#[test]
#[ignore = "slow"]
fn each_step_earns_its_share_and_what_cannot_be_judged_gets_no_mark() {
    let with = |edit| edited(version(5), &[edit]);
    let own_words = model_written(&course(), "java_habits").swap_remove(place("end-tournament"));
    let never_over = [
        "game",
        "number_of_lives_lost >= LIVES",
        "number_of_lives_lost != LIVES",
    ];
    let later = ["player", "Some(1.5)", "Some(9.0)"];
    let marks = Marks::of(
        "5",
        &[
            (
                "Right",
                with(["game", "use crate", "// Mine.\n\n  use crate"]),
            ),
            ("Ada", own_words.clone()),
            ("Bo", own_words.clone()),
            (
                "Ahead",
                edited(
                    version(8),
                    &[
                        later,
                        ["ball", "self.x = 0.0;", "self.x = 0.0; let spare = 1;"],
                    ],
                ),
            ),
            ("One step", after("count-games")),
            ("Not tried", after("next-game")),
            (
                "Off by one",
                with(["game", "game_number < GAMES", "game_number <= GAMES"]),
            ),
            (
                "Breaks step 2",
                with(["game", "game_number < GAMES", "game_number > GAMES"]),
            ),
            ("Four games", with(["game", "usize = 5", "usize = 4"])),
            ("Red", with(["main", "WHITE", "RED"])),
            ("No hits", with(["game", "self.ball.hit();", ""])),
            ("Never over", edited(own_words, &[never_over])),
            (
                "Crash",
                with(["game", "self.score += 1;", "self.score -= 1;"]),
            ),
            ("Endless", with(["game", "self.score = 0;", "loop {}"])),
            (
                "Semicolon",
                with(["game", "self.score = 0;", "self.score = 0"]),
            ),
        ],
    );
    marks.assert_are(&[
        ["Right", "100", ""],
        ["Ada", "100", ""],
        ["Ahead", "100", ""],
        ["One step", "33", ""],
        ["Not tried", "67", ""],
        ["Off by one", "67", ""],
        ["Breaks step 2", "", "several steps fail"],
        ["Four games", "", "perhaps from one mistake"],
        ["Red", "100", ""],
        ["No hits", "", "an earlier sheet"],
        ["Never over", "", "an earlier sheet"],
        ["Crash", "", "crashes"],
        ["Endless", "", "hangs"],
        ["Semicolon", "", "does not compile"],
    ]);
    let same = ["Right", "Ada", "Bo", "Red"].map(|name| marks.cell(name, "same as"));
    assert_eq!(same, ["v5_tournament", "Bo", "Ada", ""]);
    assert!(!marks.page("Bo").contains("Ada"));
    let ahead = ["step reached", "warnings", "tests failed"].map(|it| marks.cell("Ahead", it));
    assert_eq!(ahead, ["step 9 of sheet 8", "1", "1"]);
    assert_says(
        &marks.page("Not tried"),
        &["33.3 of 33.3", "0 of 33.3", "Go on with step 3"],
    );
    assert_says(
        &marks.page("Crash"),
        &["The game stopped here", "self</span>.score -= "],
    );
    assert_says(
        marks.cell("Red", "first fault"),
        &["src/main.rs:", "[255, 0, 0]"],
    );
}

#[test]
#[ignore = "slow"]
fn a_wrong_attempt_that_undoes_the_step_before_it_gets_no_mark() {
    let all = model_written(&course(), "java_habits");
    let tried = edited(
        all[place("stay-on-court")].clone(),
        &[[
            "paddle",
            "let half_of_height: f32 = self.height_in_pixels / 2.0;",
            "let half_of_height: f32 = self.height_in_pixels * 2.0;",
        ]],
    );
    let marks = Marks::of(
        "2",
        &[
            ("Not tried", all[place("follow-mouse")].clone()),
            ("Tried", tried),
        ],
    );
    marks.assert_are(&[["Not tried", "50", ""], ["Tried", "", "a later step"]]);
}

#[test]
#[ignore = "slow"]
fn an_exercise_is_all_or_nothing_unless_no_work_passes_too() {
    let course = course();
    let answer = course
        .exercise("5-2")
        .unwrap()
        .unwrap()
        .answer(&course)
        .unwrap();
    Marks::of("5-2", &[("Done", answer), ("Not", version(5))]).assert_are(&[
        ["Done", "100", "no my_pong_ex5-2"],
        ["Not", "0", "no my_pong_ex5-2"],
    ]);
    Marks::of("9-2", &[("Not", version(9))]).assert_are(&[["Not", "", "from no work"]]);
}
