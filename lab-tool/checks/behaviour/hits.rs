//! Hitting the ball, with either hit test: from version 3.

use super::VERSION;
use super::ball::{expect_at, place, served};
use super::table::{AWAY, start, tick};
use crate::collision::touches;
use crate::game::Game;
use crate::paddle::Paddle;
use crate::rig::reread;
use crate::rig::stage::LEVEL;

/// Whether a ball at this place touches the usual paddle, which covers
/// x = 580 to 600 and y = 250 to 350.
pub fn touches_at(x: f32, y: f32) -> bool {
    touches(&served([y, x, 0.0], 1), &Paddle::new(20.0, 100.0))
}

pub fn expect_touch(wanted: bool, what: &str, places: &[(f32, f32)]) {
    for &(x, y) in places {
        let verdict = if wanted { "did not touch" } else { "touched" };
        assert!(
            touches_at(x, y) == wanted,
            "a ball {what}, at ({x}, {y}), {verdict} the paddle at x = 580 to 600, y = 250 to 350"
        );
    }
}

/// What became of the ball on one tick.
#[derive(PartialEq)]
pub enum Event {
    Nothing,
    Hit,
    Lost,
}

pub fn watch(game: &mut Game, mouse_y: f32) -> Event {
    let was_moving_right = game.ball().is_moving_right();
    if tick(game, mouse_y) {
        Event::Lost
    } else if game.ball().x() > 300.0 && game.ball().is_moving_right() != was_moving_right {
        Event::Hit
    } else {
        Event::Nothing
    }
}

/// Moves the paddle onto a level serve only when the ball is well inside it.
pub fn catch_late(game: &mut Game) {
    for _ in 0..200 {
        if game.ball().x() < 580.0 {
            game.tick(AWAY);
        }
    }
    game.tick(LEVEL[0]);
}

#[test]
fn the_ball_touches_the_paddle_as_soon_as_their_edges_meet() {
    reread(if VERSION < 9 {
        "Ask whether they touch"
    } else {
        "Measure from the centre"
    });
    expect_touch(
        true,
        "overlapping its face",
        &[(575.0, 300.0), (585.0, 260.0)],
    );
    expect_touch(
        false,
        "far away",
        &[(100.0, 300.0), (580.0, 50.0), (580.0, 550.0)],
    );
    expect_touch(
        false,
        "a pixel short",
        &[(569.0, 300.0), (585.0, 239.0), (585.0, 361.0)],
    );
    expect_touch(
        true,
        "just meeting it",
        &[(570.0, 300.0), (585.0, 240.0), (585.0, 360.0)],
    );
}

#[test]
fn a_hit_turns_the_ball_and_takes_it_one_step_back() {
    reread("Send the ball back");
    let mut ball = served([300.0, 50.0, 1.0], 3);
    ball.hit();
    expect_at(
        "when hit at (150, 303), moving 50 across",
        place(&ball),
        (100.0, 303.0),
    );
    ball.update();
    expect_at("a tick after that hit", place(&ball), (50.0, 304.0));
}

#[test]
fn the_ball_knows_when_it_is_moving_right() {
    reread("Hit only a ball that is coming");
    let mut ball = served([300.0, 50.0, 1.0], 3);
    assert!(
        ball.is_moving_right(),
        "a ball going right said that it was not"
    );
    ball.hit();
    assert!(
        !ball.is_moving_right(),
        "a ball going left said that it was going right"
    );
    let still = served([300.0, 0.0, 1.0], 0);
    assert!(
        !still.is_moving_right(),
        "a ball going straight down said that it was going right"
    );
}

#[test]
fn the_paddle_returns_a_ball_that_it_touches() {
    let mut game = start(LEVEL);
    let knows_its_way = served([300.0, 50.0, 0.0], 1).is_moving_right();
    reread(if knows_its_way {
        "Send the ball back"
    } else {
        "Hit only a ball that is coming"
    });
    let lost = (0..200).any(|_| tick(&mut game, LEVEL[0]));
    assert!(!lost, "the ball went through the middle of the paddle");
    expect_at(
        "200 ticks after a level serve",
        place(game.ball()),
        (334.0, 300.0),
    );
}

#[test]
fn a_ball_that_is_caught_late_does_not_stick() {
    let mut game = start(LEVEL);
    reread("Hit only a ball that is coming");
    catch_late(&mut game);
    for _ in 0..20 {
        assert!(
            watch(&mut game, LEVEL[0]) != Event::Hit,
            "the ball was moving away from the paddle, and was hit again"
        );
    }
}
