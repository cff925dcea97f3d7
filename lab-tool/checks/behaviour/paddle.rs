//! The paddle: from version 2.

use super::VERSION;
use super::ball::{expect_at, place, served};
use super::table::{new_game, past_the_questions};
use crate::paddle::Paddle;
use crate::rig::stage::LEVEL;
use crate::rig::{blaming, reread};

fn size(paddle: &Paddle) -> (f32, f32) {
    (paddle.width(), paddle.height())
}

/// A paddle that really is this high. If it is not, the step in hand is not to blame.
fn paddle(height: f32) -> Paddle {
    let paddle = Paddle::new(20.0, height);
    let found = paddle.height();
    blaming("Guard the height", || {
        assert!(
            found == height,
            "a new paddle was {found} high, not {height}"
        );
    });
    paddle
}

#[test]
fn a_new_paddle_is_against_the_right_edge_and_halfway_down() {
    let paddle = Paddle::new(40.0, 100.0);
    reread("Describe a paddle");
    assert!(
        paddle.y() == 300.0,
        "a new paddle's centre was at y = {}",
        paddle.y()
    );
    reread("Say where the paddle is");
    let right_edge = paddle.x() + paddle.width() / 2.0;
    assert!(
        right_edge == 600.0,
        "the paddle's right edge was at x = {right_edge}"
    );
}

#[test]
fn a_width_outside_20_to_300_becomes_20() {
    reread("Guard the width");
    for (asked, wanted) in [(21.0, 21.0), (300.0, 300.0), (19.0, 20.0), (301.0, 20.0)] {
        let mut resized = paddle(100.0);
        resized.set_width(60.0);
        resized.set_width(asked);
        for found in [resized.width(), Paddle::new(asked, 100.0).width()] {
            assert!(
                found == wanted,
                "a width of {asked} became {found}, not {wanted}"
            );
        }
    }
}

#[test]
fn a_height_outside_50_to_300_becomes_50() {
    reread("Guard the height");
    for (asked, wanted) in [(51.0, 51.0), (300.0, 300.0), (49.0, 50.0), (301.0, 50.0)] {
        let mut resized = Paddle::new(20.0, 100.0);
        resized.set_height(asked);
        for found in [resized.height(), Paddle::new(20.0, asked).height()] {
            assert!(
                found == wanted,
                "a height of {asked} became {found}, not {wanted}"
            );
        }
    }
}

#[test]
fn the_game_has_a_ball_20_across_and_a_paddle_20_by_100() {
    let game = new_game(LEVEL);
    // Sheet 9 makes them both huge for a while.
    let sized_in = |step| {
        if VERSION < 9 {
            step
        } else {
            "Shrink them again"
        }
    };
    reread(sized_in("Put the ball in a game"));
    let (found, wanted) = (game.ball().radius(), served(LEVEL, 0).radius());
    assert!(found == wanted, "the game's ball had a radius of {found}");
    reread(sized_in("Draw the paddle"));
    let (found, wanted) = (size(game.paddle()), size(&Paddle::new(20.0, 100.0)));
    assert!(
        found == wanted,
        "the game's paddle was {} by {}",
        found.0,
        found.1
    );
}

#[test]
fn each_tick_moves_the_paddle_to_the_mouse_and_the_ball_once() {
    let serve = [300.0, 50.0, 1.0];
    let mut game = past_the_questions(new_game(serve));
    for (ticks, mouse_y) in [(1, 200.0), (2, 412.5)] {
        reread("Follow the mouse");
        // Only `clamp` can panic here.
        blaming("Stay on the court", || paddle(100.0).update(mouse_y));
        game.tick(mouse_y);
        let found = game.paddle().y();
        assert!(
            found == mouse_y,
            "the mouse was at {mouse_y}, and the paddle's centre at {found}"
        );
        if VERSION >= 4 {
            reread("Count the lost lives");
        }
        let wanted = place(&served(serve, ticks));
        expect_at(
            &format!("after tick {ticks} of the game"),
            place(game.ball()),
            wanted,
        );
    }
}

#[test]
fn the_paddle_stays_wholly_on_the_court() {
    reread("Stay on the court");
    for height in [100.0, 240.0] {
        let (mut paddle, half) = (paddle(height), height / 2.0);
        for (mouse_y, wanted) in [
            (-80.0, half),
            (5.0, half),
            (595.0, 600.0 - half),
            (900.0, 600.0 - half),
        ] {
            paddle.update(mouse_y);
            let found = paddle.y();
            assert!(
                found == wanted,
                "with the mouse at {mouse_y}, a paddle {height} high was centred at {found}, not {wanted}"
            );
        }
    }
}
