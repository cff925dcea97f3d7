//! Plays the built sketches from outside, on a private X screen. Linux only.
//!
//! Everything here panics on failure: its callers are tests and maintainers' commands.

mod browser;
mod model_written;
mod photo;
mod program;
mod screen;

pub use browser::Browser;
pub use model_written::{STYLES, assignment_answers, model_written};
pub use photo::{PADDLE_GREY, Patch, Photo, WHITE};
pub use program::{Running, built, built_at, built_from, cargo, root, target, versions};
pub use screen::{Screen, Window};

use std::time::{Duration, Instant};

/// Long enough for a whole tournament on a busy machine.
const PATIENCE: Duration = Duration::from_secs(180);

/// The first answer of `look`.
#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = look() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        pause(0.01);
    }
}

/// Recorded games and stored crates fit only a course whose sizes, speeds and counts are unchanged.
pub fn has_the_original_numbers() -> bool {
    use lab_tool::checks::rules::*;
    let sizes = [DIAMETER, PADDLE_WIDTH, PADDLE_HEIGHT] == [20.0, 20.0, 100.0];
    let limits = [DIAMETERS, WIDTHS, HEIGHTS] == [20.0..=100.0, 20.0..=300.0, 50.0..=300.0];
    let speeds = SERVE_RANGES == [(0.0, 600.0), (3.0, 5.0), (-2.0, 2.0)];
    let counts = [LIVES, GAMES, USUAL_GAMES, MOST_GAMES, NAME_LENGTH as u32] == [3, 5, 3, 20, 6];
    sizes && limits && speeds && counts
}

pub fn pause(seconds: f32) {
    std::thread::sleep(Duration::from_secs_f32(seconds));
}
