//! The running lines on the console, and an end that needs no box: versions 4 to 7.

use super::VERSION;
use super::ball::place;
use super::hits::catch_late;
use super::table::{AWAY, play_games, rally, start};
use crate::rig::stage::LEVEL;
use crate::rig::{console, reread};

#[test]
fn each_hit_scores_one_and_says_so() {
    let mut game = start(LEVEL);
    reread("Count the hits");
    for _ in 0..500 {
        game.tick(LEVEL[0]);
    }
    console::expect("after two hits", "Score:  1\nScore:  2");
    let mut game = start(LEVEL);
    catch_late(&mut game);
    console::take();
    game.tick(LEVEL[0]);
    let scored = console::take().contains("Score");
    assert!(
        !scored,
        "the ball was moving away from the paddle, and still scored"
    );
}

#[test]
fn each_miss_costs_a_life_and_says_so() {
    let mut game = start(LEVEL);
    reread("Count the lost lives");
    rally(&mut game, 0);
    console::expect("after the first miss", "Lives lost:  1");
    rally(&mut game, 0);
    let said = console::take();
    let first_line = said.lines().next().unwrap_or_default();
    console::compare(
        "after the second miss, the console",
        first_line,
        "Lives lost:  2",
    );
    reread("End the game");
    console::compare("with a life left, the console", &said, first_line);
}

#[test]
fn after_the_last_life_of_all_nothing_moves_and_nothing_is_said() {
    let mut game = start(LEVEL);
    reread(if VERSION == 4 {
        "Close the window"
    } else {
        "End the tournament"
    });
    play_games(&mut game, if VERSION == 4 { &[0] } else { &[0; 5] });
    assert!(
        game.is_over(),
        "the last life was lost, and the game was not over"
    );
    let end = place(game.ball());
    console::take();
    for _ in 0..200 {
        game.tick(AWAY);
    }
    assert!(
        place(game.ball()) == end,
        "the ball moved after the game was over"
    );
    console::expect("after the game was over", "");
}
