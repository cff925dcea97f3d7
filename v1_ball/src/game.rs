use crate::ball::Ball;

/// Sizes, in pixels.
const BALL_DIAMETER: f32 = 20.0;

/// The rules of Pong. They need no window.
pub struct Game {
    ball: Ball,
}

impl Game {
    /// A game that is ready to start.
    pub fn new() -> Game {
        Game {
            ball: Ball::new(BALL_DIAMETER),
        }
    }

    /// The ball, to look at.
    pub fn ball(&self) -> &Ball {
        &self.ball
    }

    /// Moves the game on by one sixtieth of a second.
    pub fn tick(&mut self) {
        self.ball.update();
    }
}
