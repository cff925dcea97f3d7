use crate::ball::Ball;
use crate::paddle::Paddle;

/// Sizes, in pixels.
const BALL_DIAMETER: f32 = 20.0;
const PADDLE_WIDTH: f32 = 20.0;
const PADDLE_HEIGHT: f32 = 100.0;

/// The rules of Pong. They need no window.
pub struct Game {
    ball: Ball,
    paddle: Paddle,
}

impl Game {
    /// A game that is ready to start.
    pub fn new() -> Game {
        Game {
            ball: Ball::new(BALL_DIAMETER),
            paddle: Paddle::new(PADDLE_WIDTH, PADDLE_HEIGHT),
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

    /// Moves the game on by one sixtieth of a second.
    pub fn tick(&mut self, mouse_y: f32) {
        self.paddle.update(mouse_y);
        self.ball.update();
    }
}
