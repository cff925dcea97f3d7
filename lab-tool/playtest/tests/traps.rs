//! Each trap springs when and how its sheet says, and is then mended.

use playtest::{Running, Screen, built_at, wait_for};

fn run_step(screen: &Screen, sheet: usize, step: usize, seed: u64, answers: &str) -> Running {
    let mut command = screen.command(built_at(sheet, step));
    screen.answer_in_terminal(&mut command, answers);
    screen.start(command.env("PONG_SEED", seed.to_string()))
}

/// Whether the first ball comes back from the paddle without ever being `too_far`.
fn comes_back(sheet: usize, step: usize, seed: u64, too_far: fn(i32, i32) -> bool) -> bool {
    let screen = Screen::open();
    let _game = run_step(&screen, sheet, step, seed, "\n\n");
    let window = screen.window("^Pong");
    wait_for("the ball", || {
        window.photo().ball().filter(|ball| ball.x > 150)
    });
    wait_for("the ball's fate", || {
        let ball = window.photo().ball()?;
        let went_too_far = too_far(ball.x, ball.y);
        (went_too_far || ball.x < 140).then_some(!went_too_far)
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn sheet_3_the_ball_sticks() {
    if !playtest::has_the_original_numbers() {
        return;
    }
    let inside_the_paddle = |x, y| x > 575 && (280..330).contains(&y);
    assert!(!comes_back(3, 5, 392, inside_the_paddle));
    assert!(comes_back(3, 6, 392, inside_the_paddle));
}

#[test]
#[ignore = "needs Xvfb"]
fn sheet_9_the_false_hit_and_the_ball_that_slips_through() {
    if !playtest::has_the_original_numbers() {
        return;
    }
    let past_the_corner = |x, _| x > 420;
    assert!(comes_back(9, 1, 92, past_the_corner));
    assert!(!comes_back(9, 4, 92, past_the_corner));
    assert!(!comes_back(9, 2, 2, past_the_corner));
    assert!(comes_back(9, 3, 2, past_the_corner));
}

#[test]
#[ignore = "needs Xvfb"]
fn sheets_6_and_8_panic_with_the_students_own_file_and_line() {
    let screen = Screen::open();
    for (sheet, step, place, reason) in [
        (6, 3, "panicked at src/player.rs:", "is not a char boundary"),
        (8, 5, "panicked at src/game.rs:", "InvalidDigit"),
    ] {
        let mut game = run_step(&screen, sheet, step, 7, "three\n");
        assert_eq!(game.status(), Some(101));
        let errors = game.errors();
        assert!(
            errors.contains(place) && errors.contains(reason),
            "{errors}"
        );
    }
}
