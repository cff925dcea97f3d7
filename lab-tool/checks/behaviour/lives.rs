//! The score and the lives: from version 4.

use super::VERSION;
use super::ball::served;
use super::hits::{Event, catch_late, watch};
use super::table::{numbers, rally, start};
use crate::game::Game;
use crate::rig::stage::{LEVEL, any_serve, script};
use crate::rig::{reread, seeded};
use rand::Rng;

/// Fails unless the window's text starts with these numbers.
pub fn expect_status(when: &str, game: &Game, wanted: &[u32]) {
    let status = game.status();
    assert!(
        numbers(&status).starts_with(wanted),
        "{when}, the window said {status:?}; its numbers should have been {wanted:?}"
    );
}

#[test]
fn an_update_says_whether_the_ball_was_lost() {
    reread("Report a lost ball");
    let mut ball = served([300.0, 305.0, 0.0], 1);
    assert!(
        !ball.update(),
        "a ball that was still on the court was reported lost"
    );
    script(LEVEL);
    assert!(
        ball.update(),
        "the ball left the court, and was not reported lost"
    );
    assert!(!ball.update(), "the new ball was reported lost as well");
}

#[test]
fn the_window_shows_the_score_and_the_lives_left() {
    let mut game = start(LEVEL);
    reread("Show the score in the window");
    expect_status("at the start", &game, &[0, 3]);
    rally(&mut game, 4);
    expect_status("after four hits and a miss", &game, &[4, 2]);
    rally(&mut game, 1);
    expect_status("after five hits and two misses", &game, &[5, 1]);
}

#[test]
fn the_game_is_not_over_while_a_life_is_left() {
    let mut game = start(LEVEL);
    reread(if VERSION < 8 {
        "Close the window"
    } else {
        "Name the states"
    });
    for lives in [3, 2, 1] {
        assert!(!game.is_over(), "the game was over with {lives} lives left");
        rally(&mut game, 0);
    }
}

#[test]
fn whatever_the_serve_and_the_mouse_do_one_contact_scores_once() {
    let mut game = start(LEVEL);
    reread("Show the score in the window");
    catch_late(&mut game);
    game.tick(LEVEL[0]);
    expect_status("after one late catch", &game, &[1]);
    let mut dice = seeded();
    for _ in 0..30 {
        let mut game = start(any_serve(&mut dice));
        let (mut score, mut has_left_the_paddle) = (0, true);
        for _ in 0..600 {
            let near = game.ball().x() > 550.0;
            let shake = if near {
                dice.gen_range(-200.0..200.0)
            } else {
                0.0
            };
            let mouse_y = game.ball().y() + shake;
            match watch(&mut game, mouse_y) {
                Event::Lost => break,
                Event::Hit => {
                    assert!(has_left_the_paddle, "one contact counted as two hits");
                    (score, has_left_the_paddle) = (score + 1, false);
                }
                Event::Nothing => has_left_the_paddle |= !near,
            }
            let y = game.ball().y();
            assert!(
                (10.0..=590.0).contains(&y),
                "the ball was in a wall, at y = {y}"
            );
        }
        expect_status(&format!("after {score} hits"), &game, &[score]);
    }
}
