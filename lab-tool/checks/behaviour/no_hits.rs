//! Version 2, before there is a hit test.

use super::table::{start, tick};
use crate::rig::reread;
use crate::rig::stage::LEVEL;

#[test]
fn the_ball_passes_through_the_paddle() {
    let mut game = start(LEVEL);
    reread("Follow the mouse");
    let lost = (0..200).any(|_| tick(&mut game, LEVEL[0]));
    assert!(
        lost,
        "the ball never left the court; hitting it is the next sheet's work"
    );
}
