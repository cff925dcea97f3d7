//! The game's numbers and printed lines. The checks take them from here alone.

use std::ops::RangeInclusive;

pub use protocol::COURT;

/// The ranges of a serve's height, speed across and speed down.
pub const SERVE_RANGES: [(f32, f32); 3] = [(0.0, COURT), (3.0, 5.0), (-2.0, 2.0)];

pub const DIAMETER: f32 = 20.0;
pub const RADIUS: f32 = DIAMETER / 2.0;
pub const BALL_COLOUR: [u8; 3] = [255; 3];
pub const ORANGE: [u8; 3] = [255, 165, 0];
pub const PADDLE_WIDTH: f32 = 20.0;
pub const PADDLE_HEIGHT: f32 = 100.0;
pub const PADDLE_COLOUR: [u8; 3] = [102; 3];
/// The sizes that sheet 9 tries for a while.
pub const HUGE_DIAMETER: f32 = 100.0;
pub const HUGE_WIDTH: f32 = 300.0;
/// A size outside its range becomes the range's start.
pub const DIAMETERS: RangeInclusive<f32> = 20.0..=100.0;
pub const WIDTHS: RangeInclusive<f32> = 20.0..=300.0;
pub const HEIGHTS: RangeInclusive<f32> = 50.0..=300.0;

pub const LIVES: u32 = 3;
pub const GAMES: u32 = 5;
pub const USUAL_GAMES: u32 = 3;
pub const MOST_GAMES: u32 = 20;
pub const HITS_FOR_A_TWIN: u32 = 3;
pub const NAME_LENGTH: usize = 6;
pub const NO_NAME: &str = "Player";

/// `{}` is a number, and `{name}` any text.
pub const SCORE: &str = "Score:  {}";
pub const LIVES_LOST: &str = "Lives lost:  {}";
pub const GAME_OVER: &str = "Game Over!";
pub const ALL_LIVES_LOST: &str = "You have lost all of your lives:  {}";
pub const FINAL_SCORE: &str = "Your final score is:  {}";
pub const NEW_GAME: &str = "Starting a new game...";
pub const TOURNAMENT_OVER: &str = "Tournament Over!";
pub const FAREWELL: &str = "{name}, your tournament is over!";
pub const GAMES_PLAYED: &str = "Number of games played: {}";
pub const SCORES_FOR: &str = "Scores for {name}";
pub const TABLE_ROW: &str = "     Score {}: {}";
pub const HIGHEST: &str = "Highest Score: {}";
pub const LOWEST: &str = "Lowest Score:  {}";
pub const AVERAGE: &str = "Average Score: {}";

pub const COMMENTARY: [&str; 4] = [SCORE, LIVES_LOST, GAME_OVER, NEW_GAME];
pub const ENDINGS: [&str; 3] = [ALL_LIVES_LOST, FINAL_SCORE, TOURNAMENT_OVER];
pub const RESULTS: [&str; 7] = [
    FAREWELL,
    GAMES_PLAYED,
    SCORES_FOR,
    TABLE_ROW,
    HIGHEST,
    LOWEST,
    AVERAGE,
];
