//! Version 1, whose `tick` takes no mouse.

use super::ball::{expect_at, place, served};
use crate::game::Game;
use crate::rig::reread;
use crate::rig::stage::script;

#[test]
fn the_game_has_a_ball_20_across_and_moves_it_once_a_tick() {
    reread("Put the ball in a game");
    script([300.0, 50.0, 1.0]);
    let mut game = Game::new();
    let size = game.ball().radius() * 2.0;
    let wanted = served([300.0, 50.0, 1.0], 1);
    assert!(
        size == wanted.radius() * 2.0,
        "the game's ball was {size} across"
    );
    reread("Move the ball");
    game.tick();
    expect_at(
        "after one tick of the game",
        place(game.ball()),
        place(&wanted),
    );
}
