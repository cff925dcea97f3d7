//! Version 4, which ends after one game.

use super::table::{rally, start};
use crate::rig::stage::LEVEL;
use crate::rig::{console, reread};

#[test]
fn the_third_miss_ends_the_game_with_the_final_score() {
    let mut game = start(LEVEL);
    reread("End the game");
    rally(&mut game, 2);
    rally(&mut game, 0);
    console::take();
    rally(&mut game, 0);
    let wanted = "Lives lost:  3\nGame Over!\n\
        You have lost all of your lives:  3\nYour final score is:  2";
    console::expect("after the third miss", wanted);
}
