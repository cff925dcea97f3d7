//! The exact hit test: version 9.

use super::hits::expect_touch;
use crate::ball::Ball;
use crate::collision::touches;
use crate::paddle::Paddle;
use crate::rig::stage::script;
use crate::rig::{reread, seeded};
use rand::Rng;

#[test]
fn the_ball_cannot_slip_through_the_end_of_the_paddle() {
    reread("Measure from the centre");
    expect_touch(
        true,
        "deep in its end",
        &[(595.0, 245.0), (599.0, 355.0), (610.0, 300.0)],
    );
}

#[test]
fn a_ball_off_a_corner_touches_only_within_its_radius() {
    reread("Round the corners");
    expect_touch(
        false,
        "clear of a corner",
        &[(572.0, 242.0), (608.0, 358.0), (574.0, 358.5)],
    );
    expect_touch(
        true,
        "just meeting a corner",
        &[(574.0, 242.0), (608.0, 356.0)],
    );
}

#[test]
fn the_hit_test_agrees_with_the_distance_to_the_nearest_point() {
    reread("Round the corners");
    let mut dice = seeded();
    // Whole numbers keep both calculations exact, so they must agree on a tie too.
    let mut pick = |low: f32, high: f32| dice.gen_range(low..=high).round();
    for _ in 0..3000 {
        let (radius, width, half_height) = (pick(10.0, 30.0), pick(20.0, 60.0), pick(25.0, 60.0));
        let (x, y) = (pick(500.0, 600.0 + radius), pick(200.0, 400.0));
        script([y, x, 0.0]);
        let mut ball = Ball::new(2.0 * radius);
        ball.update();
        let (x, y) = (ball.x(), ball.y());
        let nearest_x = x.clamp(600.0 - width, 600.0);
        let nearest_y = y.clamp(300.0 - half_height, 300.0 + half_height);
        let squared = (x - nearest_x).powi(2) + (y - nearest_y).powi(2);
        let found = touches(&ball, &Paddle::new(width, 2.0 * half_height));
        assert!(
            found == (squared <= radius * radius),
            "a ball of radius {radius} at ({x}, {y}) was {} from the paddle, and `touches` said {found}",
            squared.sqrt()
        );
    }
}
