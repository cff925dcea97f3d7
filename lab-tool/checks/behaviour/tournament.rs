//! Several games in a row: from version 5.

use super::VERSION;
use super::lives::expect_status;
use super::table::{play_game, reply, start};
use crate::rig::dialogs::Answer;
use crate::rig::reread;
use crate::rig::stage::LEVEL;

#[test]
fn the_window_shows_which_game_of_how_many_this_is() {
    let game = start(LEVEL);
    reread(if VERSION < 8 {
        "Count the games"
    } else {
        "Ask how many games"
    });
    expect_status("at the start of five games", &game, &[0, 3, 1, 5]);
}

#[test]
fn each_of_five_games_starts_with_no_score_and_three_lives() {
    let mut game = start(LEVEL);
    for number in 2..=5 {
        reread(match (VERSION, number) {
            (8.., _) => "Ask before the next game",
            (_, 5) => "End the tournament",
            _ => "Start the next game",
        });
        play_game(&mut game, 1);
        if VERSION >= 8 {
            reply(&mut game, Answer::Yes);
        }
        assert!(!game.is_over(), "it was all over before game {number} of 5");
        expect_status(
            &format!("at the start of game {number}"),
            &game,
            &[0, 3, number, 5],
        );
    }
}
