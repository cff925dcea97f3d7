//! What the console says after each game: versions 5 to 7.

use super::VERSION;
use super::table::{play_games, start};
use crate::rig::stage::LEVEL;
use crate::rig::{console, reread};

const LAST_LIVES: &str = "Lives lost:  1\nLives lost:  2\nLives lost:  3\nGame Over!\n";

#[test]
fn the_console_announces_the_next_game_and_then_the_end() {
    let mut game = start(LEVEL);
    reread("Start the next game");
    play_games(&mut game, &[0]);
    console::expect(
        "after game 1",
        &format!("{LAST_LIVES}Starting a new game..."),
    );
    reread("End the tournament");
    play_games(&mut game, &[0; 4]);
    let said = console::take();
    assert!(!said.contains("Starting"), "a sixth game was announced");
    if VERSION == 5 {
        let wanted = format!("{LAST_LIVES}Tournament Over!");
        console::compare("after game 5, the console", &said, &wanted);
    } else {
        // The results have a check of their own.
        reread("Print the results");
        let parts = said.split_once("\n\n");
        let (said, _) = parts.expect("after game 5 there was no empty line before the results");
        console::compare("after game 5, the console", said, LAST_LIVES);
    }
}
