//! The dialogs: from version 8.

use super::ball::place;
use super::lives::expect_status;
use super::player::{any_text, results};
use super::table::{AWAY, numbers, open, play_game, play_games, reply, start, type_in};
use crate::game::Game;
use crate::rig::dialogs::{self, Answer, Shown};
use crate::rig::stage::LEVEL;
use crate::rig::{console, reread, seeded};

fn answered(games: &str, name: &str) -> Game {
    let mut game = open(LEVEL);
    type_in(&mut game, games);
    type_in(&mut game, name);
    game
}

fn expect_still(game: &mut Game, when: &str) {
    let before = (place(game.ball()), game.paddle().y());
    for _ in 0..10 {
        game.tick(123.0);
    }
    assert!(
        (place(game.ball()), game.paddle().y()) == before,
        "the game moved {when}"
    );
}

/// Dismisses the results box, and gives its text.
fn dismiss_results(game: &mut Game) -> String {
    assert!(
        !game.is_over(),
        "the game was over before the results were read"
    );
    expect_still(game, "behind the results");
    let Shown::Message(text) = reply(game, Answer::Closed) else {
        panic!("a question was asked where the results should have been shown");
    };
    assert!(
        game.is_over(),
        "the results were dismissed, and the game was not over"
    );
    expect_still(game, "after it was over");
    text
}

#[test]
fn after_the_number_of_games_a_box_asks_for_the_name() {
    reread("Ask how many games");
    let mut game = open(LEVEL);
    type_in(&mut game, "2");
    assert!(
        dialogs::is_open(),
        "the first box was answered with 2, and no other box opened"
    );
}

#[test]
fn the_game_stands_still_until_it_has_a_name() {
    reread("Ask for the name");
    let mut game = open(LEVEL);
    expect_still(&mut game, "behind the first question");
    reread("Ask how many games");
    let (_, suggestion) = type_in(&mut game, "2");
    assert!(
        suggestion == "3",
        "the first box was filled in with {suggestion:?}, not 3"
    );
    expect_still(&mut game, "behind the second question");
    type_in(&mut game, "Al");
    reread("Ask for the name");
    game.tick(AWAY);
    assert!(
        game.ball().x() > 0.0,
        "both questions were answered, and the game did not start"
    );
}

#[test]
fn cancel_at_either_question_ends_the_game_quietly() {
    reread("Ask how many games");
    for answers in [&[][..], &["3"], &["three"]] {
        let mut game = open(LEVEL);
        if answers == ["three"] {
            reread("Ask again after a bad answer");
        }
        for answer in answers {
            type_in(&mut game, answer);
        }
        reply(&mut game, Answer::Closed);
        assert!(
            game.is_over() && !dialogs::is_open(),
            "the game went on after Cancel"
        );
        game.leave();
        console::expect("after Cancel", "");
    }
}

#[test]
fn any_way_of_typing_1_to_20_is_taken() {
    reread("Ask again after a bad answer");
    for (typed, games) in [
        ("1", 1),
        ("20", 20),
        (" 3 ", 3),
        ("03", 3),
        ("+3", 3),
        ("3\r\n", 3),
    ] {
        let game = answered(typed, "Al");
        assert!(
            !dialogs::is_open(),
            "{typed:?} was not taken as a number of games"
        );
        expect_status(
            &format!("after the answer {typed:?}"),
            &game,
            &[0, 3, 1, games],
        );
    }
}

#[test]
fn any_other_answer_is_asked_again_with_the_reason() {
    reread("Ask again after a bad answer");
    for typed in ["", "three", "2.5", "0", "-1", "21", "99999999999999999999"] {
        let mut game = open(LEVEL);
        type_in(&mut game, typed);
        let (prompt, _) = type_in(&mut game, "2");
        assert!(
            numbers(&prompt).ends_with(&[1, 20]),
            "after the answer {typed:?} the next box said {prompt:?}, not that 1 to 20 is allowed"
        );
        type_in(&mut game, "Al");
        expect_status("after a bad answer and then 2", &game, &[0, 3, 1, 2]);
    }
}

#[test]
fn no_answer_makes_the_game_panic() {
    reread("Ask again after a bad answer");
    let mut dice = seeded();
    for _ in 0..300 {
        let (games, name) = (any_text(&mut dice), any_text(&mut dice));
        let game = answered(&games, &name);
        let total = numbers(&game.status())[3];
        assert!(
            dialogs::is_open() || (1..=20).contains(&total),
            "the answer {games:?} started a tournament of {total} games"
        );
    }
}

#[test]
fn between_games_a_box_gives_the_score_and_the_game_waits() {
    let mut game = start(LEVEL);
    reread("Ask before the next game");
    play_game(&mut game, 7);
    expect_still(&mut game, "while it asked about the next game");
    let shown = reply(&mut game, Answer::Yes);
    let gives_score = matches!(&shown, Shown::YesOrNo(text) if numbers(text).contains(&7));
    assert!(
        gives_score,
        "after a game that scored 7, the box was {shown:?}"
    );
}

#[test]
fn yes_starts_the_next_game() {
    let mut game = start(LEVEL);
    reread("Ask before the next game");
    play_game(&mut game, 0);
    reply(&mut game, Answer::Yes);
    game.tick(AWAY);
    game.tick(123.0);
    assert!(
        game.paddle().y() == 123.0,
        "after Yes, the next game did not start"
    );
}

#[test]
fn anything_but_yes_ends_the_tournament_and_keeps_the_score() {
    let mut game = start(LEVEL);
    reread("Ask before the next game");
    play_games(&mut game, &[1, 2]);
    console::take();
    reply(&mut game, Answer::Closed);
    let said = console::take();
    console::compare(
        "after No, the console",
        said.trim_start(),
        &results(&[1, 2]),
    );
}

#[test]
fn leaving_behind_the_question_keeps_the_score() {
    let mut game = start(LEVEL);
    reread("Show the results in a box");
    play_game(&mut game, 1);
    console::take();
    game.leave();
    console::expect("on leaving between two games", &results(&[1]));
}

#[test]
fn the_last_box_shows_the_results_of_up_to_20_games() {
    let mut game = answered("20", "PongMaster");
    reread("Show the results in a box");
    play_games(&mut game, &[0; 20]);
    console::take();
    console::compare(
        "the last box",
        &dismiss_results(&mut game),
        &results(&[0; 20]),
    );
    game.leave();
    console::expect("after the last box", "");
}

#[test]
fn the_results_use_the_name_as_it_was_typed() {
    for name in ["Zoë", "O'Neil", "<b>&\"", "%s$(x)"] {
        let mut game = answered("1", name);
        reread("Show the results in a box");
        play_game(&mut game, 0);
        let text = dismiss_results(&mut game);
        reread("Ask for the name");
        assert!(
            text.starts_with(&format!("{name}, ")),
            "{name} was told: {text}"
        );
    }
}

#[test]
fn the_console_is_quiet_during_play() {
    let mut game = start(LEVEL);
    reread("Quieten the console");
    play_game(&mut game, 1);
    reply(&mut game, Answer::Yes);
    console::expect("during the first game", "");
}
