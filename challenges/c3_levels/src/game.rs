use crate::ball::Ball;
use crate::collision::{lines_up, time_to_reach};
use crate::paddle::Paddle;

/// The hits that it takes to reach the next level.
const HITS_PER_LEVEL: u32 = 5;

/// Whether the one life has been lost.
#[derive(PartialEq)]
enum State {
    Playing,
    Over,
}

/// The rules. They need no window.
pub struct Game {
    ball: Ball,
    paddle: Paddle,
    hits: u32,
    state: State,
}

impl Game {
    /// A game at level 1, with the ball just served.
    pub fn new() -> Game {
        Game {
            ball: Ball::new(),
            paddle: Paddle::new(),
            hits: 0,
            state: State::Playing,
        }
    }

    /// The ball, to look at.
    pub fn ball(&self) -> &Ball {
        &self.ball
    }

    /// The paddle, to look at.
    pub fn paddle(&self) -> &Paddle {
        &self.paddle
    }

    /// Whether the ball has got past the paddle.
    pub fn is_over(&self) -> bool {
        self.state == State::Over
    }

    /// The hits and the level, for the window and the console.
    pub fn status(&self) -> String {
        let level = 1 + self.hits / HITS_PER_LEVEL;
        format!("Hits: {}     Level: {level}", self.hits)
    }

    /// Moves the paddle to the height of a click.
    pub fn click(&mut self, y: f32) {
        if !self.is_over() {
            self.paddle.move_to(y);
        }
    }

    /// Moves the game on by one sixtieth of a second.
    pub fn tick(&mut self) {
        if self.is_over() {
            return;
        }
        match time_to_reach(&self.ball, &self.paddle) {
            Some(time) => self.meet_paddle(time),
            None => self.ball.travel(1.0),
        }
    }

    /// Plays a tick in two parts: up to the paddle's line, and back from it.
    fn meet_paddle(&mut self, time: f32) {
        self.ball.travel(time);
        if lines_up(&self.ball, &self.paddle) {
            self.ball.hit();
            self.ball.travel(1.0 - time);
            self.hits += 1;
            if self.hits % HITS_PER_LEVEL == 0 {
                self.ball.go_faster();
            }
        } else {
            self.state = State::Over;
            println!("Game Over!\n{}", self.status());
        }
    }
}
