//! The ball by itself: every version.

use crate::ball::Ball;
use crate::rig::stage::{LEVEL, Serve, any_serve, script};
use crate::rig::{reread, seeded};

/// A ball of the usual size, `ticks` after this serve.
pub fn served(serve: Serve, ticks: u32) -> Ball {
    script(serve);
    let mut ball = Ball::new(20.0);
    for _ in 0..ticks {
        ball.update();
    }
    ball
}

pub fn place(ball: &Ball) -> (f32, f32) {
    (ball.x(), ball.y())
}

/// Fails unless the ball is within a hundredth of a pixel of `wanted`.
pub fn expect_at(when: &str, found: (f32, f32), wanted: (f32, f32)) {
    assert!(
        (found.0 - wanted.0).abs() <= 0.01 && (found.1 - wanted.1).abs() <= 0.01,
        "{when}, the ball was at {found:?}, and should have been at {wanted:?}"
    );
}

#[test]
fn the_radius_is_half_the_diameter() {
    let radius = Ball::new(40.0).radius();
    // 0 or 10 comes from a setter that did not keep the size.
    let kept = radius != 0.0 && radius != 10.0;
    reread(if kept {
        "Let others look"
    } else {
        "Guard the diameter"
    });
    assert!(radius == 20.0, "a ball 40 across had a radius of {radius}");
}

#[test]
fn a_diameter_outside_20_to_100_becomes_20() {
    reread("Guard the diameter");
    for (asked, wanted) in [
        (20.0, 20.0),
        (21.0, 21.0),
        (100.0, 100.0),
        (19.0, 20.0),
        (101.0, 20.0),
    ] {
        let mut resized = Ball::new(60.0);
        resized.set_diameter(asked);
        for ball in [resized, Ball::new(asked)] {
            let found = ball.radius() * 2.0;
            assert!(
                found == wanted,
                "a diameter of {asked} became {found}, not {wanted}"
            );
        }
    }
}

#[test]
fn the_ball_moves_by_its_speeds_on_each_tick() {
    let [start, one, two] = [0, 1, 2].map(|ticks| place(&served([300.0, 50.0, 2.0], ticks)));
    let was_served = served([100.0, 50.0, 2.0], 0).y() != start.1;
    reread(if was_served {
        "Move the ball"
    } else {
        "Serve the ball"
    });
    let (across, down) = (one.0 - start.0, one.1 - start.1);
    assert!(
        across > 20.0 && down > 0.0 && down < 20.0,
        "a ball served to the right and a little downwards went from {start:?} to {one:?}"
    );
    expect_at("on its second tick", two, (one.0 + across, one.1 + down));
}

#[test]
fn a_serve_starts_at_the_left_wall_at_any_height() {
    reread("Serve the ball");
    for y in [0.0, 150.0, 599.0] {
        let when = format!("when the dice chose a height of {y} out of 600");
        expect_at(&when, place(&served([y, 4.0, 0.0], 0)), (0.0, y));
    }
}

#[test]
fn a_serve_has_a_speed_of_3_to_5_across_and_up_to_2_up_or_down() {
    reread("Serve the ball");
    // Speeds past the usual range take the ball clear of the wall in one tick.
    for (across, down) in [(30.0, -2.0), (50.0, 2.0)] {
        let (x, y) = place(&served([300.0, across, down], 1));
        assert!(
            (x - across).abs() < 0.01,
            "the speed across does not come from 3 to 5"
        );
        assert!(
            (y - 300.0 - down).abs() < 0.01,
            "the speed down does not come from -2 to 2"
        );
    }
}

#[test]
fn a_ball_that_has_wholly_left_the_court_is_served_again() {
    reread("Serve again after a miss");
    let mut ball = served([300.0, 305.0, 0.0], 2);
    expect_at(
        "with its edge still on the court",
        place(&ball),
        (610.0, 300.0),
    );
    script([100.0, 4.0, 0.0]);
    ball.update();
    assert!(
        ball.x() < 100.0 && (ball.y() - 100.0).abs() < 0.01,
        "the ball left the court and was not served again: it was at {:?}",
        place(&ball)
    );
}

#[test]
fn the_ball_turns_at_the_left_wall() {
    reread("Bounce off the walls");
    for (ticks, x) in [(1, 10.0), (2, 10.0), (3, 14.0)] {
        let when = format!("on tick {ticks} after a serve inside the left wall");
        expect_at(&when, place(&served(LEVEL, ticks)), (x, 300.0));
    }
    let touching = served([300.0, 10.0, 0.0], 2);
    expect_at(
        "a tick after only touching the wall",
        place(&touching),
        (20.0, 300.0),
    );
}

#[test]
fn the_ball_turns_at_the_top_and_bottom_walls() {
    reread("Bounce off the walls");
    for (wall, start, speed, heights) in [
        ("top", 12.0, -2.0, [10.0, 10.0, 12.0]),
        ("bottom", 588.0, 2.0, [590.0, 590.0, 588.0]),
    ] {
        for (ticks, y) in (1..).zip(heights) {
            let when = format!("on tick {ticks} after it was 2 pixels from the {wall} wall");
            let ball = served([start, 20.0, speed], ticks);
            expect_at(&when, place(&ball), (20.0 * ticks as f32, y));
        }
    }
}

#[test]
fn whatever_the_serve_the_ball_stays_between_the_walls() {
    reread("Bounce off the walls");
    let mut dice = seeded();
    for _ in 0..50 {
        let mut ball = served(any_serve(&mut dice), 0);
        script(any_serve(&mut dice));
        for _ in 0..400 {
            ball.update();
            let inside = (10.0..=610.0).contains(&ball.x()) && (10.0..=590.0).contains(&ball.y());
            assert!(inside, "the ball was in a wall, at {:?}", place(&ball));
        }
    }
}
